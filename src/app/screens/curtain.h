/* What the flashback and the credits share: the pause in the white, the grey that follows, and skipping. */
#pragma once

#include "ui/theme.h"

#define CURTAIN_GREY THEME_RGB(0x22242a)
#define CURTAIN_PAUSE_SECONDS 2.0F
#define CURTAIN_FADE_SECONDS 1.6F

/* A button in the top corner, whose id is its text key; going back does the same. */
bool curtain_is_skipped(Ui *ui, const char *id);
