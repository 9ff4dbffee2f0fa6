def drive(rover):
    bank_power(rover)
    visits = {}
    while rover.moves > 4 and rover.power > 200:
        here = (rover.x, rover.y)
        visits[here] = visits.get(here, 0) + 1
        if rover.sense(HERE) in [SMOOTH, ROUGH]:
            rover.sample()
        if rover.hopper == 3:
            rover.process()
        d = best_way(rover)
        if d == None:
            d = quietest(rover, visits)
        rover.move(d)
    rover.process()
    rover.transmit()

# Explores until it finds two sandy tiles side by
# side, and drives to and fro on them.
def bank_power(rover):
    visits = {}
    while rover.power < 15000:
        here = (rover.x, rover.y)
        visits[here] = visits.get(here, 0) + 1
        low = rover.power <= 20 and rover.streak > 2
        if rover.streak >= 27 or low:
            rover.charge()
            continue
        way = quietest(rover, visits)
        for d in [N, E, S, W]:
            new = beside(rover, d) not in visits
            sandy = rover.sense(HERE) == SMOOTH
            if rover.sense(d) == SMOOTH and (new or sandy):
                way = d
        rover.move(way)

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

def best_way(rover):
    for d in [N, E, S, W]:
        if rover.sense(d) == SMOOTH:
            return d
    for d in [N, E, S, W]:
        if rover.sense(d) == ROUGH:
            return d
    return None

# The place of the tile next to the rover.
def beside(rover, d):
    if d == N:
        return (rover.x, rover.y - 1)
    if d == S:
        return (rover.x, rover.y + 1)
    if d == E:
        return (rover.x + 1, rover.y)
    return (rover.x - 1, rover.y)

# Writes down what is here, and all round.
def look(rover, known):
    known[(rover.x, rover.y)] = rover.sense(HERE)
    for d in [N, E, S, W]:
        known[beside(rover, d)] = rover.sense(d)
