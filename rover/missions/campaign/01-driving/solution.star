def drive(rover):
    rover.sample()
    for d in [E, E, S, S, W, W]:
        rover.move(d)
    rover.sample()
    for d in [E, E, E, E, N, N]:
        rover.move(d)
    rover.sample()
    rover.process()
    rover.transmit()
