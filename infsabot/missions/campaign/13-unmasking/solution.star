WAYS = [N, E, S, W]

def turn(me):
    if me.age < 4:
        return message(WAYS[me.age], "swordfish")
    for d in WAYS:
        if me.first_robot(d) != None:
            if not is_friend(me, d):
                return fire(d, 98)
    return noop()

# Has the password come from that side?
def is_friend(me, d):
    for heard in me.messages:
        if heard.direction == d:
            if heard.text == "swordfish":
                return True
    return False
