// tour.star, in C.
#include "regolith_rover.h"

void drive(void) {
    const int steps[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const int costs[6] = {[UNKNOWN] = 4, [SMOOTH] = 1, [SMOOTH_SAMPLED] = 2, [ROUGH] = 9, [ROUGH_SAMPLED] = -1};
    Map known = map_new();
    while (steps_left() > 0) {
        map_set(known, rover.x, rover.y, rover_sense(HERE));
        for (Dir d = N; d <= W; d++) map_set(known, rover.x + steps[d][0], rover.y + steps[d][1], rover_sense(d));
        if (map_get(known, rover.x, rover.y) == UNKNOWN) fail("the map forgets");
        Search search = {.terrains = 1 << ROUGH_SAMPLED, .tiles = &(Tile){3, 3}, .tile_count = 1, .costs = costs, .start = &(Tile){9, 9}};
        Path back = rover_path(known, search), way = rover_path(known, (Search){.terrains = 1 << UNKNOWN});
        printf("%d %d %lld %d %d %d %d %d\n", rover.x, rover.y, rover.power, rover.moves, rover.hopper, rover.processed,
               rover.transmitted, rover.streak);
        printf("%d %d %lld\n", back.count, way.count, rules.power);
        rover_mark(1, 2, RED);
        rover_line(0, 0, rover.x, 3, 0x123456);
        rover_label("here", BLUE);

        int choice = rover_random(12);
        if (choice < 3) printf("%d\n", rover_sample());
        if (choice == 3) rover_process();
        if (choice == 4) rover_transmit();
        if (choice == 5) rover_charge();
        if (choice > 5) printf("%d\n", rover_move(way.count > 0 && choice > 6 ? way.way[0] : N));
        free(back.way);
        free(way.way);
    }
}
