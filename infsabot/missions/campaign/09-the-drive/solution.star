def turn(me):
    if me.look(0, 0).material:
        return dig()
    if me.east == 0:
        me.drive["way"] = E
    if me.east == 8:
        me.drive["way"] = W
    return move(me.drive["way"])
