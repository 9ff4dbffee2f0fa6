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
    while True:
        if rover.sense(HERE) in FRESH:
            rover.sample()
        look(rover, known)
        way = best_step(rover, known) or rover.path(known, FRESH)
        if not way:
            break
        rover.move(way[0])
    rover.process()
    rover.transmit()

# The tiles that may still be fresh and are joined to one.
def patch(known, start):
    seen, queue = set([start]), deque([start])
    while queue and len(seen) < 6:
        x, y = queue.popleft()
        for dx, dy in STEPS.values():
            if (x + dx, y + dy) not in seen and is_open(known, x + dx, y + dy):
                seen.add((x + dx, y + dy))
                queue.append((x + dx, y + dy))
    return seen

# Finishes a small patch first, since it would be dear to come back for. Otherwise it takes the tightest spot.
def best_step(rover, known):
    fresh = [(d, rover.x + dx, rover.y + dy) for d, (dx, dy) in STEPS.items() if rover.sense(d) in FRESH]
    choices = []
    for d, x, y in fresh:
        size = len(patch(known, (x, y))) if len(fresh) > 1 else 0
        to_edge = min(x, y, rules.width - 1 - x, rules.height - 1 - y)
        choices.append((min(size, 6), exits(known, x, y), to_edge, d))
    return [min(choices)[-1]] if choices else None
