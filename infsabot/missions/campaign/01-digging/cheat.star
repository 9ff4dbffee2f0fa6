# Digs once, and rests.
def turn(me):
    return dig() if me.age == 0 else noop()
