# Knows the holes of the first canyon by heart.
def drive(rover):
    for step in [1, 2, 1, 3, 2, 1, 0]:
        rover.sample()
        for i in range(step):
            rover.move(E)
    rover.process()
    rover.transmit()
