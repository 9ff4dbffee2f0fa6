// What an Infsabot team in C can use. Regolith wrote this file, and all the teams in a folder share it.
//
// Define `Action turn(void)`. Memory is put back after each call, so nothing needs freeing and nothing is
// remembered: a robot's memory is its drive. Each line from printf goes to the robot's log.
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

// The game's settings, such as rules.fire_range.
#define REGOLITH_SETTINGS(X) \
    X(int, size) X(int, material) X(int, hp) X(int, sight) X(int, fire_range) X(int, message_range) \
    X(int, damage_base) X(int, noop_cost) X(int, message_cost) X(int, move_cost) X(int, dig_cost) \
    X(int, spawn_cost) X(int, fire_cost) X(int, dig_yield) X(int, regrow_turns) X(int, turn_limit) \
    X(int, message_bytes) X(int, drive_bytes) X(long long, team_steps) X(long long, team_bytes)
#define REGOLITH_FIELD(type, name) type name;
static struct { REGOLITH_SETTINGS(REGOLITH_FIELD) } rules;

#define REGOLITH_IMPORT(name) __attribute__((import_module("infsabot_v1"), import_name(#name)))
REGOLITH_IMPORT(setting) int64_t regolith_setting(const char *name, size_t size);
REGOLITH_IMPORT(fail) _Noreturn void regolith_fail(const char *text, size_t size, const char *file, size_t file_size,
                                                   int line, int column);
REGOLITH_IMPORT(label) void regolith_label(const char *text, size_t size, int colour);

// How many more steps may be taken before this decision is an error.
REGOLITH_IMPORT(steps_left) int steps_left(void);

// Makes this decision an error, at this line.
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

typedef enum { NOWHERE = -1, N, E, S, W } Dir;

// ---- The robot

static struct {
    long long material;
    int hp, age, appearance;
    int east, north;            // from the home corner
    int messages, new_messages; // how many it has received, and how many of the last of those came last turn
} me;

// A random whole number from 0 to n - 1.
REGOLITH_IMPORT(random) int64_t me_random(int64_t n);

// ---- Actions

typedef enum { NOOP, DIE, DIG, MOVE, FIRE, MESSAGE, SPAWN } Kind;

typedef struct {
    Kind kind;
    Dir direction;
    long long amount;
    int appearance; // the child's
    const char *text;
} Action;

static inline Action noop(void) { return (Action){.kind = NOOP}; }
static inline Action die(void) { return (Action){.kind = DIE}; }
static inline Action dig(void) { return (Action){.kind = DIG}; }
static inline Action move(Dir d) { return (Action){.kind = MOVE, .direction = d}; }
static inline Action fire(Dir d, long long amount) { return (Action){.kind = FIRE, .direction = d, .amount = amount}; }
static inline Action message(Dir d, const char *text) { return (Action){.kind = MESSAGE, .direction = d, .text = text}; }

// The child has the robot's own appearance unless you change the action's, and what child_drive_set has written.
static inline Action spawn(Dir d, long long amount) {
    return (Action){.kind = SPAWN, .direction = d, .amount = amount, .appearance = me.appearance};
}

// ---- Seeing

enum { NOBODY = -1, WHOLE_COLOUR = 0xFFFFFF };

typedef struct {
    int east, north;  // from the robot
    int robot;        // the appearance of the one on it, or NOBODY
    bool seen;        // false for a square that is out of sight or off the board, and where nothing was found
    bool material;
    int8_t direction; // the Dir that leads most directly to it, or NOWHERE for the robot's own
    uint8_t distance; // in moves
} Square;

// A list, nearest first.
typedef struct {
    int count;
    Square *at;
} Squares;

REGOLITH_IMPORT(look) void regolith_look(int east, int north, Square *out);
REGOLITH_IMPORT(nearest_deposit) void regolith_nearest_deposit(Square *out);
REGOLITH_IMPORT(first_robot) void regolith_first_robot(Dir d, int reach, Square *out);
REGOLITH_IMPORT(deposits) int regolith_deposits(Square *out, int room);
REGOLITH_IMPORT(free_deposits) int regolith_free_deposits(Square *out, int room);
REGOLITH_IMPORT(robots) int regolith_robots(Square *out, int room);
REGOLITH_IMPORT(strangers) int regolith_strangers(int colour, int mask, Square *out, int room);
REGOLITH_IMPORT(targets) int regolith_targets(int colour, int mask, Square *out, int room);

// Lists are cut from a block, which always has room for more squares than the longest sight shows.
enum { REGOLITH_ROOM = 65 * 65 };
static Square regolith_block[2 * REGOLITH_ROOM];
static Square *regolith_found = regolith_block, *regolith_full = regolith_block + REGOLITH_ROOM;

static inline Squares regolith_list(int count) {
    Squares list = {.count = count, .at = regolith_found};
    regolith_found += count;
    if (regolith_found > regolith_full) {
        regolith_found = malloc(sizeof regolith_block);
        regolith_full = regolith_found + REGOLITH_ROOM;
    }
    return list;
}

static inline Square me_look(int east, int north) {
    Square square;
    regolith_look(east, north, &square);
    return square;
}

// The squares with material, the robot's own too.
static inline Squares me_deposits(void) { return regolith_list(regolith_deposits(regolith_found, REGOLITH_ROOM)); }

// The squares with another robot.
static inline Squares me_robots(void) { return regolith_list(regolith_robots(regolith_found, REGOLITH_ROOM)); }

// ---- Helpers

// Has the bit 1 << d for each direction in which the next square is on the board and has no robot.
REGOLITH_IMPORT(free_directions) int me_free_directions(void);

// The first step of a shortest way round the robots in sight, or NOWHERE if no way leads nearer.
REGOLITH_IMPORT(step_towards) Dir me_step_towards(int east, int north);

// The deposits that no other robot stands on.
static inline Squares me_free_deposits(void) {
    return regolith_list(regolith_free_deposits(regolith_found, REGOLITH_ROOM));
}

// The first of me_free_deposits.
static inline Square me_nearest_deposit(void) {
    Square square;
    regolith_nearest_deposit(&square);
    return square;
}

// The first robot in a direction, within reach squares.
static inline Square me_first_robot(Dir d, int reach) {
    Square square;
    regolith_first_robot(d, reach, &square);
    return square;
}

// The robots that differ from a colour in a bit of mask, as in me_strangers(me.appearance, WHOLE_COLOUR).
static inline Squares me_strangers(int colour, int mask) {
    return regolith_list(regolith_strangers(colour, mask, regolith_found, REGOLITH_ROOM));
}

// Those of me_strangers that are in the robot's row or column, and within rules.fire_range.
static inline Squares me_targets(int colour, int mask) {
    return regolith_list(regolith_targets(colour, mask, regolith_found, REGOLITH_ROOM));
}

// ---- Messages and the drive

typedef struct {
    char *text;
    Dir direction; // the side that it came from
    int age;       // the robot's, when it could first read it
} Message;

REGOLITH_IMPORT(message) int regolith_message(int index, int64_t details[2], char *text, size_t room);
REGOLITH_IMPORT(drive_key) int regolith_drive_key(int index, char *key, size_t room);
REGOLITH_IMPORT(drive_get) int regolith_drive_get(const char *key, size_t size, char *value, size_t room);
REGOLITH_IMPORT(drive_set) void regolith_drive_set(const char *key, size_t size, const char *value, size_t value_size);
REGOLITH_IMPORT(drive_remove) void regolith_drive_remove(const char *key, size_t size);
REGOLITH_IMPORT(child_drive_set) void regolith_child_set(const char *key, size_t size, const char *value, size_t value_size);

// One of me.messages, from 0 for the oldest.
static inline Message me_message(int index) {
    int64_t details[2];
    int size = regolith_message(index, details, NULL, 0);
    char *text = calloc(size + 1, 1);
    regolith_message(index, details, text, size);
    return (Message){.text = text, .direction = (Dir)details[0], .age = (int)details[1]};
}

// One of me.new_messages.
static inline Message me_new_message(int index) { return me_message(me.messages - me.new_messages + index); }

// How many keys the drive has.
REGOLITH_IMPORT(drive_count) int drive_count(void);

// One of those keys, in the order written.
static inline char *drive_key(int index) {
    int size = regolith_drive_key(index, NULL, 0);
    char *key = calloc(size + 1, 1);
    regolith_drive_key(index, key, size);
    return key;
}

// The value of a key, or NULL.
static inline char *drive_get(const char *key) {
    int size = regolith_drive_get(key, strlen(key), NULL, 0);
    if (size < 0) return NULL;
    char *value = calloc(size + 1, 1);
    regolith_drive_get(key, strlen(key), value, size);
    return value;
}

static inline void drive_set(const char *key, const char *value) {
    regolith_drive_set(key, strlen(key), value, strlen(value));
}

static inline void drive_remove(const char *key) { regolith_drive_remove(key, strlen(key)); }

// Writes to the drive of the child that this decision spawns.
static inline void child_drive_set(const char *key, const char *value) {
    regolith_child_set(key, strlen(key), value, strlen(value));
}

// ---- Drawing, for you to see. It never affects the game.

REGOLITH_IMPORT(mark) void me_mark(int east, int north, int colour);
REGOLITH_IMPORT(line) void me_line(int east, int north, int to_east, int to_north, int colour);
static inline void me_label(const char *text, int colour) { regolith_label(text, strlen(text), colour); }

// ---- What the game calls

Action turn(void);

REGOLITH_IMPORT(me) void regolith_me(int64_t out[8]);
REGOLITH_IMPORT(act) void regolith_act(Kind kind, Dir d, int64_t amount, int appearance, const char *text, size_t size);

__attribute__((export_name("turn"))) void regolith_turn(void) {
    int64_t known[8];
    regolith_me(known);
    me = (__typeof__(me)){known[0], known[1], known[2], known[3], known[4], known[5], known[6], known[7]};
    Action a = turn();
    regolith_act(a.kind, a.direction, a.amount, a.appearance, a.text, a.text ? strlen(a.text) : 0);
}
