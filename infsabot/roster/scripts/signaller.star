# Signaller: its colours are signals, so that no two robots go for the same thing.
#
# A colour is 24 bits that everyone in sight can read for free. Here they hold:
#   9 bits  a password, which the founder draws afresh for each match;
#   1 bit   the job: a FARMER goes to a square and stays, a RUNNER heads for the enemy;
#   14 bits the square that the robot is bound for, as 7 bits east and 7 north.
# A colour is for life, so a robot with a new plan hands all it has to a child.

FARMER, RUNNER = 0, 1
PASSWORD = 0xFF8000  # the bits of a colour that hold the password
SHOT = rules.hp - rules.damage_base
KILL = rules.fire_cost + SHOT
EDGE = rules.size - 1
SAVINGS = rules.regrow_turns * rules.noop_cost + rules.dig_cost  # to wait on a deposit and dig it again

def turn(me):
    if "born" not in me.drive:
        return found(me)
    if me.material >= KILL and clock(me) > 1:  # in turn 1 the founder is still there
        for target in me.targets(mask = PASSWORD):
            if (me.first_robot(target.direction).robot ^ me.appearance) & PASSWORD:
                return fire(target.direction, SHOT)
    if me.look(0, 0).material and not in_a_hurry(me):
        return dig()

    # Seven bits can't count across a big board, so take the nearest square that fits them.
    east = ((me.appearance >> 7) - me.east + 64) % 128 - 64
    north = (me.appearance - me.north + 64) % 128 - 64
    if job(me.appearance) == RUNNER:
        return run(me, east, north)
    if east != 0 or north != 0:
        return walk(me, east, north)
    return farm(me)

def found(me):
    if me.age > 0:
        return die()
    deposit = me.nearest_deposit()
    east, north = (deposit.east, deposit.north) if deposit else (1, 0)
    return send(me, FARMER, east, north, me.material, me.random(512) << 15)

def farm(me):
    if me.material < rules.spawn_cost + fare(1):
        return noop()
    spare = me.material - rules.spawn_cost - SAVINGS
    deposits = me.free_deposits()
    if not deposits and spare < fare(16):
        return noop()

    foes = me.strangers(mask = PASSWORD)
    farmers = other_farmers(me)

    # Small runners win the race for the board. After that the way to the enemy
    # is long, and a step costs the same whatever a robot carries.
    if not foes and spare >= fare(20 if clock(me) < rules.size else 100):
        east, north = far_edge(me)
        return send(me, RUNNER, east, north, spare - rules.spawn_cost)

    own = [deposit for deposit in unclaimed(me, deposits, farmers) if is_nearest(deposit, farmers)]
    if own and (foes or len(own) > 3) and spare >= fare(own[-1].distance):
        return send(me, FARMER, own[-1].east, own[-1].north, fare(own[-1].distance))
    if own and spare + SAVINGS >= fare(own[0].distance):
        return send(me, FARMER, own[0].east, own[0].north, me.material)
    return attack(me, foes) if foes and spare >= KILL else noop()

def run(me, east, north):
    foes = me.strangers(mask = PASSWORD)
    spare = me.material - rules.spawn_cost - SAVINGS
    deposits = me.free_deposits()
    farmers = other_farmers(me) if deposits else []
    deposits = unclaimed(me, deposits, farmers)
    if deposits and me.age > 1:
        deposit = deposits[0]
        price = rules.spawn_cost + fare(deposit.distance)
        if me.material >= price and me.material < price + fare(2):
            return send(me, FARMER, deposit.east, deposit.north, me.material)
        if foes and spare >= fare(deposit.distance):
            return send(me, FARMER, deposit.east, deposit.north, fare(deposit.distance))

        # A spawn goes as far as a step. So a runner loses no time if it runs on
        # in a child, and leaves just enough behind to become the farmer itself.
        if len(farmers) < 2 and spare >= price + fare(16):
            return send(me, RUNNER, east, north, me.material - rules.spawn_cost - price)
    if foes and spare >= KILL:
        return attack(me, foes)
    if abs(east) + abs(north) < 3:
        return send(me, RUNNER, me.random(rules.size) - me.east, me.random(rules.size) - me.north, me.material)

    # A deposit on the way costs no extra steps.
    for deposit in deposits:
        if deposit.east * east >= 0 and deposit.north * north >= 0 and not in_a_hurry(me):
            return walk(me, deposit.east, deposit.north)
    return walk(me, east, north)

# In the race for the board a dig costs a runner a turn, so it digs only when it must.
def in_a_hurry(me):
    return job(me.appearance) == RUNNER and me.material > fare(40) and clock(me) < rules.size

# Two robots in line fire at once, and the dead lose all they hold. So a rich
# robot sends a child with the price of one shot, which then runs on past the foe.
def attack(me, foes):
    foe = foes[me.random(len(foes))]
    return send(me, RUNNER, 5 * foe.east, 5 * foe.north, KILL + rules.move_cost + 2)

# Spawns a child whose colour says that it is bound for an offset.
def send(me, role, east, north, amount, password = None):
    way = towards(me, east, north)
    if not way:
        return noop()
    if password == None:
        password = me.appearance & PASSWORD
    return spawn(way, amount, password | signal(me, role, east, north), {"born": str(clock(me) + 1)})

# Parents write the turn of birth on each child's drive, so the whole team knows the time.
def clock(me):
    return int(me.drive.get("born", "0")) + me.age

def signal(me, role, east, north):
    east = min(max(me.east + east, 0), EDGE)
    north = min(max(me.north + north, 0), EDGE)
    return role << 14 | east % 128 << 7 | north % 128

def job(colour):
    return colour >> 14 & 1

def other_farmers(me):
    mark = me.appearance & PASSWORD
    return [other for other in me.robots() if other.robot & 0xFFC000 == mark]

# Returns the first few deposits that no farmer has signalled for.
def unclaimed(me, deposits, farmers):
    claims = [other.robot & 0x7FFF for other in farmers]
    return [deposit for deposit in deposits[:5] if signal(me, FARMER, deposit.east, deposit.north) not in claims]

def is_nearest(deposit, farmers):
    for other in farmers:
        if abs(other.east - deposit.east) + abs(other.north - deposit.north) < deposit.distance:
            return False
    return True

def walk(me, east, north):
    way = towards(me, east, north)
    return move(way) if way else noop()

# Returns a free direction towards an offset, or None if the robot is shut in.
# Chance keeps it near the straight line, and parts robots that want the same square.
def towards(me, east, north):
    free = me.free_directions()
    across, along = (E if east > 0 else W), (N if north > 0 else S)
    way = across if me.random(max(abs(east) + abs(north), 1)) < abs(east) else along
    if way in free and me.random(24) > 0:
        return way
    return free[me.random(len(free))] if free else None

# Returns the offset of any square ahead on the two far edges, so that runners fan out.
def far_edge(me):
    east, north = min(EDGE - me.east, 60), min(EDGE - me.north, 60)
    return (east, me.random(north + 1)) if me.random(2) == 0 else (me.random(east + 1), north)

# Returns what a robot needs to walk some steps and then dig, with one step to spare.
def fare(steps):
    return (steps + 1) * rules.move_cost + rules.dig_cost
