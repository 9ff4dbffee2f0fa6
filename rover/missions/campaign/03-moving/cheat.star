# Drills without going anywhere.
def drive(rover):
    rover.sample()
    rover.sample()
    rover.sample()
    rover.process()
    rover.transmit()
