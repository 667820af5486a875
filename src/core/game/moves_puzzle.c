/* The jigsaw's board and the exit that it opens. */
#include "game/inventory.h"
#include "game/moves.h"
#include "game/mystery.h"
#include "game/soul.h"

Puzzle game_jigsaw(const Game *game, const Content *content)
{
    return (Puzzle){PUZZLE_JIGSAW, content_jigsaw(content, game_estate(game, content)->jigsaw),
                    &game->puzzles.jigsaw};
}

Puzzle game_puzzle(const Game *game, const Content *content)
{
    return game->puzzles.seated ? sitting_puzzle(&game->puzzles.sitting, content)
                                : game_jigsaw(game, content);
}

static Refusal check_board(const Game *game, const Content *content, Action action)
{
    (void)content;
    (void)action;
    if (game->at != TARGET_PLACE) {
        return REFUSAL_NO_BOARD;
    }
    if (game->puzzles.jigsaw_solved) {
        return REFUSAL_BOARD_DONE;
    }
    return game->hunt.key_found ? REFUSAL_NONE : REFUSAL_BOARD_LOCKED;
}

static void open_board(Play *play, Action action)
{
    (void)action;
    Game *game = play->game;
    Puzzles *puzzles = &game->puzzles;
    puzzles->seated = false;
    if (!puzzles->jigsaw_dealt) {
        jigsaw_rules.start(&puzzles->jigsaw, game_puzzle(game, play->content).level, game->seed);
        jigsaw_set_found(&puzzles->jigsaw, game_pieces(game));
        puzzles->jigsaw_dealt = 1;
    }
    play_push_mode(play, MODE_PUZZLE);
}

const Move board_move = {IN_MODE(MODE_EXPLORE), check_board, open_board};

static void open_exit(Play *play, bool laid_out)
{
    play->game->puzzles.jigsaw_solved = true;
    play_pop_mode(play);
    play_tell(play, EVENT(EVENT_EXIT_OPENED, .amount = laid_out));
}

/* The rules allow it to anybody, so that a seed is the same game whatever the profile. */
static Refusal check_lay_out(const Game *game, const Content *content, Action action)
{
    (void)action;
    if (game->puzzles.seated) {
        return REFUSAL_NOT_NOW;
    }
    return game_has_whole_jigsaw(game, content) ? REFUSAL_NONE : REFUSAL_BAG_NOT_FULL;
}

static void lay_out(Play *play, Action action)
{
    (void)action;
    const Puzzle puzzle = game_jigsaw(play->game, play->content);
    for (PuzzleMove move; puzzle_hint(puzzle, &move);) {
        jigsaw_rules.apply(&play->game->puzzles.jigsaw, puzzle.level, move, NULL);
    }
    play_tell(play, EVENT(EVENT_PUZZLE_SOLVED));
    open_exit(play, true);
}

const Move lay_out_move = {IN_MODE(MODE_PUZZLE), check_lay_out, lay_out};

static Refusal check_puzzle_move(const Game *game, const Content *content, Action action)
{
    return game_is_in_realm(game) ? maze_check(&game->soul.maze, game->soul.walk.at, action.move)
                                  : puzzle_check(game_puzzle(game, content), action.move);
}

static void make_puzzle_move(Play *play, Action action)
{
    Game *game = play->game;
    if (game_is_in_realm(game)) {
        soul_wander(play, action.move);
        return;
    }
    if (game->puzzles.seated) {
        sitting_move(&game->puzzles.sitting, play->content, action.move, play->events);
        moves_settle_sitting(play);
        return;
    }
    Puzzle puzzle = game_puzzle(game, play->content);
    jigsaw_rules.apply(&game->puzzles.jigsaw, puzzle.level, action.move, play->events);
    if (puzzle_status(puzzle) == PUZZLE_SOLVED) {
        inventory_earn_xp(play, play->estate->xp.jigsaw);
        open_exit(play, false);
    }
}

const Move puzzle_move = {IN_MODE(MODE_PUZZLE) | IN_MODE(MODE_REALM), check_puzzle_move, make_puzzle_move};

static Refusal check_exit(const Game *game, const Content *content, Action action)
{
    (void)content;
    (void)action;
    if (game->at != TARGET_PLACE) {
        return REFUSAL_NO_DOOR;
    }
    return game->puzzles.jigsaw_solved ? REFUSAL_NONE : REFUSAL_EXIT_SHUT;
}

static int leaving_xp(const Play *play)
{
    const XpTable *xp = &play->estate->xp;
    return xp->exit + (play->game->walls_broken == 0 ? xp->walls_whole : 0) +
           (game_holds_artefact(play->game, play->content) ? xp->secret : 0);
}

static void leave_estate(Play *play, Action action)
{
    (void)action;
    inventory_earn_xp(play, leaving_xp(play));
    play->game->outcome = OUTCOME_WON;
    play_tell(play, EVENT(EVENT_GAME_WON));
}

const Move exit_move = {IN_MODE(MODE_EXPLORE), check_exit, leave_estate};

static Refusal check_resume(const Game *game, const Content *content, Action action)
{
    (void)content;
    (void)action;
    return game->outcome == OUTCOME_WON    ? REFUSAL_NONE
           : game->outcome == OUTCOME_LOST ? REFUSAL_GAME_OVER
                                           : REFUSAL_NOT_NOW;
}

/* What leaving earned is handed back, to be earned again by leaving. */
static void resume(Play *play, Action action)
{
    (void)action;
    Game *game = play->game;
    game->purse[ITEM_XP] = MAX(game->purse[ITEM_XP] - leaving_xp(play), 0);
    game->outcome = OUTCOME_PLAYING;
}

const Move resume_move = {IN_MODE(MODE_EXPLORE), check_resume, resume};
