def turn(me):
    if me.look(0, 0).material:
        return dig()
    goal = me.nearest_deposit()
    if goal != None:
        return move(goal.direction)
    if me.east < me.north:
        return move(E)
    return move(N)
