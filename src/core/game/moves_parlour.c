/* A room's own puzzle: sitting down to it, its clock, and its pay. */
#include "game/moves.h"
#include "game/progress.h"
#include "game/room_rules.h"

/* The list is shared out among the ranks in order, and the seed picks within the share. */
static Ref choose_level(const Game *game, const Content *content, const RoomPuzzle *puzzle)
{
    const bool by_rank = puzzle->by == LEVEL_BY_RANK;
    const int first = by_rank ? game->rank * puzzle->level_count / RANK_COUNT : 0;
    const int end = by_rank ? (game->rank + 1) * puzzle->level_count / RANK_COUNT : puzzle->level_count;
    Rng rng = game_stream(game, STREAM_PARLOUR, game_here(game)->placement.cell, 0);
    const int index = first + rng_below(&rng, MAX(end - first, 1));
    return content_find(content, puzzle_rules(puzzle->kind)->level_kind, puzzle->levels[index]);
}

static void deal(Play *play, PuzzleKind kind, Ref level, PuzzleTerms terms)
{
    Game *game = play->game;
    Puzzles *puzzles = &game->puzzles;
    puzzles->deals = puzzles->deals % AMOUNT_MAX + 1;
    puzzles->sitting_at = game->at;
    terms.in_house = true;
    Rng rng = game_stream(game, STREAM_PARLOUR, game_here(game)->placement.cell, puzzles->deals);
    sitting_start(&puzzles->sitting, play->content, kind, level, rng_next(&rng), terms);
    play_tell(play, EVENT(EVENT_PUZZLE_DEALT));
}

static Refusal check_terms(Action action)
{
    return action.terms.best_grade > GRADE_MAX ? REFUSAL_NO_SUCH_MOVE : REFUSAL_NONE;
}

static Refusal check_play(const Game *game, const Content *content, Action action)
{
    return room_has_puzzle(game_room_def(game, content, game->at)) ? check_terms(action) : REFUSAL_NO_PUZZLE;
}

/* A puzzle that was left is as it was, unless another has been begun since. */
static void sit_down(Play *play, Action action)
{
    Game *game = play->game;
    const Sitting *sitting = &game->puzzles.sitting;
    const RoomPuzzle *puzzle = &game_room_def(game, play->content, game->at)->puzzle;
    const bool waits = sitting_is_dealt(sitting) && game->puzzles.sitting_at == game->at &&
                       sitting->kind == puzzle->kind &&
                       puzzle_status(sitting_puzzle(sitting, play->content)) == PUZZLE_PLAYING;
    if (!waits) {
        deal(play, puzzle->kind, choose_level(game, play->content, puzzle), action.terms);
    }
    game->puzzles.seated = true;
    play_push_mode(play, MODE_PUZZLE);
}

const Move play_move = {IN_MODE(MODE_EXPLORE), check_play, sit_down};

static Refusal check_retry(const Game *game, const Content *content, Action action)
{
    (void)content;
    return game->puzzles.seated ? check_terms(action) : REFUSAL_NOT_NOW;
}

static void retry(Play *play, Action action)
{
    const Sitting *sitting = &play->game->puzzles.sitting;
    deal(play, sitting->kind, sitting->level, action.terms);
}

const Move retry_move = {IN_MODE(MODE_PUZZLE), check_retry, retry};

/* Nothing but leaving it can happen at a tally, so each painting comes by here once. */
static void hang_finished_painting(Puzzles *puzzles)
{
    const Mondrian *easel = puzzles->sitting.state.mondrian;
    if (puzzles->sitting.kind == PUZZLE_MONDRIAN && easel->phase == MONDRIAN_TALLY) {
        const int hook =
            puzzles->hung_count < HUNG_MAX ? puzzles->hung_count++ : puzzles->paintings % HUNG_MAX;
        puzzles->hung[hook] = mondrian_seen(easel);
        puzzles->paintings = (puzzles->paintings + 1) % TICKS_MAX;
    }
}

void moves_settle_sitting(Play *play)
{
    Game *game = play->game;
    const Puzzle puzzle = game_puzzle(game, play->content);
    hang_finished_painting(&game->puzzles);
    if (puzzle_status(puzzle) != PUZZLE_SOLVED) {
        return;
    }
    play_pop_mode(play);
    PlacedRoom *room = &game->rooms[game->at];
    if (room->grade == 0) {
        room->grade = (uint8_t)MAX(puzzle_result(puzzle).grade, 1);
        room_rules_fire(play, game->at, TRIGGER_SOLVE);
    }
}

bool game_clock_runs(const Game *game, const Content *content)
{
    return game_mode(game) == MODE_PUZZLE && game->puzzles.seated && game->ticks < TICKS_MAX &&
           puzzle_is_running(game_puzzle(game, content));
}

bool game_tick(Game *game, const Content *content, Events *events)
{
    if (!game_clock_runs(game, content)) {
        return false;
    }
    Play play = {game, content, game_estate(game, content), events};
    game->ticks++;
    sitting_tick(&game->puzzles.sitting, content, events);
    moves_settle_sitting(&play);
    progress_check_loss(&play);
    return true;
}
