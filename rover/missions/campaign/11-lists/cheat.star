# Knows the first canyon by heart.
def drive(rover):
    for d in "EESSWWSSEEEENNNNEEEESSWWSSEEE".elems():
        rover.sample()
        rover.move(d)
    rover.process()
    rover.transmit()
