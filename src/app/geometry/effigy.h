/* A prop as it is seen in the Realm: untextured, and lit without shadows by its own lamps and the fractal's
 * glow. */
#pragma once

#include "geometry/mesh.h"
#include "meanderley/content.h"
#include "meanderley/direction.h"

/* `sides` set its variables north to west, and `amount` its parameter of that name. It takes a few
 * milliseconds. With faults, if the prop cannot be built, the mesh is empty. */
Mesh effigy_build(const Content *content, Ref prop, Sides sides, int amount, Faults *faults);
