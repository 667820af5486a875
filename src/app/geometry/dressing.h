/* A whole scene as a sketch: its furniture, its shell, its doors, its moon and its places to click and stand.
 */
#pragma once

#include "geometry/sketch.h"

/* False, with faults, if the scene cannot be built. Release the sketch either way. */
bool dressing_sketch(Sketch *sketch, const Content *content, RoomPlan plan, Faults *faults);
