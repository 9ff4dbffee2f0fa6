# Wanders, and hopes.
def drive(rover):
    while True:
        d = [N, E, S, W][rover.random(4)]
        if rover.sense(d) == SMOOTH:
            rover.move(d)
