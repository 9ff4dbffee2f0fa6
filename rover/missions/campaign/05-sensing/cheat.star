# Knows the length of the first canyon by heart.
def drive(rover):
    rover.sample()
    for i in range(6):
        rover.move(E)
        rover.sample()
    rover.process()
    rover.transmit()
