# This uses all that a robot can. The other tours must print, draw and do the very same.

def number(d):
    return -1 if d == None else [N, E, S, W].index(d)

def show(s):
    if s == None:
        return "none"
    return "%d,%d,%d,%d,%d,%d" % (s.east, s.north, int(s.material), -1 if s.robot == None else s.robot, s.distance, number(s.direction))

def ends(squares):
    return "%d:%s" % (len(squares), show(squares[-1] if squares else None))

def turn(me):
    print(me.material, me.hp, me.age, me.appearance, me.east, me.north, rules.team_steps, rules.fire_range)
    print(show(me.look(1, -1)), show(me.nearest_deposit()), show(me.first_robot(E, 4)), number(me.step_towards(-3, 2)))
    print(ends(me.deposits()), ends(me.robots()), ends(me.free_deposits()), ends(me.strangers(1, 3)), ends(me.targets(me.appearance)))
    for d in me.free_directions():
        print("free", number(d))
    for heard in me.messages[:1] + me.new_messages:
        print(heard.text, number(heard.direction), heard.age)
    for key in me.drive:
        print(key, me.drive[key])
    me.drive.pop("born", None)
    me.drive["âge"] = me.drive.get("âge", "") + "x"
    me.mark(1, 2, "red")
    me.line(0, 0, -1, 3, 0x123456)
    me.label("here", "blue")

    d = [N, E, S, W][me.random(4)]
    choice = me.random(20)
    if choice < 4:
        return spawn(d, 500, appearance = me.age, drive = {"born": "yes", "empty": ""})
    if choice < 6:
        return spawn(d, 700)
    if choice < 11:
        return message(d, "héllo")
    if choice < 13:
        return fire(d, 7)
    if choice < 17:
        return move(d)
    if choice == 17:
        return dig()
    return die() if choice == 18 and me.material < 600 else noop()
