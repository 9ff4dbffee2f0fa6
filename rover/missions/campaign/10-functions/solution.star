def sweep(rover, d):
    while rover.sense(d) != IMPASSABLE:
        rover.move(d)
        rover.sample()

def drive(rover):
    rover.sample()
    sweep(rover, E)
    sweep(rover, S)
    sweep(rover, W)
    sweep(rover, S)
    sweep(rover, E)
    rover.process()
    rover.transmit()
