# Hopes to stumble on sand.
def drive(rover):
    while rover.streak < 27 and rover.power > 20:
        sandy = [d for d in [N, E, S, W] if rover.sense(d) == SMOOTH]
        rover.move((sandy or [N, E, S, W])[rover.random(len(sandy) or 4)])
    rover.charge()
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
