/* What a foe is doing and what it will do, for the label over it and for the map's card. */
#pragma once

#include "meanderley/game.h"
#include "ui/ui.h"

const char *foe_doing_words(Ui *ui, const Content *content, const Foe *foe);
/* That, and on another line the price of its touch, unless it is past doing harm. */
const char *foe_words(Ui *ui, const Content *content, const Foe *foe);
