# Tells friend from foe by a handshake, so it can wear the enemy's colour.
#
# Bots that go by colour take these robots for their own. Our robots can't go by
# colour either, so each greets whoever is in its line of fire and waits. A friend
# answers, or was greeting us at the same moment. Whoever stays silent is shot.
#
#   age t     we send the password, and note on our drive where the stranger is
#   age t+1   a friend reads it and answers
#   age t+2   we read the answer; without one we wait a little longer, then fire

SECRET = 7919
COLOURS = (0xF2762E, 0x3A9BF5)
STEPS = {N: (0, 1), E: (1, 0), S: (0, -1), W: (-1, 0)}
REACH = min(rules.fire_range, rules.message_range, rules.sight)
PATIENCE = 4  # turns to wait: a friend may have three others to answer first
TRUST = 20  # turns for which a side counts as friendly

def turn(me):
    listen(me)
    return answer(me) or judge(me) or work(me) or challenge(me) or wander(me)

# A password depends on the sender's row or column and on its direction, so an
# enemy gains nothing by saying it back.
def password(kind, me, d):
    line = me.east if d in (N, S) else me.north
    return "%s %d" % (kind, hash("%s %d %s" % (kind, line, d)) * SECRET % 100003)

def listen(me):
    for heard in me.new_messages:
        side = heard.direction
        sent = {N: S, E: W, S: N, W: E}[side]
        if heard.text == password("who", me, sent):
            me.drive["owe" + side] = ""
        elif heard.text != password("friend", me, sent):
            continue
        me.drive["trust" + side] = str(me.age + TRUST)
        if me.drive.get("asked") == side:
            me.drive.pop("asked")

def answer(me):
    for d in STEPS:
        if me.drive.pop("owe" + d, None) != None:
            return message(d, password("friend", me, d))
    return None

# Waits for the answer to our challenge, and fires if the stranger is still there and silent.
def judge(me):
    asked = me.drive.get("asked")
    if not asked:
        return None
    still_there = str(nearest(me, asked)) == me.drive["at"]
    if still_there and me.age < int(me.drive["deadline"]):
        return dig() if me.look(0, 0).material else noop()
    me.drive.pop("asked")
    return fire(asked, rules.hp - rules.damage_base) if still_there else None

def challenge(me):
    if me.material < rules.hp + 40:
        return None  # too poor to shoot, so there is no point in asking
    for d in STEPS:
        if me.age >= int(me.drive.get("trust" + d, "0")) and nearest(me, d):
            me.drive.update(asked = d, at = str(nearest(me, d)), deadline = str(me.age + PATIENCE))
            return message(d, password("who", me, d))
    return None

# Returns how far away the first robot in a direction is, or 0 if none is in reach.
def nearest(me, d):
    east, north = STEPS[d]
    for squares in range(1, REACH + 1):
        square = me.look(east * squares, north * squares)
        if square != None and square.robot != None:
            return squares
    return 0

def work(me):
    if me.look(0, 0).material:
        return dig()
    free = free_ways(me)
    if free and me.material > 400:
        # The first robot knows the enemy's colour: it is the one that it doesn't wear.
        disguise = me.appearance if "child" in me.drive else COLOURS[0] + COLOURS[1] - me.appearance
        return spawn(free[me.random(len(free))], me.material // 2, appearance = disguise, drive = {"child": ""})
    for deposit in me.deposits():
        if deposit.robot == None and towards(deposit) in free and me.random(8) > 0:
            return move(towards(deposit))
    return None

def wander(me):
    free = free_ways(me)
    ways = free + [d for d in free if d in (N, E)]
    return move(ways[me.random(len(ways))]) if ways else noop()

def free_ways(me):
    return [d for d, step in STEPS.items() if me.look(*step) and me.look(*step).robot == None]

def towards(square):
    if abs(square.east) > abs(square.north):
        return E if square.east > 0 else W
    return N if square.north > 0 else S
