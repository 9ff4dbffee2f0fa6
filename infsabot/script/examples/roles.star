# Two kinds of robot from one program. A parent writes its child's role on the
# child's hard drive: miners stay near deposits, and raiders make for the enemy.

STEPS = {N: (0, 1), E: (1, 0), S: (0, -1), W: (-1, 0)}

def turn(me):
    for other in me.robots():
        in_line = other.east == 0 or other.north == 0
        if in_line and other.robot != me.appearance and abs(other.east + other.north) <= rules.fire_range:
            return fire(towards(other), rules.hp - rules.damage_base)
    if me.look(0, 0).material:
        return dig()

    free = [d for d, step in STEPS.items() if is_free(me.look(*step))]
    if not free:
        return noop()
    if me.drive.get("role") == "raider" and me.material > 200:
        return raid(me, free)
    return mine(me, free)

def raid(me, free):
    onward = [d for d in free if d in (N, E)]
    if not onward:
        me.drive["role"] = "miner"  # at the far corner or boxed in: settle here
    return move(pick(me, onward or free))

def mine(me, free):
    if me.material > 400:
        # A drive holds only strings, so the count goes through int and str.
        children = int(me.drive.get("children", "0"))
        me.drive["children"] = str(children + 1)
        role = "raider" if children % 2 == 0 else "miner"
        return spawn(pick(me, free), me.material // 2, drive = {"role": role})
    for deposit in me.deposits():
        if deposit.robot == None and towards(deposit) in free and me.random(8) > 0:
            return move(towards(deposit))
    return move(pick(me, free))

def pick(me, choices):
    return choices[me.random(len(choices))]

def is_free(square):
    return square != None and square.robot == None

def towards(square):
    if abs(square.east) > abs(square.north):
        return E if square.east > 0 else W
    return N if square.north > 0 else S
