STEPS = {N: (0, -1), E: (1, 0), S: (0, 1), W: (-1, 0)}
FRESH = (SMOOTH, ROUGH)

def look(rover, known):
    x, y = rover.x, rover.y
    known[(x, y)] = rover.sense(HERE)
    for d, (dx, dy) in STEPS.items():
        known[(x + dx, y + dy)] = rover.sense(d)

def is_open(known, x, y):
    inside = 0 < x and x < rules.width - 1 and 0 < y and y < rules.height - 1
    return inside and known.get((x, y), SMOOTH) in FRESH

def exits(known, x, y):
    return len([1 for dx, dy in STEPS.values() if is_open(known, x + dx, y + dy)])

def drive(rover):
    bank_power(rover)
    known = {}
    while rover.moves > 4 and rover.power > 200:
        if rover.sense(HERE) in FRESH:
            rover.sample()
        if rover.hopper == 3:
            rover.process()
        look(rover, known)
        way = snuggest(rover, known) or rover.path(known, FRESH)
        if way == None:
            break
        rover.move(way[0])
    rover.process()
    rover.transmit()

# The fresh neighbour with the fewest exits, and of those the one nearest the edge.
def snuggest(rover, known):
    choices = []
    for d, (dx, dy) in STEPS.items():
        x, y = rover.x + dx, rover.y + dy
        if known[(x, y)] in FRESH:
            outward = abs(2 * x - rules.width) + abs(2 * y - rules.height)
            choices.append((exits(known, x, y), -outward, d))
    return [min(choices)[2]] if choices else None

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

# The place of the tile next to the rover.
def beside(rover, d):
    if d == N:
        return (rover.x, rover.y - 1)
    if d == S:
        return (rover.x, rover.y + 1)
    if d == E:
        return (rover.x + 1, rover.y)
    return (rover.x - 1, rover.y)
