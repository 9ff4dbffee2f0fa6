WAYS = [N, E, S, W]

def turn(me):
    # Greet each side, and then judge.
    return noop()

# Has the password come from that side?
def is_friend(me, d):
    for heard in me.messages:
        if heard.direction == d:
            if heard.text == "swordfish":
                return True
    return False
