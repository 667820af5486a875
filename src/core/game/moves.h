/* Each kind of action has a check, which is safe for any index, and a deed, which trusts the check. */
#pragma once

#include "game/play.h"
#include "meanderley/mystery.h"

typedef struct Move {
    uint8_t modes; /* a bit for each Mode that allows it */
    Refusal (*check)(const Game *game, const Content *content,
                     Action action); /* NULL if the mode is all that matters */
    void (*apply)(Play *play, Action action);
} Move;

#define IN_MODE(mode) (1U << (mode))

extern const Move walk_move, travel_move, unlock_move, break_move;
extern const Move draft_move, choose_move, redraw_move, turn_move;
extern const Move open_move, take_move, use_move, shop_move, buy_move, leave_move;
extern const Move study_move, work_move, try_move, hint_move;
extern const Move board_move, lay_out_move, puzzle_move, exit_move, resume_move;
extern const Move play_move, retry_move;
extern const Move touch_move, talk_move, reply_move;

/* NONE if `index` is a Direction in which the player's room has a door that is `wanted`. */
Refusal moves_check_door(const Game *game, int index, DoorState wanted);

/* What is in the player's room, if `index` is a Nook. */
Exhibit moves_exhibit(const Game *game, const Content *content, int index);

/* Moves the player through an open door and fires what that sets off; the step is the caller's to take. */
void moves_pass_door(Play *play, Direction direction);

/* Adds a room behind a door of the player's, fills it and fires what a draft sets off. */
Place moves_build(Play *play, Ref room, Placement placement, Direction door);

/* After a move or a tick in a room's puzzle: if it is solved, closes it and pays. */
void moves_settle_sitting(Play *play);
