def drive(rover):
    for i in range(12):
        rover.sample()
        rover.move(E)
    rover.process()
    rover.transmit()
