/* A room's effects at a glance: a medallion for each thing that it gives, takes, holds or sells. They are
 * read from the effects themselves, and the card's words have the terms. */
#pragma once

#include "meanderley/estate.h"
#include "ui/theme.h"

enum { TOKENS_MAX = 4 };

typedef struct Token {
    const char *icon;
    int sign;   /* 1 for a gain, -1 for a loss, 0 for what merely lies there or is at stake */
    int amount; /* 0 unless it is certain */
} Token;

typedef struct Tokens {
    Token items[TOKENS_MAX];
    int count;
} Tokens;

Tokens tokens_of_room(const Content *content, const RoomDef *room);
/* In a centred row. */
void tokens_draw(Ui *ui, const Tokens *tokens, Rect rect);

/* An icon in a brass rim, as large as fits. */
void medallion_draw(Ui *ui, const char *icon, Rect rect);

static inline const char *item_icon(const ItemDef *item)
{
    return item->icon ? item->icon : "bag";
}
