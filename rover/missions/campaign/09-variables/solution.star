def drive(rover):
    rover.sample()
    steps = 0
    while rover.sense(E) != IMPASSABLE:
        rover.move(E)
        steps = steps + 1
        if rover.sense(HERE) == SMOOTH:
            rover.sample()
    rover.process()
    rover.transmit()
    for i in range(steps):
        rover.move(W)
