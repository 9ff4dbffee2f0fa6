# A rover that draws a map of what it has sensed. It hugs used ground so as to
# leave no gaps, and when it is boxed in, it searches the map for fresh ground.

STEPS = {N: (0, -1), E: (1, 0), S: (0, 1), W: (-1, 0)}
FRESH = (SMOOTH, ROUGH)

def drive(rover):
    known = {}
    bank_power(rover, known)
    while rover.moves > 4 and rover.power > 2 * rules.rough_move_cost + rules.process_cost + rules.transmit_cost:
        if rover.sense(HERE) in FRESH:
            rover.sample()
        if rover.hopper >= rules.process_batch:
            rover.process()
        look_around(rover, known)
        d = snuggest(rover, known) or first_step(rover, known, FRESH)
        if d == None:
            break  # there is nothing left to sample
        rover.move(d)
    rover.process()
    rover.transmit()
    print("transmitted", rover.transmitted, "and mapped", len(known), "tiles")

# Paces on smooth ground until one charge pays for the rest of the run.
def bank_power(rover, known):
    per_move = max(rules.rough_move_cost // 2, rules.move_cost, rules.sample_cost)
    been = set()
    while rover.power < per_move * rover.moves:
        been.add((rover.x, rover.y))
        look_around(rover, known)
        gain = rover.streak * rover.streak * rover.streak
        if gain > per_move * rover.moves or (rover.power <= 3 * rules.rough_move_cost and gain > 5 * rules.move_cost):
            rover.charge()
            continue
        smooth = [d for d in STEPS if rover.sense(d) == SMOOTH]
        if smooth:
            rover.move(smooth[rover.random(len(smooth))])
            continue
        # Rough ground is dear, so look for smooth ground where we have not been.
        ways = [d for d in STEPS if rover.sense(d) != IMPASSABLE]
        ways = [d for d in ways if beside((rover.x, rover.y), d) not in been] or ways
        rover.move(ways[rover.random(len(ways))])

def beside(tile, d):
    return (tile[0] + STEPS[d][0], tile[1] + STEPS[d][1])

def look_around(rover, known):
    here = (rover.x, rover.y)
    known[here] = rover.sense(HERE)
    for d in STEPS:
        known[beside(here, d)] = rover.sense(d)

# Returns the way to the fresh neighbour with the fewest fresh neighbours of its own, or None.
def snuggest(rover, known):
    choices = []
    for d in STEPS:
        tile = beside((rover.x, rover.y), d)
        if known[tile] in FRESH:
            openings = [e for e in STEPS if known.get(beside(tile, e), SMOOTH) in FRESH]
            inwards = -abs(2 * tile[0] - rules.width) - abs(2 * tile[1] - rules.height)
            choices.append((len(openings), inwards, d))
    return min(choices)[2] if choices else None

# Searches breadth first, and returns the first step towards the nearest wanted tile, or None.
def first_step(rover, known, wanted):
    start = (rover.x, rover.y)
    first = {start: None}
    queue = [start]
    while queue:
        tile = queue.pop(0)
        for d in STEPS:
            next = beside(tile, d)
            if next in first or known.get(next, IMPASSABLE) == IMPASSABLE:
                continue
            first[next] = first[tile] or d
            if known[next] in wanted:
                return first[next]
            queue.append(next)
    return None
