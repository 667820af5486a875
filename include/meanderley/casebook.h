/* How the locks and tasks stand in one game. mystery.h has the questions to ask of it. */
#pragma once

#include "meanderley/lock.h"
#include "meanderley/torus_map.h"

enum { LOCK_ITSELF = CLUES_MAX, LOCK_PARTS, FREE_TRIES = 3 };

typedef struct LockState {
    Ref lock;
    Place places[LOCK_PARTS]; /* of its clues and of itself; NO_PLACE until they are dealt */
    bool open;
    int misses, hints;
    Setting tried;           /* last */
    int16_t due[LOCK_PARTS]; /* derived: the draft from which each can be dealt */
} LockState;

typedef struct TaskState {
    Ref task;
    Place places[STEPS_MAX];
    bool known;
    uint8_t done;           /* a bit for each step */
    int16_t due[STEPS_MAX]; /* derived */
} TaskState;

/* All that is needed to draw a clue again. */
typedef struct Recipe {
    Ref lock;
    uint8_t clue;
    Place place; /* where it is, or was taken out of a lock */
} Recipe;

typedef struct Casebook {
    LockState locks[LOCKS_MAX]; /* by Ref */
    int lock_count;
    TaskState tasks[TASKS_MAX]; /* by Ref */
    int task_count;
    Recipe studied[LOCKS_MAX * CLUES_MAX]; /* oldest first */
    int studied_count;
} Casebook;
