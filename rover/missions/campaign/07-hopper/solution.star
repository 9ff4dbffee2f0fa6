def drive(rover):
    rover.sample()
    while rover.sense(E) != IMPASSABLE:
        rover.move(E)
        if rover.sense(HERE) == SMOOTH:
            rover.sample()
        if rover.hopper == 3:
            rover.process()
    rover.process()
    rover.transmit()
