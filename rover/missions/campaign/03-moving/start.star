def drive(rover):
    rover.sample()
    rover.move(E)
    # Add your lines here.

    rover.process()
    rover.transmit()
