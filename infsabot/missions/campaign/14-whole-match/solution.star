RICH = 260  # a robot with more than this has a child
POOR = 110  # and one with less doesn't explore

def turn(me):
    for target in me.targets():
        first = me.first_robot(target.direction)
        if first.robot != me.appearance and me.material > 103:
            return fire(target.direction, 98)
    if me.look(0, 0).material:
        return dig()
    free = me.free_directions()
    if not free:
        return noop()
    way = free[me.random(len(free))]
    if me.material > RICH:
        return spawn(way, me.material // 2)
    goal = own_deposit(me)
    if goal != None and goal.direction in free and me.random(6) > 0:
        return move(goal.direction)
    if goal == None and me.material < POOR:
        return noop()  # waiting is cheap
    onward = [d for d in free if d in (N, E)] or free
    return move(way if goal else onward[me.random(len(onward))])

# The nearest deposit that no other robot is closer to.
def own_deposit(me):
    others = me.robots()[:5]
    for deposit in me.free_deposits()[:4]:
        apart = [abs(r.east - deposit.east) + abs(r.north - deposit.north) for r in others]
        if min(apart, default = 99) >= deposit.distance:
            return deposit
    return None
