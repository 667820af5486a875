/* A room's effects at a glance: a medallion for each thing that it gives, takes, holds or sells. They are
 * read from the effects themselves, and the card's words have the terms. */
#pragma once

#include "meanderley/game.h"
#include "ui/theme.h"

enum { TOKENS_MAX = 4 };

typedef struct Token {
    const char *icon;
    int sign;    /* 1 for a gain, -1 for a loss, 0 for what merely lies there or is at stake */
    int amount;  /* 0 unless it is certain */
    bool prompt; /* all of it is given or taken on walking in */
    bool nil;    /* and here it would come to nothing */
} Token;

typedef struct Tokens {
    Token items[TOKENS_MAX];
    int count;
} Tokens;

Tokens tokens_of_room(const Content *content, const RoomDef *room);
/* The same for an offer of the open draft, with what it would give or take at this very door, unless chance
 * has a say. It plays a copy of the game, so ask once an action and not once a frame. */
Tokens tokens_of_offer(const Game *game, const Content *content, int index);
/* In a centred row. */
void tokens_draw(Ui *ui, const Tokens *tokens, Rect rect);

/* An icon in a brass rim, as large as fits. */
void medallion_draw(Ui *ui, const char *icon, Rect rect);

static inline const char *item_icon(const ItemDef *item)
{
    return item->icon ? item->icon : "bag";
}
