# Guesses.
def turn(me):
    return message([N, E, S, W][me.age % 4], "open sesame")
