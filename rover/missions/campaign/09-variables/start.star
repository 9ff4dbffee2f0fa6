def drive(rover):
    rover.sample()
    while rover.sense(E) != IMPASSABLE:
        rover.move(E)
        if rover.sense(HERE) == SMOOTH:
            rover.sample()
    rover.process()
    rover.transmit()
