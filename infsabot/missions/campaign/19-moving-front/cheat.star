# Runs for the far edge, and stays there.
def turn(me):
    if me.look(0, 0).material:
        return dig()
    return move(N if me.age % 30 < 15 else S)
