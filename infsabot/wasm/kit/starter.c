// An Infsabot team. The game calls turn for each robot, each turn.
// Home is always in the south-west, and the enemy in the north-east.
#include "regolith_infsabot.h" // This lists all that a robot can do.

Action turn(void) {
    if (me_look(0, 0).material) return dig();

    Dir anywhere = (Dir)me_random(4);
    if (me.material > 600) return spawn(anywhere, 200);

    Square deposit = me_nearest_deposit();
    if (deposit.seen && me_random(4) > 0) return move(deposit.direction);
    return move(anywhere);
}
