def drive(rover):
    rover.sample()
    trail = []  # an empty list
    while True:  # until a break
        d = best_way(rover)
        if d != None:
            rover.move(d)
            rover.sample()
        else:
            break  # leave the loop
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
