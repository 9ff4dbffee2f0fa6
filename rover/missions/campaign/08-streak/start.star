def drive(rover):
    for i in range(2):
        rover.move(E)
    rover.charge()
