# Builds robots that have nothing to live on.
def turn(me):
    if me.look(0, 0).material:
        return dig()
    goal = me.nearest_deposit()
    if goal == None:
        return noop()
    return spawn(goal.direction, 0) if me.material > 100 else move(goal.direction)
