def turn(me):
    if me.look(0, 0).material:
        return dig()
    goal = me.nearest_deposit()
    if goal == None:
        return noop()
    return move(goal.direction)
