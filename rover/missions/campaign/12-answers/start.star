def best_way(rover):
    for d in [N, E, S, W]:
        if rover.sense(d) == SMOOTH:
            return d
    return None

def drive(rover):
    rover.sample()
    while best_way(rover) != None:
        rover.move(best_way(rover))
        rover.sample()
    rover.process()
    rover.transmit()
