/* The pictures of clues and the faces of locks, drawn on the canvas at any size. */
#pragma once

#include "meanderley/riddle.h"
#include "ui/theme.h"

/* As large a square as fits. `seal` is its lock's icon. */
void clue_draw(Ui *ui, const Clue *clue, const char *seal, Rect rect);

/* A lock's mechanism, as it now stands. */
typedef struct Works {
    RiddleKind kind;
    uint8_t labels[CODE_WHEELS];
    Setting setting;
    int lifted;            /* the figurine or the hand that is held, from 1; or 0 */
    int rung;              /* the notes of a tune so far */
    int turns[WHEELS_MAX]; /* of each dial or bell, in all, for it to move by */
    int focused;           /* the wheel that has the focus, or -1 */
    bool live;             /* it can be worked */

    /* What the last update asks for. */
    const char *sound;
    bool confirmed;
} Works;

Works works_new(RiddleKind kind, const Riddle *riddle, Setting setting);

/* Fills `rect`. While it is live its parts are the hotspots "lock.wheel.N", with ".up" and ".down" beside a
 * dial. */
void works_update(Works *works, Ui *ui, Rect rect);

bool works_are_set(const Works *works);

/* One part of an answer, for a hint. */
void works_draw_value(Ui *ui, RiddleKind kind, int wheel, int value, Rect rect);
