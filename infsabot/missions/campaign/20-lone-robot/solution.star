STEPS = {N: (0, 1), E: (1, 0), S: (0, -1), W: (-1, 0)}
PATIENCE = 20  # turns before the hunt begins
RESERVE = 400  # with less material than this, go and dig
EDGE = 3
CROWD = 8
MOVES = [(None, 0, 0)] + [(d, x, y) for d, (x, y) in STEPS.items()]

def turn(me):
    others = [(r.east, r.north, me.look(r.east, r.north).material) for r in me.robots()]
    close = [t for t in me.targets() if t.distance <= 2]
    # The colony is left to grow at first: wiping it out would end the hunt.
    hunting = me.age > PATIENCE
    if me.material > 125 and not close and hunting:
        for target in me.targets():
            rest = [other for other in others if other[:2] != (target.east, target.north)]
            if risk(rest, 0, 0) == 0:
                return fire(target.direction, 98)
    if close:
        return fire(close[0].direction, 98)
    best = None
    for d, x, y in MOVES:
        if d and d not in me.free_directions():
            continue
        worth = chances(me, others, x, y, hunting) - 1000 * risk(others, x, y) - CROWD * crowding(others, x, y)
        if best == None or worth > best[0]:
            best = (worth, d)
    if best[1]:
        return move(best[1])
    return dig() if me.look(0, 0).material else noop()

def in_line(x, y):
    return x == 0 or y == 0

# How many ways there are for a robot to be in range of a square next turn.
def risk(others, x, y):
    ways = 0
    for east, north, digging in others:
        for _, dx, dy in MOVES:
            far_x, far_y = east + dx - x, north + dy - y
            # One that stands on a deposit is sure to dig.
            if in_line(far_x, far_y) and abs(far_x) + abs(far_y) <= 2 and not (digging and (dx or dy)):
                ways += 1
    return ways

# Robots at close quarters leave few ways out in the turn after.
def crowding(others, x, y):
    return len([1 for east, north, _ in others if abs(east - x) + abs(north - y) <= 3])

def chances(me, others, x, y, hunting):
    worth = me.random(3)
    deposit = me.nearest_deposit()
    if deposit and (me.material < RESERVE or not hunting):
        worth -= 12 * (abs(deposit.east - x) + abs(deposit.north - y))
    elif hunting and others:
        for east, north, digging in others:
            far = abs(east - x) + abs(north - y)
            if in_line(east - x, north - y) and far == 3:
                worth += 40 if digging else 10
            elif far in (3, 4) and min(abs(east - x), abs(north - y)) <= 1:
                worth += 5
    elif hunting or not deposit:
        middle = rules.size // 2
        worth -= 3 * (abs(me.east + x - middle) + abs(me.north + y - middle))
    # A corner leaves no room to dodge.
    room = min(me.east + x, me.north + y, rules.size - 1 - me.east - x, rules.size - 1 - me.north - y)
    return worth + EDGE * min(room, 2)
