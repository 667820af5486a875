/* A speaker's picture in its brass frame. */
#pragma once

#include "screens/print.h"

#define PORTRAIT_ASPECT 0.8F

/* The frame stays dark until the texture is painted, and for NO_REF. */
void portrait_draw(App *app, Print *print, Ref texture, Rect rect);
