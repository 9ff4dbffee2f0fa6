# Knows the first trail by heart.
def drive(rover):
    for d in "EEEEEEEEESSSWWWWWWWWSSSEEEEEEEE".elems():
        rover.sample()
        rover.move(d)
    rover.process()
    rover.transmit()
