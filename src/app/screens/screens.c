#include "screens/screen.h"

#include <stdlib.h>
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

/* These have nothing to show without a file that is being edited. */
static const Screen *const editors_screens[] = {&edit_screen, &edit_gallery_screen, &edit_details_screen,
                                                &edit_question_screen, NULL};

const Screen *screen_at(int index)
{
    return screens[index];
}

static const Screen *find_in(const Screen *const *table, const char *name)
{
    while (*table && strcmp((*table)->name, name) != 0) {
        table++;
    }
    return *table;
}

const Screen *screen_find(const char *name)
{
    const Screen *screen = find_in(screens, name);
    return screen ? screen : find_in(editors_screens, name);
}

void screen_free(void *self, App *app)
{
    (void)app;
    free(self);
}
