def turn(me):
    return fire(N, 10)
