# A rover. The game calls drive once; the score is the samples transmitted.
# Save this file while you watch it, and the run is played again.

STEPS = {N: (0, -1), E: (1, 0), S: (0, 1), W: (-1, 0)}

def drive(rover):
    visits = {}  # how often we have been on each tile

    # Leave enough moves at the end to process and transmit.
    while rover.moves > 4:
        # Charging gives streak * streak * streak, so a long streak pays for
        # the whole run. A short one is better than running out.
        if rover.streak >= 30 or (rover.power < 150 and rover.streak >= 4):
            rover.charge()

        # Sampling spoils a tile for streaks, so wait until we are rich.
        rich = rover.power > 20 * rover.moves
        if rich and rover.sense(HERE) in (SMOOTH, ROUGH):
            rover.sample()
            if rover.hopper >= rules.process_batch:
                rover.process()

        rover.move(best_way(rover, visits, rich))
        here = (rover.x, rover.y)
        visits[here] = visits.get(here, 0) + 1

    rover.process()
    rover.transmit()

# Chooses the neighbouring tile that we want most, and have been on least.
def best_way(rover, visits, rich):
    wanted = (SMOOTH, ROUGH) if rich else (SMOOTH,)
    choices = []
    for d, (dx, dy) in STEPS.items():
        tile = rover.sense(d)  # sensing is free
        if tile != IMPASSABLE:
            choices.append((tile not in wanted, visits.get((rover.x + dx, rover.y + dy), 0), d))
    return min(choices)[2]
