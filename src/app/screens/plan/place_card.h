/* The card of a room in the house: what is left in it, and what the walk there costs. */
#pragma once

#include "screens/app.h"
#include "screens/plan/room_card.h"

RoomCard place_card(App *app, Place place);
