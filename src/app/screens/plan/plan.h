/* The house drawn on blueprint, north up and wrapping round: for the map, the minimap and a draft's preview.
 */
#pragma once

#include "screens/plan/room_symbol.h"

typedef struct Plan {
    const Game *game;
    const Content *content;
    Rect area;
    float cell;  /* in units */
    Point focus; /* what lies in the middle of `area`, in cells; whole numbers are the middles of cells */
    Point lean;  /* a small step that settles which way a cell lies when it is just halfway round */
    bool glance; /* of the flags on rooms, only that for pieces is shown */
} Plan;

/* Centred on the player. */
Plan plan_of(const Game *game, const Content *content, Rect area, float cell);

/* The part of the area that the estate covers. Where the estate has an even side, the row of cells halfway
 * round lies at both edges, since either way leads there. */
Rect plan_field(const Plan *plan);

/* Where a cell's middle lies, the short way round from the focus. */
Point plan_point(const Plan *plan, Cell cell);
/* The room under a point, or NO_PLACE. */
Place plan_place_at(const Plan *plan, Point point);

/* Puts a symbol where its placement lies on this plan. */
RoomSymbol plan_lay(const Plan *plan, RoomSymbol symbol);
RoomSymbol plan_symbol(const Plan *plan, Place place);

/* All that changes only with the game: paper, grid, rooms, marks and flags. It covers the area, and is for a
 * Layer. */
void plan_draw_house(Ui *ui, const Plan *plan);

void plan_draw_route(Ui *ui, const Plan *plan, const Route *route);
/* `bearing` is in radians, clockwise from north. */
void plan_draw_player(Ui *ui, const Plan *plan, float bearing);
/* Arrows at the edge of the area to the goals that lie outside it, with their distances from a room. Returns
 * a corner of their line that they leave free. */
Point plan_draw_pointers(Ui *ui, const Plan *plan, Placement from);
/* Small discs in their place, for a small plan. */
void plan_draw_far_goals(Ui *ui, const Plan *plan);
/* The line on which the arrows stand. */
Rect plan_pointer_rim(const Plan *plan);
/* Where the line from the middle of `rim` towards a `goal` outside it meets it. */
Point plan_rim_point(Rect rim, Point goal);

static inline float direction_bearing(Direction direction)
{
    return (float)direction * 1.5707964F;
}
