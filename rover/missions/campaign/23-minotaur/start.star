def drive(rover):
    while rover.moves > 4 and rover.power > 200:
        if rover.sense(HERE) in [SMOOTH, ROUGH]:
            rover.sample()
        if rover.hopper == 3:
            rover.process()
        rover.move(any_way(rover))
    rover.process()
    rover.transmit()

# The best way, or else any open one.
def any_way(rover):
    if best_way(rover) != None:
        return best_way(rover)
    while True:
        d = [N, E, S, W][rover.random(4)]
        if rover.sense(d) != IMPASSABLE:
            return d

def best_way(rover):
    for d in [N, E, S, W]:
        if rover.sense(d) == SMOOTH:
            return d
    for d in [N, E, S, W]:
        if rover.sense(d) == ROUGH:
            return d
    return None
