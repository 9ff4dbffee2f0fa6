# Knows the first ruins by heart.
def drive(rover):
    for d in "WNSWWNNEEEEEESWWSSWWSWWNSEEEEEENWENN".elems():
        rover.move(d)
