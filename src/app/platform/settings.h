/* The player's choices, kept in settings.json in the home. Rules never read them. */
#pragma once

#include "platform/bindings.h"

enum { TEXT_SIZE_MIN = 75, TEXT_SIZE_MAX = 200, LOOK_SPEED_MIN = 25, LOOK_SPEED_MAX = 300 };
enum { FIELD_OF_VIEW_MIN = 40, FIELD_OF_VIEW_MAX = 80 };

typedef enum Quality { QUALITY_AUTOMATIC, QUALITY_QUICK, QUALITY_FINE, QUALITY_COUNT } Quality;

/* Indexed by Quality, and ending in NULL. */
extern const char *const quality_names[];

typedef struct Settings {
    int text_size, look_speed;                    /* percentages */
    int volume, effects_volume, interface_volume; /* likewise */
    int music_volume, ambience_volume;
    int field_of_view;               /* degrees from top to bottom */
    int quality;                     /* a Quality */
    int window_width, window_height; /* as it was last left; 0 if it never was */
    bool full_screen;
    bool high_contrast;
    bool invert_look;
    bool reduced_motion; /* the view cuts where it would turn, walk or zoom */
    bool instant_animations;
    bool highlight; /* everything in a room that can be clicked is marked all the time */
    bool relaxed;   /* parlour games are dealt untimed */
    bool strict;    /* the tailor's tools are placed unseen */
    bool patterns;  /* colours that must be told apart carry patterns */
    bool maze_map;  /* the Realm shows a map of where the player has been */
    bool captions;  /* sounds are also put in words */
    Bindings bindings;
} Settings;

Settings settings_default(void);

/* Leaves `settings` alone if there is no such file, or if it has faults, which makes the result false. */
bool settings_read(Settings *settings, const char *path, Faults *faults);

/* JSON as a heap string. */
char *settings_write(const Settings *settings);
