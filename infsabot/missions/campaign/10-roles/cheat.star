# Tries it alone.
def turn(me):
    if me.look(0, 0).material:
        return dig()
    return move(N if me.age < 8 else S)
