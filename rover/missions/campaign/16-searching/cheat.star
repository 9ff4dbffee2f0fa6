# Wanders, and hopes.
def drive(rover):
    while rover.moves > 3:
        if rover.sense(HERE) in [SMOOTH, ROUGH]:
            rover.sample()
        rover.move([N, E, S, W][rover.random(4)])
    rover.process()
    rover.transmit()
