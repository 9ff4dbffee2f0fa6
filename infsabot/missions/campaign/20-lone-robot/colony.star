def turn(me):
    for target in me.targets():
        if target.distance <= 2:
            return fire(target.direction, 98)
    if me.look(0, 0).material:
        return dig()
    free = me.free_directions()
    if not free:
        return noop()
    way = free[me.random(len(free))]
    goal = me.nearest_deposit()
    if goal != None and goal.direction in free and me.random(8) > 0:
        way = goal.direction
    if me.material > 500:
        return spawn(way, me.material // 2)
    return move(way)
