# In the app you drive this mission by hand.
# A script can do it too.

def drive(rover):
    rover.sample()
