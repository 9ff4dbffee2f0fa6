def turn(me):
    if me.look(0, 0).material:
        return dig()
    way = E
    if me.east == 8:
        way = W
    return move(way)
