def drive(rover):
    rover.sample()
    for i in range(3):
        rover.move(E)
        rover.sample()
    rover.process()
    rover.transmit()
