/* A room's real furniture seen from above, in ink and a thin wash. It uses no GL, so any thread may draw it.
 */
#pragma once

#include "geometry/mesh.h"
#include "meanderley/content.h"
#include "paint/image.h"

/* Covers the floor from wall to wall in the room's own frame, `width` pixels across, and is clear where
 * nothing stands. As on a real plan, what hangs above head height is left out. */
Image furniture_plan_draw(const Content *content, const Mesh *furniture, bool is_long, int width,
                          Faults *faults);
