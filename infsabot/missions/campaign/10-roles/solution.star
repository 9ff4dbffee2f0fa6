WAYS = [N, E, S, W]

def turn(me):
    if "way" in me.drive:
        return miner(me)
    return foreman(me)

def miner(me):
    if me.look(0, 0).material:
        return dig()
    return move(me.drive["way"])

def foreman(me):
    if me.age < 4:
        d = WAYS[me.age]
        return spawn(d, 60, drive = {"way": d})
    return noop()
