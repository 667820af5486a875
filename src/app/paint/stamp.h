/* Prints a drawing on the easel, as often and wherever its layer asks. */
#pragma once

#include "paint/easel.h"

void easel_art(Easel *easel, const TextureLayer *layer, Faults *faults);
