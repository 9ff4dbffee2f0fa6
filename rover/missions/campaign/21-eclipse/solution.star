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

# What a step costs. A hole is as cheap to cross as sand, but gives nothing.
def costs(rover):
    return {SMOOTH: 1, SMOOTH_SAMPLED: 10, ROUGH_SAMPLED: 10, ROUGH: 35, None: 25}

def drive(rover):
    known = {}
    way = []
    while True:
        # The last action is allowed with any power at all, so 1 is enough to transmit.
        spare = rover.power - 1 - rules.process_cost
        if rover.sense(HERE) in FRESH and spare >= rules.sample_cost:
            rover.sample()
            continue
        if rover.hopper == 3 and spare >= 50:
            rover.process()
            continue
        look(rover, known)
        way = sandiest(rover, known) or way[1:] or cheapest(rover, known)
        if not way or rover.moves < 5 or spare < rules.sample_cost + (50 if rover.sense(way[0]) == ROUGH else 10):
            break
        rover.move(way[0])
    if rover.hopper:
        rover.process()
    rover.transmit()

# The sandy neighbour with the least sand around it, so that none is left stranded.
def sandiest(rover, known):
    choices = []
    for d, (dx, dy) in STEPS.items():
        x, y = rover.x + dx, rover.y + dy
        if known[(x, y)] == SMOOTH:
            sand = [known.get((x + ex, y + ey)) for ex, ey in STEPS.values() if is_open(known, x + ex, y + ey)]
            outward = abs(2 * x - rules.width) + abs(2 * y - rules.height)
            choices.append((sum([{SMOOTH: 5, None: 5}.get(t, 0) for t in sand]), -outward, d))
    return [min(choices)[2]] if choices else None

# Goes back for sand if that costs less than crossing stones to new ground.
def cheapest(rover, known):
    holes = {SMOOTH: 10, SMOOTH_SAMPLED: 10, ROUGH_SAMPLED: 10}
    sand = rover.path(known, SMOOTH, holes)
    if sand and len(sand) <= 5:
        return sand
    choices = []
    for (x, y), terrain in known.items():
        distance = abs(x - rover.x) + abs(y - rover.y)
        if terrain == ROUGH and distance <= 5:
            unseen = len([1 for dx, dy in STEPS.values() if (x + dx, y + dy) not in known and is_open(known, x + dx, y + dy)])
            choices.append((2 * distance - 4 * unseen, (x, y)))
    holes[ROUGH] = 50
    return rover.path(known, min(choices)[1] if choices else list(FRESH), holes)
