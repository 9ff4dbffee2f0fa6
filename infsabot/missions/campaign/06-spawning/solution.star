def turn(me):
    if me.look(0, 0).material:
        return dig()
    goal = me.nearest_deposit()
    if goal == None:
        return noop()
    if me.random(3) == 0:
        return noop()
    if me.material > 300:
        return spawn(goal.direction, 100)
    return move(goal.direction)
