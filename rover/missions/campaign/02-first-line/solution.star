def drive(rover):
    rover.sample()
    rover.process()
    rover.transmit()
