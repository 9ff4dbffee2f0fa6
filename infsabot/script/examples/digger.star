# The smallest team that grows: dig, spawn when rich, walk to the nearest deposit.

def turn(me):
    if me.look(0, 0).material:
        return dig()
    anywhere = [N, E, S, W][me.random(4)]
    if me.material > 300:
        return spawn(anywhere, 120)
    for deposit in me.deposits():
        if deposit.robot != None:
            continue
        if me.random(8) == 0:
            break  # a random step now and then breaks up traffic jams
        if deposit.east != 0:
            return move(E if deposit.east > 0 else W)
        return move(N if deposit.north > 0 else S)
    return move(anywhere)
