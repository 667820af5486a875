/* What a dead end at the open draft would leave the player to fall back on. */
#pragma once

#include "screens/app.h"

/* Of the other undrafted doors that the player can walk to. */
typedef struct DoorSurvey {
    int count, locked;
    int nearest; /* in steps, if there is one */
} DoorSurvey;

/* It searches the house for each room that has such a door. */
DoorSurvey door_survey(const Game *game);

/* The same in words, after whatever sways this door. */
const char *door_survey_words(App *app);
