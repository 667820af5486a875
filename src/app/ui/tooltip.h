/* For what is drawn over a screen once the screen has asked for its tooltip. */
#pragma once

#include "ui/ui.h"

/* If this update's tooltip would cover `rect`, it goes below it instead. */
void tooltip_keep_off(Ui *ui, Rect rect);
