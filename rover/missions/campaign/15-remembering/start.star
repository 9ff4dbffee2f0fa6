def drive(rover):
    visits = {}  # an empty dict
    for i in range(150):
        # Count this visit here.

        rover.move(quietest(rover, visits))

# The open way that has had the fewest visits.
def quietest(rover, visits):
    best = None
    fewest = 1000
    for d in [N, E, S, W]:
        if rover.sense(d) != IMPASSABLE:
            n = visits.get(beside(rover, d), 0)
            if n < fewest:
                best = d
                fewest = n
    return best

# The place of the tile next to the rover.
def beside(rover, d):
    if d == N:
        return (rover.x, rover.y - 1)
    if d == S:
        return (rover.x, rover.y + 1)
    if d == E:
        return (rover.x + 1, rover.y)
    return (rover.x - 1, rover.y)
