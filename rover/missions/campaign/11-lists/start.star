def drive(rover):
    rover.sample()
    # 100 rounds are plenty for any canyon.
    for i in range(100):
        if rover.sense(E) == SMOOTH:
            rover.move(E)
            rover.sample()
    rover.process()
    rover.transmit()
