# North, by team B's compass, is to the left.
def turn(me):
    ahead = me.first_robot(N)
    if me.age % 6 == 5:
        return move(N)
    if ahead != None and ahead.robot != me.appearance:
        return fire(N, 98)
    if me.look(0, 0).material:
        return dig()
    return noop()
