// What a rover in C can use. Regolith wrote this file, and all the rovers in a folder share it.
//
// Define `void drive(void)`. It is called once, and is stopped when the run ends. Memory lasts for the
// run. Each line from printf goes to the rover's log.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Colours for drawing. Any 0xRRGGBB will do.
enum {
    RED = 0xFF4D4D, ORANGE = 0xFF9F33, YELLOW = 0xFFE14D, GREEN = 0x52E05E, CYAN = 0x40E5E5,
    BLUE = 0x4D8DFF, PURPLE = 0xB070FF, PINK = 0xFF85C8, WHITE = 0xFFFFFF, GREY = 0x9A9A9A,
    BLACK = 0x000000,
};

// The game's settings, such as rules.hopper_size.
#define REGOLITH_SETTINGS(X) \
    X(int, width) X(int, height) X(int, impassable_percent) X(int, rough_percent) X(long long, power) \
    X(int, moves) X(int, hopper_size) X(int, process_batch) X(int, streak_start) X(int, move_cost) \
    X(int, rough_move_cost) X(int, sample_cost) X(int, failed_sample_cost) X(int, process_cost) \
    X(int, transmit_cost) X(int, charge_cost)
#define REGOLITH_FIELD(type, name) type name;
static struct { REGOLITH_SETTINGS(REGOLITH_FIELD) } rules;

#define REGOLITH_IMPORT(name) __attribute__((import_module("rover_v1"), import_name(#name)))
REGOLITH_IMPORT(setting) int64_t regolith_setting(const char *name, size_t size);
REGOLITH_IMPORT(fail) _Noreturn void regolith_fail(const char *text, size_t size, const char *file, size_t file_size,
                                                   int line, int column);
REGOLITH_IMPORT(label) void regolith_label(const char *text, size_t size, int colour);

// How many more steps may be taken before the next move.
REGOLITH_IMPORT(steps_left) int steps_left(void);

// Ends the run with a fault, at this line.
#define fail(why) regolith_fail_at(why, __FILE__, __LINE__)
static inline _Noreturn void regolith_fail_at(const char *why, const char *file, int line) {
    regolith_fail(why, strlen(why), file, strlen(file), line, 1);
}

// Returns a new string, made as printf would.
__attribute__((format(printf, 1, 2))) static inline char *format(const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    int size = vsnprintf(NULL, 0, pattern, values) + 1;
    va_end(values);
    char *text = malloc(size);
    va_start(values, pattern);
    vsnprintf(text, size, pattern, values);
    va_end(values);
    return text;
}

#define REGOLITH_READ(type, name) rules.name = (type)regolith_setting(#name, sizeof #name - 1);
__attribute__((constructor(101))) static void regolith_start(void) {
    REGOLITH_SETTINGS(REGOLITH_READ)
}

// N is up. Only rover_sense takes HERE.
typedef enum { N, E, S, W, HERE } Dir;

// UNKNOWN is never sensed. It is for your own map.
typedef enum { UNKNOWN, IMPASSABLE, SMOOTH, ROUGH, SMOOTH_SAMPLED, ROUGH_SAMPLED } Terrain;

// ---- The rover

// Each action brings these up to date.
static struct {
    int x, y; // from 0, at the top left
    long long power;
    int moves, hopper, processed, transmitted, streak;
} rover;

REGOLITH_IMPORT(sense) Terrain rover_sense(Dir d);

// A random whole number from 0 to n - 1.
REGOLITH_IMPORT(random) int64_t rover_random(int64_t n);

REGOLITH_IMPORT(rover) void regolith_rover(int64_t out[8]);
REGOLITH_IMPORT(move) bool regolith_move(Dir d);
REGOLITH_IMPORT(sample) bool regolith_sample(void);
REGOLITH_IMPORT(process) void regolith_process(void);
REGOLITH_IMPORT(transmit) void regolith_transmit(void);
REGOLITH_IMPORT(charge) void regolith_charge(void);

static void regolith_update(void) {
    int64_t known[8];
    regolith_rover(known);
    rover = (__typeof__(rover)){known[0], known[1], known[2], known[3], known[4], known[5], known[6], known[7]};
}

// Returns false if the way was blocked, which costs nothing.
static inline bool rover_move(Dir d) {
    bool moved = regolith_move(d);
    regolith_update();
    return moved;
}

// Returns false if the tile was sampled or the hopper full, which still costs.
static inline bool rover_sample(void) {
    bool taken = regolith_sample();
    regolith_update();
    return taken;
}

static inline void rover_process(void) {
    regolith_process();
    regolith_update();
}

static inline void rover_transmit(void) {
    regolith_transmit();
    regolith_update();
}

static inline void rover_charge(void) {
    regolith_charge();
    regolith_update();
}

// ---- Paths over your own map

// A Terrain for each tile, row by row.
typedef uint8_t *Map;

// Returns a map on which every tile is UNKNOWN.
static inline Map map_new(void) { return calloc(rules.width, rules.height); }

static inline bool map_has(int x, int y) { return x >= 0 && y >= 0 && x < rules.width && y < rules.height; }
static inline Terrain map_get(Map map, int x, int y) { return map_has(x, y) ? map[y * rules.width + x] : IMPASSABLE; }

static inline void map_set(Map map, int x, int y, Terrain terrain) {
    if (map_has(x, y)) map[y * rules.width + x] = terrain;
}

typedef struct {
    int x, y;
} Tile;

// What to look for, such as (Search){.terrains = 1 << SMOOTH | 1 << UNKNOWN}. The nearest goal is taken.
typedef struct {
    int terrains; // has the bit 1 << t for each terrain that is a goal
    const Tile *tiles;
    int tile_count;
    const int *costs;  // of moving onto each of the six terrains, below 0 for never; if NULL, 1 for any that is known
    const Tile *start; // if NULL, where the rover is
} Search;

typedef struct {
    int count;    // -1 if there is no way
    uint8_t *way; // the Dir of each move; free it
} Path;

REGOLITH_IMPORT(path) int regolith_path(Map known, int terrains, const Tile *tiles, int tile_count, const int *costs,
                                        int x, int y, uint8_t *way, int room);

static inline Path rover_path(Map known, Search s) {
    Tile start = s.start ? *s.start : (Tile){.x = rover.x, .y = rover.y};
    int room = rules.width * rules.height;
    uint8_t *way = malloc(room);
    int count = regolith_path(known, s.terrains, s.tiles, s.tile_count, s.costs, start.x, start.y, way, room);
    return (Path){.count = count, .way = realloc(way, count > 0 ? count : 1)};
}

// ---- Drawing, for you to see. It never affects the game.

REGOLITH_IMPORT(mark) void rover_mark(int x, int y, int colour);
REGOLITH_IMPORT(line) void rover_line(int x, int y, int to_x, int to_y, int colour);
static inline void rover_label(const char *text, int colour) { regolith_label(text, strlen(text), colour); }

// ---- What the game calls

void drive(void);

__attribute__((export_name("drive"))) void regolith_drive(void) {
    regolith_update();
    drive();
}
