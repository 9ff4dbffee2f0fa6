def drive(rover):
    while rover.streak < 27 and rover.power > 60:
        rover.move(any_way(rover))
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

# The open way that has had the fewest visits.
def quietest(rover, visits):
    best = None
    fewest = 1000
    for d in [N, E, S, W]:
        if rover.sense(d) != IMPASSABLE:
            n = visits.get(beside(rover, d), 0)
            if n < fewest:
                best = d
                fewest = n
    return best

# The place of the tile next to the rover.
def beside(rover, d):
    if d == N:
        return (rover.x, rover.y - 1)
    if d == S:
        return (rover.x, rover.y + 1)
    if d == E:
        return (rover.x + 1, rover.y)
    return (rover.x - 1, rover.y)
