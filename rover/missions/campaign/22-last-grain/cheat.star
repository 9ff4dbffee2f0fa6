# Skips whatever would mean going back.
def drive(rover):
    rover.sample()
    for i in range(200):
        for d in [N, E, S, W]:
            if rover.sense(d) in [SMOOTH, ROUGH]:
                rover.move(d)
                rover.sample()
    rover.process()
    rover.transmit()
