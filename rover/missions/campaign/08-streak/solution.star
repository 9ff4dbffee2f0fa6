def drive(rover):
    for i in range(14):
        rover.move(E)
        rover.move(W)
    rover.charge()
