# Chameleon: always in the latest colour.
#
# It never fires. Each robot copies the colour of the nearest stranger, and
# copies again whenever nobody around wears that colour any more. A robot can't
# change its own colour, so it hands all that it has to a child in the new one.
#
# The disguise has a price: a chameleon can't tell its own team by colour.
# So it needs a plan that works without knowing who is who.

RICH = rules.spawn_cost + rules.dig_yield  # a robot with more than this splits in two
OUTFIT = rules.spawn_cost + 12 * rules.move_cost + rules.dig_cost  # a new body, a walk and a dig
FASHION = 12  # a colour is worn for at least this many turns

def turn(me):
    if me.look(0, 0).material:
        return dig()

    way = way_onward(me)
    if not way:
        return noop()

    # A spawn goes as far as a step, so a change of colour takes no time.
    strangers = me.strangers()
    colour = strangers[0].robot if strangers else me.appearance
    if me.material > RICH:
        return spawn(way, (me.material - rules.spawn_cost) // 2, colour)
    if strangers and me.age >= FASHION and me.material >= OUTFIT:
        return spawn(way, me.material, colour)
    return move(way)

# Returns a step towards a free deposit, or else mostly north and east.
def way_onward(me):
    deposit = me.nearest_deposit()
    if deposit and me.random(8) > 0:
        return me.step_towards(deposit.east, deposit.north)
    free = me.free_directions()
    ways = free + 2 * [d for d in free if d in (N, E)]
    return ways[me.random(len(ways))] if ways else None
