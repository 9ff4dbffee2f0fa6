# This uses all that a rover can. The other tours must print, draw and do the very same.

STEPS = {N: (0, -1), E: (1, 0), S: (0, 1), W: (-1, 0)}

def length(way):
    return -1 if way == None else len(way)

def drive(rover):
    known = {}
    while True:
        known[rover.x, rover.y] = rover.sense(HERE)
        for d, step in STEPS.items():
            known[rover.x + step[0], rover.y + step[1]] = rover.sense(d)
        back = rover.path(known, [(3, 3), ROUGH_SAMPLED], costs = {SMOOTH: 1, SMOOTH_SAMPLED: 2, ROUGH: 9, None: 4}, start = (9, 9))
        way = rover.path(known, None)
        print(rover.x, rover.y, rover.power, rover.moves, rover.hopper, rover.processed, rover.transmitted, rover.streak)
        print(length(back), length(way), rules.power)
        rover.mark(1, 2, "red")
        rover.line(0, 0, rover.x, 3, 0x123456)
        rover.label("here", "blue")

        choice = rover.random(12)
        if choice < 3:
            print(int(rover.sample()))
        elif choice < 6:
            [rover.process, rover.transmit, rover.charge][choice - 3]()
        else:
            print(int(rover.move(way[0] if way and choice > 6 else N)))
