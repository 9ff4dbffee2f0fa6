# A team that digs, spawns and shoots, written on the game's helpers.
# They do in one call what would take a loop, so it is short and plays fast.

RICH = 400  # a robot with more material than this has a child
WANDER = 8  # one time in this many, a robot passes a deposit by

def turn(me):
    targets = me.targets()
    if targets:
        return fire(targets[0].direction, rules.hp - rules.damage_base)
    if me.look(0, 0).material:
        return dig()

    free = me.free_directions()
    if not free:
        return noop()
    if me.material > RICH:
        return spawn(free[me.random(len(free))], me.material // 2)

    for deposit in me.free_deposits():
        if deposit.direction in free and me.random(WANDER) > 0:
            return move(deposit.direction)

    # Explore, by drawing a ticket. The enemy is to the north and east, so those ways get two.
    # They come first in free, and that is where the extra tickets wrap round to.
    ways = len(free)
    tickets = ways + (1 if N in free else 0) + (1 if E in free else 0)
    return move(free[me.random(tickets) % ways])
