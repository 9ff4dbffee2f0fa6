# A rover with no memory: it steps at random, but prefers fresh ground.

def drive(rover):
    # Pacing between smooth tiles builds a streak, since they stay unsampled.
    while rover.streak < 25 and rover.power > 100:
        rover.move(pick(rover, [SMOOTH]))
    rover.charge()

    while rover.moves > 4 and rover.power > 200:
        if rover.sense(HERE) in (SMOOTH, ROUGH):
            rover.sample()
        if rover.hopper >= rules.process_batch:
            rover.process()
        rover.move(pick(rover, [SMOOTH, ROUGH]))
    rover.process()
    rover.transmit()

# Returns a random way onto a wanted tile, or else any way that is open.
def pick(rover, wanted):
    ways = [d for d in (N, E, S, W) if rover.sense(d) in wanted]
    ways = ways or [d for d in (N, E, S, W) if rover.sense(d) != IMPASSABLE]
    return ways[rover.random(len(ways))]
