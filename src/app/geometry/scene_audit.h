/* Finds what loads and yet spoils a room. It builds scenes without lighting them. */
#pragma once

#include "geometry/room_model.h"

/* Reports what blocks a doorway or a standing spot, leaves the room, floats, cannot be seen or is too much.
 */
void scene_audit_plan(const Content *content, RoomPlan plan, Faults *faults);

/* Audits each room as it is drafted and with every wall broken through, each scene that no room uses, and
 * each item's prop. It skips the rooms and scenes that none of `files` has a part in. */
void scene_audit(const Content *content, const char *const *files, int file_count, Faults *faults);
