/* How a bot that can see only its own cell gets back to life. */
#include "bot/careful.h"
#include "meanderley/talk.h"

/* A conversation's last choice is its leave-taking. */
static Action take_leave(const Game *game, const Content *content)
{
    int reply = MAX(talk_line(game, content)->reply_count - 1, 0);
    while (game_check(game, content, action_of(ACTION_REPLY, reply)) != REFUSAL_NONE) {
        reply--;
    }
    return action_of(ACTION_REPLY, reply);
}

/* With a hand on the right-hand rail it passes every exit, and it takes the one that loses no ground. */
static Action follow_rail(Direction *heading, const Maze *maze, MazeSpot at)
{
    const Sides open = maze_cell(maze, at).open;
    const Sides ways = maze_exit_at(maze, at) == DESTINATION_SAME_ROOM ? maze_ways(maze, at) & ~open : open;
    *heading = direction_turned(*heading, 1);
    while (!sides_has(ways, *heading)) {
        *heading = direction_turned(*heading, -1);
    }
    return action_move(maze_step(*heading));
}

bool afterlife_next(Careful *careful, const Game *game, Action *action)
{
    const Content *content = careful->outlook.content;
    if (game_mode(game) == MODE_TALK) {
        *action = take_leave(game, content);
        return true;
    }
    if (game_mode(game) == MODE_REALM) {
        careful->expected = NO_PLACE;
        *action = follow_rail(&careful->maze_heading, &game->soul.maze, game->soul.walk.at);
        return true;
    }
    *action = action_of(ACTION_TOUCH, 0);
    return game_check(game, content, *action) == REFUSAL_NONE;
}
