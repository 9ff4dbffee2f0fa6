# A team that digs, spawns and shoots, written without the helpers.
# Home is always in the south-west, and the enemy in the north-east.

STEPS = {N: (0, 1), E: (1, 0), S: (0, -1), W: (-1, 0)}

def turn(me):
    # Shoot a robot of another colour, if it is in line and in range.
    for other in me.robots():
        in_line = other.east == 0 or other.north == 0
        if in_line and other.robot != me.appearance and distance(other) <= rules.fire_range:
            return fire(towards(other), rules.hp - rules.damage_base)

    if me.look(0, 0).material:
        return dig()

    # A rich robot gives half of its material to a child.
    free = [d for d, step in STEPS.items() if is_free(me.look(*step))]
    if not free:
        return noop()
    if me.material > 400:
        return spawn(free[me.random(len(free))], me.material // 2)

    # Walk to the nearest deposit that nobody is on, or else explore.
    # A little chance keeps two robots from blocking each other for ever.
    for deposit in me.deposits():
        if deposit.robot == None and towards(deposit) in free and me.random(8) > 0:
            return move(towards(deposit))
    ways = free + [d for d in free if d in (N, E)]
    return move(ways[me.random(len(ways))])

def is_free(square):
    return square != None and square.robot == None

def distance(square):
    return abs(square.east) + abs(square.north)

# Returns the direction that leads most directly to a square.
def towards(square):
    if abs(square.east) > abs(square.north):
        return E if square.east > 0 else W
    return N if square.north > 0 else S
