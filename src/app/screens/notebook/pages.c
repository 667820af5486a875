#include "screens/notebook/pages.h"

#include "screens/map.h"
#include "screens/mystery/mystery_pages.h"
#include "screens/notebook/pins.h"
#include "screens/plan/fittings.h"

#include <string.h>

enum { FOOT = 36, MOUNT = 8, ROOMY = 420, THUMBNAIL = 60 };

void page_draw_clue(App *app, Layer *layer, int studied, Rect rect)
{
    /* Lettering has a least size, so a thumbnail is drawn larger and shown reduced. */
    const Rect drawn = rect.width < THUMBNAIL ? (Rect){0, 0, 2 * rect.width, 2 * rect.height} : rect;
    if (canvas_layer_begin(app->canvas, layer, drawn, hash_mix(SECTION_CLUES, studied))) {
        recipe_draw(app, session_game(app->session)->casebook.studied[studied], drawn);
        canvas_layer_end(app->canvas);
    }
    canvas_layer(app->canvas, layer, rect, COLOUR_WHITE);
}

/* A white border, as of a print. Returns the room inside it. */
static Rect draw_mount(Canvas *canvas, Rect rect)
{
    canvas_shadow(canvas, rect_moved(rect, 1, 2), 4, colour_faded(THEME_NIGHT, 0.45F));
    canvas_fill(canvas, rect, THEME_RGB(0xfffaec));
    return rect_inset(rect, MOUNT, MOUNT);
}

static void draw_mount_corners(Canvas *canvas, Rect rect)
{
    for (int corner = 0; corner < 4; corner++) {
        const Point way = {corner & 1 ? -1 : 1, corner & 2 ? -1 : 1};
        const Point at = {rect_centre(rect).x - way.x * (rect.width / 2 + 2),
                          rect_centre(rect).y - way.y * (rect.height / 2 + 2)};
        const Point points[] = {at, {at.x + way.x * 24, at.y}, {at.x, at.y + way.y * 24}};
        canvas_polygon(canvas, points, COUNT_OF(points), THEME_RGB(0x3a2a22));
    }
}

static void update_clue(NotebookPage *page, App *app, const Leaf *leaf, Rect rect)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    const Recipe recipe = game->casebook.studied[leaf->index];
    const LockDef *lock = content_lock(app->content, recipe.lock);
    const bool roomy = rect.height > ROOMY;
    if (roomy) {
        theme_heading(ui, &rect, leaf->title);
        const char *words =
            UI_FORMAT(ui, game->casebook.locks[recipe.lock].open ? "folder.clue.spent" : "folder.clue.of",
                      {"lock", lock->name}, {"count", .number = mystery_count_studied(game, recipe.lock)},
                      {"all", .number = lock->clue_count});
        text_draw(ui->canvas, words, rect_cut_bottom(&rect, 24), theme_text(ui, TEXT_ASIDE, ALIGN_CENTRE));
    }
    text_draw(ui->canvas, whereabouts(app, recipe.place), rect_cut_bottom(&rect, roomy ? 30 : 20),
              (TextStyle){FACE_TITLE, roomy ? 21 : 16, THEME_WAX, ALIGN_CENTRE});
    const Rect print = rect_fitted(rect_inset(rect, 2, 4), 1);
    page_draw_clue(app, &page->picture, leaf->index, draw_mount(ui->canvas, print));
    draw_mount_corners(ui->canvas, print);
}

static bool update_jotting(NotebookPage *page, App *app, const Leaf *leaf, Rect rect)
{
    Ui *ui = &app->ui;
    Annex *annex = session_annex(app->session);
    Jotting *jotting = &annex->jottings[leaf->index];
    Rect foot = rect_cut_bottom(&rect, FOOT);
    rect_cut_bottom(&rect, 6);
    if (ui_text_area(ui, "folder.writing", rect,
                     (TextField){jotting->text, sizeof jotting->text, ui_text(ui, "folder.write_here")})) {
        page->tearing = false;
        session_annex_changed(app->session);
    }
    const Button tear = {ui_text(ui, page->tearing ? "folder.tear.sure" : "folder.tear"),
                         .selected = page->tearing};
    const bool asked = ui_button(ui, "folder.tear", rect_cut_left(&foot, ui_button_width(ui, tear)), tear);
    const bool full = strlen(jotting->text) + sizeof(uint32_t) > JOTTING_BYTES;
    text_draw(ui->canvas, full ? ui_text(ui, "folder.page_full") : leaf->caption, rect_inset(foot, 6, 0),
              theme_text(ui, TEXT_ASIDE, ALIGN_RIGHT));
    if (asked && (page->tearing || jotting->text[0] == '\0')) {
        annex_remove_jotting(annex, leaf->index);
        return false;
    }
    page->tearing |= asked;
    return true;
}

static void draw_surroundings(NotebookPage *page, App *app, Place place, Rect rect)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    const Rect inside = draw_mount(ui->canvas, rect);
    Plan plan = plan_of(game, app->content, inside, inside.height > 280 ? SYMBOL_LARGE : SYMBOL_MEDIUM);
    plan.focus = (Point){game->rooms[place].placement.cell.x, game->rooms[place].placement.cell.y};
    if (canvas_layer_begin(ui->canvas, &page->picture, inside, hash_mix(SECTION_PINS, place))) {
        plan_draw_house(ui, &plan);
        canvas_layer_end(ui->canvas);
    }
    canvas_layer(ui->canvas, &page->picture, inside, COLOUR_WHITE);
    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, inside);
    plan_draw_player(ui, &plan, app->bearing);
    pins_draw(app, &plan);
    canvas_restore(ui->canvas);
    draw_mount_corners(ui->canvas, rect);
    theme_set_surface(ui, SURFACE_PAPER);
}

static bool update_pin(NotebookPage *page, App *app, const Leaf *leaf, Rect rect)
{
    Ui *ui = &app->ui;
    Annex *annex = session_annex(app->session);
    Pin *pin = &annex->pins[leaf->index];
    const size_t length = strlen(pin->label);
    ui_text_field(ui, "folder.label", rect_cut_top(&rect, FOOT + 4),
                  (TextField){pin->label, sizeof pin->label, ui_text(ui, "pin.label")});
    if (strlen(pin->label) != length) {
        session_annex_changed(app->session);
    }
    const Rect foot = rect_cut_bottom(&rect, FOOT);
    draw_surroundings(page, app, pin->place, rect_inset(rect, 2, THEME_GAP));
    const Button walk = {ui_text(ui, "folder.walk"), .tip = leaf->caption,
                         .disabled = action_objection(app, action_of(ACTION_TRAVEL, pin->place))};
    if (ui_button(ui, "folder.walk", rect_column(foot, 0, 2, THEME_GAP), walk)) {
        map_travel(app, pin->place);
    }
    if (ui_button(ui, "folder.unpin", rect_column(foot, 1, 2, THEME_GAP),
                  (Button){ui_text(ui, "pin.remove")})) {
        annex_unpin(annex, pin->place);
        return false;
    }
    return true;
}

bool page_update(NotebookPage *page, App *app, const Leaf *leaf, Rect rect)
{
    switch (leaf->section) {
    case SECTION_CLUES:
        update_clue(page, app, leaf, rect);
        return true;
    case SECTION_JOTTINGS:
        return update_jotting(page, app, leaf, rect);
    case SECTION_PINS:
        return update_pin(page, app, leaf, rect);
    default:
        leaf_read(&app->ui, leaf, rect_inset(rect, rect.width * 0.03F, 0));
        return true;
    }
}
