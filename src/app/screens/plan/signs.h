/* What the player is making for, and the small signs that plans, legends and cards share. */
#pragma once

#include "meanderley/house.h"
#include "ui/theme.h"

typedef struct Goal {
    Cell cell;
    bool is_target; /* otherwise it is a mark */
} Goal;

enum { GOALS_MAX = MARKS_MAX + 1 };

/* The marks whose caches are still to be taken, then the target. Returns how many. */
int goals_list(const Game *game, const Content *content, Goal goals[GOALS_MAX]);

/* A lock that has been found in that room and is still shut, or NO_REF. */
Ref shut_lock_in(const Game *game, const Content *content, Place place);

typedef enum Sign {
    SIGN_MARK,
    SIGN_TARGET,
    SIGN_PIECES,
    SIGN_ITEMS,
    SIGN_UNENTERED,
    SIGN_FOE,
    SIGN_TRAP,
    SIGN_LOCK,
    SIGN_COUNT
} Sign;

static inline Sign goal_sign(Goal goal)
{
    return goal.is_target ? SIGN_TARGET : SIGN_MARK;
}

void sign_draw(Canvas *canvas, Sign sign, Point centre, float radius);

/* The player. `bearing` is in radians, clockwise from north. */
void sign_draw_arrow(Canvas *canvas, Point centre, float radius, float bearing);

/* A compass rose, with its letter just above `radius`. */
void sign_draw_north(Ui *ui, Point centre, float radius, Colour colour);
