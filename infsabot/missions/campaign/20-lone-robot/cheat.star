# Brings friends.
RICH = 300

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
    goal = me.nearest_deposit()
    if goal != None and goal.direction in free and me.random(6) > 0:
        return move(goal.direction)
    if goal == None and me.material < 130:
        return noop()  # waiting is cheap
    onward = [d for d in free if d in (N, E)] or free
    return move(way if goal else onward[me.random(len(onward))])
