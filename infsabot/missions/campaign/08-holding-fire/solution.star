def turn(me):
    for target in me.targets():
        first = me.first_robot(target.direction)
        if first.robot != me.appearance:
            return fire(target.direction, 98)
    return noop()
