/* A room as an architect would draw it, north up: the one symbol of the map, the minimap and the cards. It is
 * designed for cells of 96, 48 and 24 units, and gives up detail as it shrinks. */
#pragma once

#include "meanderley/house.h"
#include "ui/theme.h"

enum { SYMBOL_LARGE = 96, SYMBOL_MEDIUM = 48, SYMBOL_SMALL = 24 };

typedef enum Lettering {
    LETTERING_FULL,  /* glyph, name and info, as far as there is room */
    LETTERING_ABOVE, /* the middle is left clear, for the player's arrow */
    LETTERING_NONE
} Lettering;

typedef struct RoomSymbol {
    const RoomDef *room;
    Placement placement;
    DoorState doors[DIRECTION_COUNT]; /* by the compass */
    Lettering lettering;
    Point centre; /* of the whole room, square or long */
    float cell;
    bool signed_below; /* a sign lies where its info would be */
} RoomSymbol;

Colour category_colour(Category category);
/* Its glyph on a disc of its colour, filling `rect`. */
void category_draw_badge(Ui *ui, Category category, Rect rect);

/* These leave `centre` and `cell` to the caller. */
RoomSymbol room_symbol_of_place(const Game *game, const Content *content, Place place);
RoomSymbol room_symbol_of_offer(const Game *game, const Content *content, Offer offer);
/* A room that lies nowhere yet, as if entered from the south. */
RoomSymbol room_symbol_of_type(const RoomDef *room);

Rect room_symbol_rect(const RoomSymbol *symbol);
/* The middle of the cell that has the door to `side`, and the middle of that door's outer edge. */
Point room_symbol_door_cell(const RoomSymbol *symbol, Direction side);
Point room_symbol_door(const RoomSymbol *symbol, Direction side);

void room_symbol_draw(Ui *ui, const RoomSymbol *symbol);

/* The same in two parts. Door signs reach past the walls, so a plan draws every body before any of them. */
void room_symbol_draw_body(Ui *ui, const RoomSymbol *symbol);
void room_symbol_draw_door_signs(Ui *ui, const RoomSymbol *symbol);

static inline Point point_towards(Point from, Direction direction, float distance)
{
    return (Point){from.x + direction_dx(direction) * distance, from.y + direction_dy(direction) * distance};
}
