def drive(rover):
    for i in range(6):
        rover.sample()
        rover.move(E)
        rover.sample()
        rover.move(S)
    rover.process()
    rover.transmit()
