# Plants an orange child beside one of the player's robots, and leaves.
def turn(me):
    if "mask" in me.drive:
        return noop()
    for other in me.strangers():
        if me.age == 0 and other.distance == 2 and other.east * other.north == 0:
            return spawn(other.direction, 50, appearance = other.robot, drive = {"mask": "on"})
    return die()
