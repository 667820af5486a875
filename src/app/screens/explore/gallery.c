/* The paintings that the player has finished, as they hang in a room's frames. */
#include "screens/explore/explore_state.h"

#include "gfx/mipmaps.h"
#include "puzzles/mondrian/mondrian_art.h"
#include "puzzles/mondrian/mondrian_view.h"

enum { HUNG_CELL = 24, BUTTON_WIDTH = 160 };

void gallery_update(Gallery *gallery, const App *app, GLuint pictures[HUNG_MAX])
{
    const Puzzles *puzzles = &session_game(app->session)->puzzles;
    if (gallery->painted != puzzles->paintings && !app->blind) {
        gallery->painted = puzzles->paintings;
        for (int i = 0; i < puzzles->hung_count; i++) {
            Image image = mondrian_portrait(&puzzles->hung[i], HUNG_CELL);
            /* Made before the old one goes, so that its name differs and the change is noticed. */
            const Texture fresh = mipmaps_texture(&image, false);
            texture_free(&gallery->pictures[i]);
            gallery->pictures[i] = fresh;
            image_free(&image);
        }
    }
    for (int i = 0; i < HUNG_MAX; i++) {
        pictures[i] = gallery->pictures[i].name;
    }
}

void gallery_offer_copy(const Explore *explore, App *app)
{
    Ui *ui = &app->ui;
    const Puzzles *puzzles = &session_game(app->session)->puzzles;
    const int hook = explore->gallery.admired;
    if (!explore->visit.inspecting || hook < 1 || hook > puzzles->hung_count) {
        return;
    }
    const Rect place = {THEME_GAP, (ui->bounds.height - THEME_ROW) / 2, BUTTON_WIDTH, THEME_ROW};
    if (ui_button(ui, "mondrian.keep", place, (Button){ui_text(ui, "mondrian.keep"), .primary = true})) {
        app_notify(app, mondrian_keep(ui, &puzzles->hung[hook - 1], app->home));
    }
}

void gallery_free(Gallery *gallery)
{
    for (int i = 0; i < HUNG_MAX; i++) {
        texture_free(&gallery->pictures[i]);
    }
}
