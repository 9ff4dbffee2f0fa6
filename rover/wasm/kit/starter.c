// A rover. The game calls drive once, and a sample scores when it has been processed and transmitted.
#include "regolith_rover.h" // This lists all that a rover can do.

void drive(void) {
    // Wander, and stop while there is still power to send.
    while (rover.power > 150) {
        Terrain here = rover_sense(HERE);
        if (here == SMOOTH || here == ROUGH) rover_sample();
        if (rover.hopper >= rules.process_batch) rover_process();
        rover_move((Dir)rover_random(4));
    }
    rover_process();
    rover_transmit();
    printf("sent %d\n", rover.transmitted);
}
