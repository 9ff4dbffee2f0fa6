def turn(me):
    if me.look(0, 0).material:
        return dig()
    return move(E)
