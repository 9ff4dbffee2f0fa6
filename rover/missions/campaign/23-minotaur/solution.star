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
    known = {}
    while rover.moves > 1 + (rover.hopper + 2) // 3:
        look(rover, known)
        gain = rover.streak * rover.streak * rover.streak
        missing = 15 * rover.moves - rover.power
        way = onward(rover, known)
        streak_ends = not way or rover.sense(way[0]) != SMOOTH
        if missing > 0 and gain > 30 and (rover.power <= 30 or gain > missing):
            rover.charge()
        elif streak_ends and missing > 0 and rover.power + gain < 900 and pace(rover):
            continue
        elif streak_ends and missing > 0 and gain > 60:
            rover.charge()
        elif rover.hopper >= 9 and (rover.power > 300 or rover.hopper == 10):
            rover.process()
        elif rover.sense(HERE) in FRESH and (rover.power + gain >= 900 or rover.power > 200 or not way):
            rover.sample()
        elif way:
            rover.move(way[0])
        else:
            break
    while rover.hopper and rover.moves > 1:
        rover.process()
    rover.transmit()

# Keeps the streak going, if there is fresh sand beside the rover.
def pace(rover):
    for d in STEPS:
        if rover.sense(d) == SMOOTH and rover.sense(HERE) == SMOOTH:
            return rover.move(d)
    return False

# How many tiles may be reached from one, without crossing a hole or a known wall.
def room(known, start, here, most):
    seen, queue = set([start, here]), deque([start])
    while queue and len(seen) < most:
        x, y = queue.popleft()
        for dx, dy in STEPS.values():
            next = (x + dx, y + dy)
            pillar = next[0] % 2 == 0 and next[1] % 2 == 0
            if next not in seen and not pillar and is_open(known, next[0], next[1]):
                seen.add(next)
                queue.append(next)
    return len(seen)

def onward(rover, known):
    here = (rover.x, rover.y)
    ways = [d for d in STEPS if rover.sense(d) in FRESH]
    if len(ways) > 1:
        def order(d):
            size = room(known, (here[0] + STEPS[d][0], here[1] + STEPS[d][1]), here, 60)
            return (-size, rover.sense(d) == ROUGH)
        return [min(ways, key = order)]
    if ways:
        return ways
    if known[here] in FRESH:
        return None  # a dead end, still to be sampled
    return rover.path(known, FRESH)
