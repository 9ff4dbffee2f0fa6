def turn(me):
    for target in me.targets():
        return fire(target.direction, 98)
    return noop()
