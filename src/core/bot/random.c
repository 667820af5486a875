#include "bot/players.h"

typedef struct Lottery {
    const Game *game;
    const Content *content;
    Rng *rng;
    Action drawn;
    int tickets;
} Lottery;

static void enter(Lottery *lottery, Action action)
{
    if (game_check(lottery->game, lottery->content, action) == REFUSAL_NONE &&
        rng_below(lottery->rng, ++lottery->tickets) == 0) {
        lottery->drawn = action;
    }
}

static void enter_each(Lottery *lottery, ActionKind kind, int count)
{
    for (int index = 0; index < count; index++) {
        enter(lottery, action_of(kind, index));
    }
}

bool random_next(Rng *rng, const Game *game, const Content *content, Action *action)
{
    Lottery lottery = {game, content, rng};
    enter_each(&lottery, ACTION_WALK, DIRECTION_COUNT);
    enter_each(&lottery, ACTION_DRAFT, DIRECTION_COUNT);
    enter_each(&lottery, ACTION_UNLOCK, DIRECTION_COUNT);
    enter_each(&lottery, ACTION_BREAK, DIRECTION_COUNT);
    enter_each(&lottery, ACTION_OPEN, SLOT_COUNT);
    enter_each(&lottery, ACTION_TAKE, SLOT_COUNT);
    enter_each(&lottery, ACTION_CHOOSE, OFFERS_MAX);
    enter_each(&lottery, ACTION_TURN, OFFERS_MAX);
    enter_each(&lottery, ACTION_REDRAW, 1);
    enter_each(&lottery, ACTION_SHOP, 1);
    enter_each(&lottery, ACTION_BUY, STOCK_MAX);
    enter_each(&lottery, ACTION_LEAVE, 1);
    enter_each(&lottery, ACTION_TOUCH, 1);
    enter_each(&lottery, ACTION_REPLY, game_mode(game) == MODE_TALK ? CHOICES_MAX : 0);
    for (Direction side = NORTH; game_mode(game) == MODE_REALM && side < DIRECTION_COUNT; side++) {
        enter(&lottery, action_move(maze_step(side)));
    }
    for (int i = 0; i < game->held_count; i++) {
        enter(&lottery, action_of(ACTION_USE, game->held[i].item));
    }
    *action = lottery.drawn;
    return lottery.tickets > 0;
}
