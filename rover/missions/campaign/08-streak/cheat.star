# Charges often, and never builds a streak.
def drive(rover):
    for i in range(10):
        rover.move(E)
        rover.charge()
        rover.move(W)
        rover.charge()
