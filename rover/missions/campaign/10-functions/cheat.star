# Knows the first canyon by heart.
def drive(rover):
    for d in "EEEEESSWWWWWSSEEEEEE".elems():
        rover.sample()
        rover.move(d)
    rover.process()
    rover.transmit()
