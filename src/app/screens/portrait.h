/* A speaker's picture in its brass frame. */
#pragma once

#include "scene/texture_store.h"
#include "ui/theme.h"

#define PORTRAIT_ASPECT 0.8F

/* The frame stays dark until the texture is painted, and for NO_REF. */
void portrait_draw(Ui *ui, TextureStore *store, Ref texture, Rect rect);
