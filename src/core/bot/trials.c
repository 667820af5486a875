#include "meanderley/trials.h"

#include "meanderley/house.h"

static Lack lack_of(const Game *game, const Content *content)
{
    const EstateDef *estate = game_estate(game, content);
    if (game->hunt.cached_found < estate->piece_count - estate->loose_pieces) {
        return game->hunt.cached_found == 0 ? LACK_EVERY_CACHE : LACK_SOME_CACHE;
    }
    return game_has_whole_jigsaw(game, content) ? LACK_TARGET : LACK_PIECES;
}

static void count_house(Trials *trials, const Game *game, const Content *content, bool won)
{
    for (int room = 0; room < content_count(content, KIND_ROOM); room++) {
        trials->rooms[room].games += game->copies[room] > 0;
        trials->rooms[room].wins += game->copies[room] > 0 && won;
    }
    for (int cell = 0; cell < game->map.width * game->map.height; cell++) {
        trials->built_on[cell] += game->map.places[cell] != NO_PLACE;
    }
}

static void count_choice(Trials *trials, const Game *game, int offer)
{
    trials->rooms[game->draft.offers[offer].room].picked++;
    if (game->drafts < COURSE_SIZE) {
        trials->course[game->drafts].games++;
        trials->course[game->drafts].steps += game->purse[ITEM_STEPS];
    }
}

static void count_game(Trials *trials, const Game *game, const Content *content)
{
    trials->runs++;
    trials->returned += game->soul.falls > 0;
    trials->rooms_drafted += game->drafts;
    trials->broke_walls += game->walls_broken > 0;
    const bool won = game_is_as_good_as_won(game, content);
    count_house(trials, game, content, won);
    if (won) {
        trials->wins++;
        trials->wins_after_return += game->soul.falls > 0;
        trials->rooms_in_wins.games[MIN(game->drafts, SPREAD_SIZE - 1)]++;
        trials->steps_in_wins.games[MIN(game->steps_walked, SPREAD_SIZE - 1)]++;
    } else if (game->outcome == OUTCOME_LOST) {
        trials->out_of_steps++;
        trials->lacks[lack_of(game, content)]++;
    } else {
        trials->stuck++;
    }
}

void trials_play(Trials *trials, Bot *bot, Game *game, const Content *content, Save *save)
{
    bot_begin(bot, game);
    Action action;
    while ((save || !game_is_as_good_as_won(game, content)) && bot_next(bot, game, &action)) {
        if (action.kind == ACTION_CHOOSE && game_mode(game) == MODE_DRAFT) {
            count_choice(trials, game, action.index);
        }
        Refusal refusal =
            save ? save_apply(save, content, action, NULL) : game_apply(game, content, action, NULL);
        if (refusal != REFUSAL_NONE) {
            break;
        }
        for (int i = 0;
             (action.kind == ACTION_DRAFT || action.kind == ACTION_REDRAW) && i < game->draft.offer_count;
             i++) {
            trials->rooms[game->draft.offers[i].room].offered++;
        }
    }
    count_game(trials, game, content);
}

void trials_add(Trials *sum, const Trials *more, const Content *content)
{
    sum->runs += more->runs;
    sum->wins += more->wins;
    sum->returned += more->returned;
    sum->wins_after_return += more->wins_after_return;
    sum->out_of_steps += more->out_of_steps;
    sum->stuck += more->stuck;
    sum->broke_walls += more->broke_walls;
    sum->rooms_drafted += more->rooms_drafted;
    for (Lack lack = 0; lack < LACK_COUNT; lack++) {
        sum->lacks[lack] += more->lacks[lack];
    }
    for (int i = 0; i < SPREAD_SIZE; i++) {
        sum->rooms_in_wins.games[i] += more->rooms_in_wins.games[i];
        sum->steps_in_wins.games[i] += more->steps_in_wins.games[i];
    }
    for (int room = 0; room < content_count(content, KIND_ROOM); room++) {
        sum->rooms[room].offered += more->rooms[room].offered;
        sum->rooms[room].picked += more->rooms[room].picked;
        sum->rooms[room].games += more->rooms[room].games;
        sum->rooms[room].wins += more->rooms[room].wins;
    }
    for (int draft = 0; draft < COURSE_SIZE; draft++) {
        sum->course[draft].games += more->course[draft].games;
        sum->course[draft].steps += more->course[draft].steps;
    }
    for (int cell = 0; cell < MAP_MAX_CELLS; cell++) {
        sum->built_on[cell] += more->built_on[cell];
    }
}

/* The figure of the game at that place, from 0, were they sorted. */
static int figure_at(const Spread *spread, int place)
{
    int figure = 0;
    for (; place >= spread->games[figure]; figure++) {
        place -= spread->games[figure];
    }
    return figure;
}

double spread_median(const Spread *spread)
{
    int games = 0;
    for (int i = 0; i < SPREAD_SIZE; i++) {
        games += spread->games[i];
    }
    return games == 0 ? 0 : (figure_at(spread, (games - 1) / 2) + figure_at(spread, games / 2)) / 2.0;
}
