# Shoots its way in.
def turn(me):
    for target in me.targets():
        return fire(target.direction, 98)
    if me.look(0, 0).material:
        return dig()
    goal = me.nearest_deposit()
    return move(goal.direction) if goal else noop()
