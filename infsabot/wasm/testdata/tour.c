// tour.star, in C.
#include "regolith_infsabot.h"

static char *show(Square s) {
    return s.seen ? format("%d,%d,%d,%d,%d,%d", s.east, s.north, s.material, s.robot, s.distance, s.direction) : "none";
}

static char *ends(Squares list) { return format("%d:%s", list.count, list.count ? show(list.at[list.count - 1]) : "none"); }

static void tell(Message heard) { printf("%s %d %d\n", heard.text, heard.direction, heard.age); }

Action turn(void) {
    if (steps_left() < 99000) fail("too few steps");
    Squares deposits = me_deposits();
    for (int i = 0; i < 300; i++) me_robots(); // An earlier list outlives these.
    printf("%lld %d %d %d %d %d %lld %d\n", me.material, me.hp, me.age, me.appearance, me.east, me.north, rules.team_steps,
           rules.fire_range);
    printf("%s %s %s %d\n", show(me_look(1, -1)), show(me_nearest_deposit()), show(me_first_robot(E, 4)), me_step_towards(-3, 2));
    printf("%s %s %s %s %s\n", ends(deposits), ends(me_robots()), ends(me_free_deposits()), ends(me_strangers(1, 3)),
           ends(me_targets(me.appearance, WHOLE_COLOUR)));
    for (Dir d = N; d <= W; d++) {
        if (me_free_directions() & 1 << d) printf("free %d\n", d);
    }
    if (me.messages) tell(me_message(0));
    for (int i = 0; i < me.new_messages; i++) tell(me_new_message(i));
    for (int i = 0; i < drive_count(); i++) printf("%s %s\n", drive_key(i), drive_get(drive_key(i)));
    drive_remove("born");
    drive_set("âge", format("%sx", drive_get("âge") ? drive_get("âge") : ""));
    me_mark(1, 2, RED);
    me_line(0, 0, -1, 3, 0x123456);
    me_label("here", BLUE);

    Dir d = (Dir)me_random(4);
    int choice = me_random(20);
    if (choice < 4) {
        Action child = spawn(d, 500);
        child.appearance = me.age;
        child_drive_set("born", "yes");
        child_drive_set("empty", "");
        return child;
    }
    if (choice < 6) return spawn(d, 700);
    if (choice < 11) return message(d, "héllo");
    if (choice < 13) return fire(d, 7);
    if (choice < 17) return move(d);
    if (choice == 17) return dig();
    return choice == 18 && me.material < 600 ? die() : noop();
}
