/* Paints a texture's definition. Any thread may call this, and the same files give the same pixels. */
#pragma once

#include "meanderley/texture.h"
#include "paint/image.h"

/* Always an image of the definition's size, for the caller to free.
 * A drawing that cannot be used is left out, with a fault. */
Image texture_paint(const Content *content, Ref texture, Faults *faults);

/* The same picture with `fineness` times as many pixels to a side. */
Image texture_paint_finely(const Content *content, Ref texture, float fineness, Faults *faults);

/* Reports what texture_paint would, for every texture, without painting any. */
void texture_check_art(const Content *content, Faults *faults);
