# Takes whoever is to the east or west for a friend.
def turn(me):
    for d in [N, S]:
        if me.first_robot(d) != None:
            return fire(d, 98)
    return noop()
