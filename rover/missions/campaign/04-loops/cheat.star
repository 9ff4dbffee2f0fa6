# Writes it all out, and hides that with semicolons.
def drive(rover):
    r = rover
    r.sample(); r.move(E); r.sample(); r.move(S); r.sample(); r.move(E); r.sample(); r.move(S)
    r.sample(); r.move(E); r.sample(); r.move(S); r.sample(); r.move(E); r.sample(); r.move(S)
    r.sample(); r.move(E); r.sample(); r.move(S); r.sample(); r.move(E); r.sample(); r.move(S)
    r.process(); r.transmit()
