/* What rooms and items are worth to the player as things stand, in hundredths of a step. It goes by their
 * effects, as a player goes by their cards, and never by their ids. */
#pragma once

#include "bot/tastes.h"
#include "meanderley/house.h"

/* What an effect's filters mean for the pool as a whole. */
typedef struct EffectLore {
    int other_share, rooms_share; /* the percentage of offers that pass */
    int merit;                    /* how much better than usual the rooms that it acts on are */
} EffectLore;

/* What a seasoned player knows of an estate before a game begins. */
typedef struct Lore {
    const EstateDef *estate;
    EffectLore (*rooms)[EFFECTS_MAX];
    EffectLore (*items)[EFFECTS_MAX];
    int *merits; /* of each room, against the usual offer */
} Lore;

void lore_learn(Lore *lore, const Content *content, Ref estate);
void lore_free(Lore *lore);

typedef struct Outlook {
    const Game *game;
    const Content *content;
    const Lore *lore;
    int drafts_left;
    int patience; /* in percent: how much anything but steps still matters */
    int piece;    /* the worth of one */
} Outlook;

/* Of gaining so many, or of losing them if negative. */
int worth_of_purse(const Outlook *outlook, ItemKind kind, int change);
int worth_of_item(const Outlook *outlook, Ref item, int amount);

/* Of using a held tool now. */
int worth_of_using(const Outlook *outlook, Ref tool);

typedef struct RoomWorth {
    int drafted; /* whether or not it is entered */
    int entered;
} RoomWorth;

RoomWorth worth_of_room(const Outlook *outlook, Ref room, Placement placement);

/* Of walking into a room of the house, for what can be seen or expected there. */
int worth_of_visit(const Outlook *outlook, Place place);

/* Of what opening a lock would use up. */
int worth_of_unlocking(const Outlook *outlook);
