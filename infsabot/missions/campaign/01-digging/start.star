# "me" is the robot that is being asked.

def turn(me):
    return noop()
