# Drills the same tile again and again.
def drive(rover):
    for i in range(3):
        rover.sample()
    rover.process()
    rover.transmit()
