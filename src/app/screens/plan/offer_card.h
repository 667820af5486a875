/* What an offer would mean: its card, and its preview on the plan. */
#pragma once

#include "screens/app.h"
#include "screens/plan/plan.h"
#include "screens/plan/room_card.h"

/* In MODE_DRAFT or MODE_PLANS. Its tokens are left to the caller, who can keep them. */
RoomCard offer_card(App *app, int index);

/* The plan round the drafted door, with every offer in view. */
Plan offer_plan(App *app, Rect area);
/* The same plan, on which a goal that is halfway round lies the way that the doors of `offer` lead. */
Plan offer_plan_leaning(Plan plan, Offer offer);
/* The offer on that plan, with a trail from its best door towards each goal. `opacity` fades it in. */
void offer_draw_preview(Ui *ui, const Plan *plan, Offer offer, float opacity);

/* How many cells would lie between the offer and a goal: 0 if it stands there, otherwise by the best of its
 * doors that lead anywhere, which is put in `door`. NO_WAY if it has none. */
enum { NO_WAY = -1 };
int offer_distance(const TorusMap *map, Placement placement, Cell goal, Direction *door);

/* A line for each goal, telling whether the offer leads nearer. */
void offer_draw_bearings(Ui *ui, const Plan *plan, Offer offer, Rect rect);
