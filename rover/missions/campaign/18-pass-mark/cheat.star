# Charges whatever streak it happens to have.
def drive(rover):
    while rover.moves > 4:
        if rover.sense(HERE) in [SMOOTH, ROUGH]:
            rover.sample()
        if rover.hopper == 3:
            rover.process()
            rover.transmit()
            rover.charge()
        rover.move([N, E, S, W][rover.random(4)])
