BLUE = 0x3A9BF5

def turn(me):
    if me.appearance != BLUE:
        if me.age == 0:
            return spawn(N, 150, appearance = BLUE)
        return noop()
    if me.look(0, 0).material:
        return dig()
    goal = me.nearest_deposit()
    if goal == None:
        return noop()
    return move(goal.direction)
