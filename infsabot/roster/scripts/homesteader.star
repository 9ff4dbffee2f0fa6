# Homesteader: one robot for each deposit.
#
# Waiting costs a fifth of a step, so a robot that finds a deposit stays on it
# for good, and digs it the moment that it grows back. Nobody can steal a
# deposit that is sat on. All that it earns goes to children, which walk off to
# find deposits of their own.

NEAR = 12  # the steps that a child can pay for, if there is a deposit in sight
FAR = 80  # and if there is none, so that it has to search
YOUNG = 10  # up to this age, a robot is probably at the edge of its team's land

SHOT = rules.hp - rules.damage_base  # the amount that destroys a robot

# What a robot at home must keep, to wait for its deposit and dig it again.
SAVINGS = (rules.regrow_turns + 2) * rules.noop_cost + rules.dig_cost

def turn(me):
    if me.look(0, 0).material:
        if rules.regrow_turns > 0:
            me.drive["home"] = "yes"
        return dig()

    # Shoot a stranger in line, unless a friend stands in the way.
    if me.material >= rules.fire_cost + SHOT:
        for target in me.targets():
            if me.first_robot(target.direction).robot != me.appearance:
                return fire(target.direction, SHOT)

    if "home" not in me.drive:
        way = way_onward(me)
        return move(way) if way else noop()

    spare = me.material - rules.spawn_cost - SAVINGS
    if spare < fare(NEAR):
        return noop()
    way = way_onward(me)
    if not way:
        return noop()
    if me.nearest_deposit():
        return spawn(way, fare(NEAR))

    # A step costs the same whatever a robot carries. So deep in its own land,
    # it saves up for one rich child, where several poor ones would starve.
    if me.age <= YOUNG or me.strangers() or spare >= fare(FAR):
        return spawn(way, spare)
    return noop()

# Returns what a robot needs to walk some steps and then dig.
def fare(steps):
    return steps * rules.move_cost + rules.dig_cost

# Returns a step towards a free deposit, or else away from home.
def way_onward(me):
    deposit = me.nearest_deposit()

    # A little chance parts two robots that keep stepping for the same square.
    if deposit and me.random(8) > 0:
        return me.step_towards(deposit.east, deposit.north)
    free = me.free_directions()
    ways = [d for d in free if d in (N, E)] or free
    return ways[me.random(len(ways))] if ways else None
