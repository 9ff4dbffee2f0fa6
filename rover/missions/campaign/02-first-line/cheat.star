# Skips the processing.
def drive(rover):
    rover.sample()
    rover.transmit()
