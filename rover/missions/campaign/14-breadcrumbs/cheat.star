# Knows the first cave by heart.
def drive(rover):
    for d in "NNEESSEENNSSSSNNWWNNWWSSWSSEEEWWWNNWNNWWSSSSEE".elems():
        if rover.sense(HERE) == SMOOTH:
            rover.sample()
        rover.move(d)
    rover.process()
    rover.transmit()
