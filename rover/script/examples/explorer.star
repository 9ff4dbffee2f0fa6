# A rover that remembers how often it has been on each tile, and goes where it has been least.

STEPS = {N: (0, -1), E: (1, 0), S: (0, 1), W: (-1, 0)}

def drive(rover):
    visits = {}  # how often we have been on each tile

    # Charging gives streak * streak * streak, and each move onto unsampled
    # smooth ground adds to the streak. One long streak pays for the whole run.
    while rover.power < 20 * rover.moves:
        if rover.streak >= 28 or (rover.power <= 100 and rover.streak >= 4):
            rover.charge()
        else:
            step(rover, visits, [SMOOTH])

    # Collect, but leave enough moves and power to process and transmit.
    while rover.moves > 4 and rover.power > 200:
        if rover.sense(HERE) in (SMOOTH, ROUGH):
            rover.sample()
        if rover.hopper >= rules.process_batch:
            rover.process()
        step(rover, visits, [SMOOTH, ROUGH])

    rover.process()
    rover.transmit()

# Moves onto a wanted tile if there is one, and otherwise where we have been least.
def step(rover, visits, wanted):
    choices = []
    for d, (dx, dy) in STEPS.items():
        tile = rover.sense(d)  # sensing is free
        if tile != IMPASSABLE:
            been = visits.get((rover.x + dx, rover.y + dy), 0)
            choices.append((tile not in wanted, been, rover.random(100), d))
    rover.move(min(choices)[-1])  # tuples compare item by item
    here = (rover.x, rover.y)
    visits[here] = visits.get(here, 0) + 1
