/* Where to stand for a close look at a detail or a fixture. */
#pragma once

#include "geometry/room_model.h"
#include "gfx/camera.h"

/* In the room's own frame. The eye comes in past whatever would hide a feature's face. */
Camera close_up_of(const RoomModel *model, const Feature *feature, float aspect);
