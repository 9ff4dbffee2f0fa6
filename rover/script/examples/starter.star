# A rover. The game calls drive once, and
# each sample that you transmit is a point.
# This one wanders until its power is low.
# Can you keep it going for longer?

def drive(rover):
    while rover.power > 150:
        if rover.sense(HERE) in [SMOOTH, ROUGH]:
            rover.sample()
        if rover.hopper == 3:
            rover.process()
        rover.move([N, E, S, W][rover.random(4)])
    rover.process()
    rover.transmit()
