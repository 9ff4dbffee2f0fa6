BLUE = 0x3A9BF5
RICH = 200  # a robot with more than this has a child
KEEP = 60  # and keeps this percentage
PUSH = 30  # the pull of a deposit that is towards the middle
HUNGRY = 100  # with less than this, the nearest deposit is best
SHY = 20  # the cost of each robot that is nearer to it

def turn(me):
    if me.look(0, 0).material:
        return dig()
    free = me.free_directions()
    if not free:
        return noop()
    # The deposits at home will keep, so those on the way to the middle count as nearer.
    others = me.robots()
    push = PUSH if me.east + me.north < rules.size and me.material > HUNGRY else 0
    best = None
    for deposit in me.free_deposits()[:6]:
        rivals = [r for r in others[:5] if abs(r.east - deposit.east) + abs(r.north - deposit.north) < deposit.distance]
        cost = 10 * deposit.distance + SHY * len(rivals) - push * (deposit.east + deposit.north) // 2
        if best == None or cost < best[0]:
            best = (cost, deposit)
    onward = [d for d in free if d in (N, E)] or free
    way = onward[me.random(len(onward))]
    if best and me.random(10) > 0:
        way = me.step_towards(best[1].east, best[1].north) or way
    # Soldier doesn't shoot at blue.
    if me.material > RICH:
        return spawn(way, me.material * (100 - KEEP) // 100, appearance = BLUE)
    return move(way)
