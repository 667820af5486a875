/* How a texture and its layers are read. */
#pragma once

#include "meanderley/texture.h"

extern const Schema texture_schema;
extern const Schema texture_layer_schema;

void texture_link(Content *content, void *definition, Faults *faults);
