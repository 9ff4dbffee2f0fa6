def drive(rover):
    rover.sample()
    rover.move(E)
    rover.sample()
    rover.move(E)

    rover.process()
    rover.transmit()
