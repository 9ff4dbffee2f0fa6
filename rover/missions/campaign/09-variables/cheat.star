# Knows the way back in the first canyon by heart.
def drive(rover):
    rover.sample()
    while rover.sense(E) != IMPASSABLE:
        rover.move(E)
        if rover.sense(HERE) == SMOOTH:
            rover.sample()
    rover.process()
    rover.transmit()
    for i in range(8):
        rover.move(W)
