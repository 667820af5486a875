/* The player's choices, kept in settings.json in the home. Rules never read them. */
#pragma once

#include "platform/bindings.h"

enum { TEXT_SIZE_MIN = 75, TEXT_SIZE_MAX = 200, LOOK_SPEED_MIN = 25, LOOK_SPEED_MAX = 300 };

typedef struct Settings {
    int text_size, look_speed, volume; /* percentages */
    bool full_screen;
    bool instant_animations;
    Bindings bindings;
} Settings;

Settings settings_default(void);

/* Leaves `settings` alone if there is no such file, or if it has faults, which makes the result false. */
bool settings_read(Settings *settings, const char *path, Faults *faults);

/* JSON as a heap string. */
char *settings_write(const Settings *settings);
