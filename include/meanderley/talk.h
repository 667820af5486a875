/* Questions about conversations in a game. ACTION_TALK opens one, and ACTION_REPLY carries it on. */
#pragma once

#include "meanderley/game.h"

/* These need MODE_TALK. */
static inline const DialogueDef *talk_dialogue(const Game *game, const Content *content)
{
    return content_dialogue(content, game->talk.dialogue);
}

static inline const Line *talk_line(const Game *game, const Content *content)
{
    return &talk_dialogue(game, content)->lines[game->talk.line];
}

/* The open line's `text` or `aside`, with its blanks filled, kept in `arena`. */
const char *talk_words(Arena *arena, const Game *game, const Content *content, const char *words);

/* How often a flag has been raised since it was last cleared. */
int talk_flag(const Game *game, const char *name);
