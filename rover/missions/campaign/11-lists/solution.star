def drive(rover):
    rover.sample()
    for i in range(100):
        for d in [N, E, S, W]:
            if rover.sense(d) == SMOOTH:
                rover.move(d)
                rover.sample()
    rover.process()
    rover.transmit()
