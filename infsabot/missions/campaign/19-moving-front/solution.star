BLUE = 0x3A9BF5
RICH = 220
HORIZON = 10

def turn(me):
    # The wall's place is a matter of the turn, which a parent passes on.
    now = int(me.drive.get("born", "0")) + me.age
    wall = rules.size - 1 - now // 6
    gap = wall - me.east
    for target in me.targets():
        if me.first_robot(target.direction).robot != BLUE or me.material < 103:
            continue
        # From the side or from behind a shot is free of risk. From the front it opens a gap, at a price.
        # The northmost robot of the wall is spared, so that the match goes on.
        if me.north + target.north < rules.size - 1 and (target.direction != E or gap <= rules.fire_range):
            return fire(target.direction, 98)
    safe = [d for d in me.free_directions() if is_safe(me, d, gap)]
    if me.look(0, 0).material:
        return dig()
    if not safe:
        return noop()
    way = safe[me.random(len(safe))]
    goals = [g for g in me.free_deposits() if g.direction in safe]
    if goals and me.random(8) > 0:
        way = goals[0].direction
    if me.material > RICH and now < rules.turn_limit - HORIZON:
        return spawn(way, me.material // 2, drive = {"born": str(now + 1)})
    if not goals and me.material < 60:
        return noop()
    return move(way)

# Whether a step keeps out of the wall's line of fire.
def is_safe(me, d, gap):
    east, north = {N: (0, 1), E: (1, 0), S: (0, -1), W: (-1, 0)}[d]
    if gap - east < 1 or gap - east > 3:
        return True
    facing = me.look(gap, north)
    return facing == None or facing.robot != BLUE
