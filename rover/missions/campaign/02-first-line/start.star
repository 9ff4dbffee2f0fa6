# A line that starts with # is a note
# for people. The rover skips it.

def drive(rover):
    rover.sample()
    rover.process()
