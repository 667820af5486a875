/* Locks and tasks, as designers write them: data/locks/ and data/tasks/. docs/mystery.md is the manual. */
#pragma once

#include "meanderley/content.h"
#include "meanderley/effect.h"
#include "meanderley/riddle.h"

enum { LOCKS_MAX = 48, TASKS_MAX = 32, STEPS_MAX = 6, HINTS_MAX = 5, GIFTS_MAX = 4 };

/* The places that every room keeps for them. */
typedef enum Nook { NOOK_WALL, NOOK_FLOOR, NOOK_COUNT } Nook;

typedef struct Gift {
    Ref what;
    int amount;
} Gift;

/* When its parts are dealt into newly drafted rooms. */
typedef struct Timing {
    int least_pace; /* an estate with a shorter pace goes without it */
    int from, to;   /* the first comes between these, in percent of the estate's pace */
    int gap;        /* the most drafts from one to the next */
} Timing;

typedef struct ClueDef {
    Where where;
    const char *name;
    Ref prop;
    uint8_t on; /* a Nook */
    Ref inside; /* a lock that holds it, or NO_REF if it is in a room */
} ClueDef;

typedef struct HintDef {
    int xp;
    const char *text; /* or NULL */
    bool rooms;       /* it tells where the clues are */
    int wheels;       /* it shows so many of the answer's */
} HintDef;

typedef struct Need {
    Where where;
    Ref item; /* or NO_REF */
} Need;

typedef struct LockDef {
    const char *id;
    Where where;
    const char *name, *inscription;
    const char *seal; /* an icon that it and its clues bear */
    uint8_t riddle;   /* a RiddleKind */
    Ref prop;
    uint8_t on; /* a Nook */
    Timing timing;
    bool comes_first; /* before its clues */
    Need needs;
    ClueDef clues[CLUES_MAX];
    int clue_count;
    HintDef hints[HINTS_MAX];
    int hint_count;
    Gift gifts[GIFTS_MAX];
    int gift_count;
} LockDef;

typedef enum StepKind { STEP_FIND, STEP_WORK, STEP_OPEN } StepKind;

typedef struct StepDef {
    Where where;
    uint8_t kind;     /* derived: a StepKind */
    const char *text; /* in the task list */
    Ref find, open;   /* an item, or a lock */
    RoomFilter rooms;

    /* Of a station, which is worked. */
    Ref prop;
    uint8_t on; /* a Nook */
    const char *name, *label, *waiting, *done;
    Ref needs;
    bool keeps; /* what it needs is not used up */
    int after;  /* the step, from 1, that must be done first; or 0 */
    bool files_clues;
    Gift gifts[GIFTS_MAX];
    int gift_count;
} StepDef;

typedef struct TaskDef {
    const char *id;
    Where where;
    const char *name, *icon;
    Timing timing;
    StepDef steps[STEPS_MAX];
    int step_count;
    Gift gifts[GIFTS_MAX]; /* once every step is done */
    int gift_count;
} TaskDef;

/* Indexed by Nook, and ending in NULL. */
extern const char *const nook_names[];

extern const Schema lock_schema, task_schema;

static inline const LockDef *content_lock(const Content *content, Ref lock)
{
    return (const LockDef *)content->definitions[KIND_LOCK] + lock;
}

static inline const TaskDef *content_task(const Content *content, Ref task)
{
    return (const TaskDef *)content->definitions[KIND_TASK] + task;
}
