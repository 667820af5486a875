#include "screens/screen.h"

#include <stddef.h>
#include <string.h>

static const Screen *const screens[] = {
    /* Round the game. */
    &title_screen,
    &new_game_screen,
    &saves_screen,
    &almanac_screen,
    &pause_screen,
    &ending_screen,
    &threshold_screen,
    &flashback_screen,
    &credits_screen,

    /* In the house. */
    &explore_screen,
    &lock_screen,
    &tasks_screen,
    &talk_screen,
    &realm_screen,

    /* Plans and papers. */
    &map_screen,
    &draft_screen,
    &pool_screen,
    &shop_screen,
    &bag_screen,
    &folder_screen,
    &pin_screen,

    /* Puzzles. */
    &parlour_screen,
    &puzzle_screen,
    &puzzle_menu_screen,

    /* Over anything. */
    &settings_screen,
    &help_screen,
    &notice_screen,

    NULL,
};

const Screen *screen_at(int index)
{
    return screens[index];
}

const Screen *screen_find(const char *name)
{
    int index = 0;
    while (screens[index] && strcmp(screens[index]->name, name) != 0) {
        index++;
    }
    return screens[index];
}
