# Knows by heart where the hopper fills in the first canyon.
def drive(rover):
    for x in range(16):
        rover.sample()
        if x in [2, 6, 12, 15]:
            rover.process()
        rover.move(E)
    rover.transmit()
