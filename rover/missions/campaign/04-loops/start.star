def drive(rover):
    # These four lines do one step.
    rover.sample()
    rover.move(E)
    rover.sample()
    rover.move(S)

    rover.process()
    rover.transmit()
