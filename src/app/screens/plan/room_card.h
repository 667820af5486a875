/* A room on a cream card: its plan, its name and what it does, with a few remarks and a title block. */
#pragma once

#include "screens/plan/room_symbol.h"
#include "screens/plan/signs.h"
#include "screens/plan/tokens.h"

enum { CARD_MAX_REMARKS = 3 };

typedef struct Remark {
    const char *icon;
    const char *words;
    bool warning;
    bool tinted; /* the icon is a white glyph, and takes the colour of the words */
} Remark;

typedef struct RoomCard {
    RoomSymbol symbol;        /* the card places and sizes it */
    Place place;              /* that it has in the house, or would have */
    const Texture *furniture; /* in the room's own frame, or NULL */
    bool has_visitor;         /* the player stands outside the door at `entry` */
    Direction entry;
    Sides nearer[SIGN_TARGET + 1]; /* the doors that lead towards a mark, and towards the target */
    bool dead_end;
    Tokens tokens;
    const char *objection;            /* why it cannot be chosen, or NULL */
    Remark remarks[CARD_MAX_REMARKS]; /* only an upright card has room for them */
    int remark_count;
    Remark price; /* in the title block */
} RoomCard;

/* Covers `rect`. A card much wider than it is tall has its plan at the left. */
void room_card_draw(Ui *ui, const RoomCard *card, Rect rect);

/* One line: the icon, then the words. */
void remark_draw(Ui *ui, Remark remark, Rect rect, TextStyle style);
