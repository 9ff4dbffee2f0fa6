# Your function can go here.

def drive(rover):
    rover.sample()
    while rover.sense(E) != IMPASSABLE:
        rover.move(E)
        rover.sample()
    rover.process()
    rover.transmit()
