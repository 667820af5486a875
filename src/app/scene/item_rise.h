/* How far what a drawer, a chest, a cover or a hole gives up must float, if it is to be seen. */
#pragma once

#include "geometry/room_model.h"

/* In metres: clear of the rim, and then as little as lets most of the standing places see it. */
float item_rise(const RoomModel *model, int slot);
