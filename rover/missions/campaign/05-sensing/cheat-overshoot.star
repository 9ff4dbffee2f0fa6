# Goes on for longer than any canyon.
def drive(rover):
    for i in range(40):
        rover.sample()
        rover.move(E)
    rover.process()
    rover.transmit()
