def drive(rover):
    known = {}
    while True:
        if rover.sense(HERE) in [SMOOTH, ROUGH]:
            rover.sample()
        look(rover, known)
        way = rover.path(known, [SMOOTH, ROUGH])
        if way == None:
            break
        rover.move(way[0])
    rover.process()
    rover.transmit()

# Writes down what is here, and all round.
def look(rover, known):
    known[(rover.x, rover.y)] = rover.sense(HERE)
    for d in [N, E, S, W]:
        known[beside(rover, d)] = rover.sense(d)

# The place of the tile next to the rover.
def beside(rover, d):
    if d == N:
        return (rover.x, rover.y - 1)
    if d == S:
        return (rover.x, rover.y + 1)
    if d == E:
        return (rover.x + 1, rover.y)
    return (rover.x - 1, rover.y)
