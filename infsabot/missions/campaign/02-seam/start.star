def turn(me):
    return move(E)
