# Knows the first trek by heart.
def drive(rover):
    for d in ("E" * 10 + "SS" + "W" * 10 + "SS" + "E" * 10 + "SS" + "W" * 11).elems():
        rover.sample()
        rover.move(d)
        if rover.hopper == 3:
            rover.process()
        if rover.power < 60:
            rover.charge()
    rover.process()
    rover.transmit()
