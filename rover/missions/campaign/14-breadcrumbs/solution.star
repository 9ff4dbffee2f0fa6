def drive(rover):
    rover.sample()
    trail = []
    while True:
        d = best_way(rover)
        if d != None:
            rover.move(d)
            rover.sample()
            trail.append(d)
        elif len(trail) > 0:
            rover.move(opposite(trail.pop()))
        else:
            break
    rover.process()
    rover.transmit()

def opposite(d):
    if d == N:
        return S
    if d == S:
        return N
    if d == E:
        return W
    return E

def best_way(rover):
    for d in [N, E, S, W]:
        if rover.sense(d) == SMOOTH:
            return d
    for d in [N, E, S, W]:
        if rover.sense(d) == ROUGH:
            return d
    return None
