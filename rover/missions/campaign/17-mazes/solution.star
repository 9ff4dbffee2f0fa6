RIGHT = {N: E, E: S, S: W, W: N}
LEFT = {N: W, W: S, S: E, E: N}

def drive(rover):
    facing = N
    for i in range(140):
        facing = RIGHT[facing]
        while rover.sense(facing) != SMOOTH:
            facing = LEFT[facing]
        rover.move(facing)
