// A team that digs, spawns and shoots, with none of the game's helpers.
// It makes the same moves as colonist.rs and colonist.go.
#include "regolith_infsabot.h"

static const int STEPS[4][2] = {[N] = {0, 1}, [E] = {1, 0}, [S] = {0, -1}, [W] = {-1, 0}};

static bool is_free(Square square) { return square.seen && square.robot == NOBODY; }

static int distance(Square square) { return abs(square.east) + abs(square.north); }

// Returns the direction that leads most directly to a square.
static Dir towards(Square square) {
    if (abs(square.east) > abs(square.north)) return square.east > 0 ? E : W;
    return square.north > 0 ? N : S;
}

static bool among(Dir d, const Dir *list, int count) {
    for (int i = 0; i < count; i++) {
        if (list[i] == d) return true;
    }
    return false;
}

Action turn(void) {
    // Shoot a robot of another colour, if it is in line and in range.
    Squares robots = me_robots();
    for (int i = 0; i < robots.count; i++) {
        Square other = robots.at[i];
        bool in_line = other.east == 0 || other.north == 0;
        if (in_line && other.robot != me.appearance && distance(other) <= rules.fire_range) {
            return fire(towards(other), rules.hp - rules.damage_base);
        }
    }

    if (me_look(0, 0).material) return dig();

    // A rich robot gives half of its material to a child.
    Dir ways[6];
    int free_count = 0;
    for (Dir d = N; d <= W; d++) {
        if (is_free(me_look(STEPS[d][0], STEPS[d][1]))) ways[free_count++] = d;
    }
    if (free_count == 0) return noop();
    if (me.material > 400) return spawn(ways[me_random(free_count)], me.material / 2);

    // Walk to the nearest deposit that nobody is on, or else explore.
    // A little chance keeps two robots from blocking each other for ever.
    Squares deposits = me_deposits();
    for (int i = 0; i < deposits.count; i++) {
        Square deposit = deposits.at[i];
        if (deposit.robot == NOBODY && among(towards(deposit), ways, free_count) && me_random(8) > 0) {
            return move(towards(deposit));
        }
    }
    int count = free_count;
    for (int i = 0; i < free_count; i++) {
        if (ways[i] == N || ways[i] == E) ways[count++] = ways[i];
    }
    return move(ways[me_random(count)]);
}
