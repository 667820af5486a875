/* The clues, locks and stations in a room: their pictures, their labels, and using them. */
#include "screens/explore/explore_state.h"

#include "gfx/mipmaps.h"
#include "puzzles/locks/lock_art.h"
#include "screens/mystery/mystery_pages.h"
#include "screens/plan/tokens.h"

#include <stdlib.h>

enum { PICTURES_KEPT = 2, POINTER_SIDE = 44 };

#define PICTURE_SHARE 0.85F /* of the window's height, which is about what it takes in a close-up */

static const StepDef *step_of(const App *app, Exhibit exhibit)
{
    return &content_task(app->content, exhibit.owner)->steps[exhibit.part];
}

/* A station's screen, once it has all that it waits for. */
static void draw_screen(App *app, Exhibit exhibit, Rect rect)
{
    Ui *ui = &app->ui;
    const Colour phosphor = THEME_RGB(0x9cf4b0);
    const bool done = task_step_is_done(session_game(app->session), exhibit.owner, exhibit.part);
    const StepDef *step = step_of(app, exhibit);
    canvas_fill(ui->canvas, rect, THEME_RGB(0x0c2c20));
    canvas_glow(ui->canvas, rect_centre(rect), rect.width * 0.6F, colour_faded(phosphor, 0.3F));
    Rect area = rect_inset(rect, rect.width / 14, rect.height / 14);
    TextStyle style = {FACE_LABEL_BOLD, rect.height / 9, phosphor, ALIGN_CENTRE};
    text_draw(ui->canvas, step->name, rect_cut_top(&area, rect.height / 6), style);
    canvas_fill(ui->canvas, rect_cut_top(&area, rect.height / 90), phosphor);
    text_draw_within(ui->canvas, done ? step->done : step->label, area, style);
}

static void draw_exhibit(App *app, Exhibit exhibit, Rect rect)
{
    const Game *game = session_game(app->session);
    if (exhibit.kind == EXHIBIT_STEP) {
        draw_screen(app, exhibit, rect);
    } else if (exhibit.kind == EXHIBIT_CLUE) {
        recipe_draw(app, (Recipe){exhibit.owner, (uint8_t)exhibit.part}, rect);
    } else {
        const RiddleKind kind = content_lock(app->content, exhibit.owner)->riddle;
        const Riddle riddle = mystery_riddle(game, app->content, exhibit.owner);
        Works works = works_new(kind, &riddle, lock_setting_left(app, exhibit.owner));
        works_update(&works, &app->ui, rect);
    }
}

/* By way of an image, since a layer has no mipmaps. */
static Texture paint(App *app, Exhibit exhibit, float aspect)
{
    const float height = roundf(app->ui.bounds.height * PICTURE_SHARE);
    const Rect rect = {0, 0, roundf(height * aspect), height};
    Layer layer = {.opaque = true};
    Texture texture = {0};
    if (canvas_layer_begin(app->canvas, &layer, rect, 1)) {
        draw_exhibit(app, exhibit, rect);
        canvas_layer_end(app->canvas);
        Image image = target_read(&layer.target);
        texture = mipmaps_texture(&image, false);
        image_free(&image);
    }
    layer_free(&layer);
    return texture;
}

GLuint exhibits_picture(void *context, Exhibit exhibit, float aspect)
{
    Exhibits *exhibits = context;
    const Game *game = session_game(exhibits->app->session);
    const uint32_t state = exhibit.kind == EXHIBIT_STEP ? task_step_is_done(game, exhibit.owner, exhibit.part)
                           : exhibit.kind == EXHIBIT_LOCK ? game->casebook.locks[exhibit.owner].tried
                                                          : 0;
    const uint64_t key = hash_mix(
        hash_mix(hash_mix(game->seed, exhibit.kind), (uint64_t)exhibit.owner << 8 | (unsigned)exhibit.part),
        state);
    for (int index = 0; index < exhibits->pictures.count; index++) {
        if (exhibits->pictures.items[index].key == key) {
            exhibits->pictures.items[index].wanted = true;
            return exhibits->pictures.items[index].texture.name;
        }
    }
    const Texture texture = exhibits->app->blind ? (Texture){0} : paint(exhibits->app, exhibit, aspect);
    if (texture.name) {
        LIST_PUSH(exhibits->pictures, (ExhibitPicture){key, texture, true});
    }
    return texture.name;
}

void exhibits_sweep(Exhibits *exhibits)
{
    const bool crowded = exhibits->pictures.count > PICTURES_KEPT;
    for (int index = exhibits->pictures.count - 1; index >= 0; index--) {
        ExhibitPicture *picture = &exhibits->pictures.items[index];
        if (crowded && !picture->wanted) {
            texture_free(&picture->texture);
            *picture = exhibits->pictures.items[--exhibits->pictures.count];
        }
        picture->wanted = false;
    }
}

void exhibits_free(Exhibits *exhibits)
{
    for (int index = 0; index < exhibits->pictures.count; index++) {
        texture_free(&exhibits->pictures.items[index].texture);
    }
    free(exhibits->pictures.items);
}

/* A lock is only walked up to: its own screen does the trying. */
Deed exhibits_deed(const App *app, Nook nook)
{
    const Game *game = session_game(app->session);
    const Exhibit exhibit = mystery_exhibit(game, game->at, nook, app->content);
    if (exhibit.kind == EXHIBIT_LOCK) {
        return (Deed){!game->casebook.locks[exhibit.owner].open, action_of(ACTION_TRY, exhibit.owner),
                      .exhibit = exhibit};
    }
    const Action action = action_of(exhibit.kind == EXHIBIT_STEP ? ACTION_WORK : ACTION_STUDY, nook);
    const Refusal refusal = session_check(app->session, action);
    return refusal == REFUSAL_DONE_ALREADY ? (Deed){.exhibit = exhibit}
                                           : (Deed){true, action, refusal, exhibit};
}

const char *exhibits_label(App *app, Deed deed)
{
    Ui *ui = &app->ui;
    const Exhibit exhibit = deed.exhibit;
    if (exhibit.kind == EXHIBIT_STEP) {
        const StepDef *step = step_of(app, exhibit);
        return ui_printf(ui, "%s\n%s", step->name,
                         !deed.acts                          ? ui_text(ui, "exhibit.done")
                         : deed.refusal == REFUSAL_NOT_READY ? step->waiting
                                                             : step->label);
    }
    const LockDef *lock = content_lock(app->content, exhibit.owner);
    if (exhibit.kind == EXHIBIT_LOCK) {
        return ui_printf(ui, "%s\n%s", lock->name, ui_text(ui, deed.acts ? "exhibit.work" : "exhibit.open"));
    }
    return ui_printf(ui, "%s\n%s", lock->clues[exhibit.part].name,
                     ui_text(ui, deed.acts ? "exhibit.study" : "exhibit.studied"));
}

bool exhibits_use(Explore *explore, App *app, Deed deed)
{
    const Exhibit exhibit = deed.exhibit;
    if (!deed.acts) {
        return true;
    }
    if (exhibit.kind == EXHIBIT_LOCK) {
        explore->exhibits.lock_wanted = explore->lingering = true;
        return true;
    }
    return app_act(app, deed.action,
                   deed.refusal == REFUSAL_NOT_READY ? step_of(app, exhibit)->waiting : NULL);
}

static const char *filing_words(App *app, Exhibit clue)
{
    const LockDef *lock = content_lock(app->content, clue.owner);
    return UI_FORMAT(&app->ui, "exhibit.filed", {"lock", lock->name}, {"all", .number = lock->clue_count},
                     {"count", .number = mystery_count_studied(session_game(app->session), clue.owner)});
}

/* Steps are too dear to walk back for what merely hung behind the door, so the edge of the view points it
 * out. */
static void point_out(Explore *explore, App *app, Nook nook, const Thing *thing)
{
    Ui *ui = &app->ui;
    const Deed deed = exhibits_deed(app, nook);
    Point point;
    if (!deed.acts || deed.refusal != REFUSAL_NONE ||
        (look_project(explore, app, thing->aim, &point) && rect_contains(ui->bounds, point))) {
        return;
    }
    const Camera camera = explore->visit.rig.camera;
    const float side = camera_aimed_at(camera, thing->aim).yaw > camera.yaw ? -1 : 1;
    const Point at = {ui->bounds.width / 2 + side * (ui->bounds.width / 2 - POINTER_SIDE),
                      ui->bounds.height / 2 + (nook - 0.5F) * (POINTER_SIDE + 6)};
    const Rect rect = rect_around(at, POINTER_SIDE, POINTER_SIDE);
    const Point arrow[] = {
        {at.x + side * 24, at.y - 10}, {at.x + side * 36, at.y}, {at.x + side * 24, at.y + 10}};
    canvas_polygon(ui->canvas, arrow, COUNT_OF(arrow), THEME_BRASS_LIGHT);
    canvas_outline(ui->canvas, arrow, COUNT_OF(arrow), 1.5F, THEME_INK);
    medallion_draw(ui,
                   deed.exhibit.kind == EXHIBIT_STEP ? content_task(app->content, deed.exhibit.owner)->icon
                                                     : content_lock(app->content, deed.exhibit.owner)->seal,
                   rect);
    if (ui_hotspot(ui, ui_printf(ui, "exhibit.pointer.%s", nook_names[nook]), rect,
                   (HotspotSpec){.tip = ui_text(ui, "exhibit.pointer"), .pointer_only = true})
            .activated) {
        look_towards(explore, app, thing);
    }
}

/* Zooming in on a clue by hand studies it, as a click does. */
static void study_if_zoomed(Explore *explore, App *app, Nook nook, const Thing *thing)
{
    const Rect middle = rect_inset(app->ui.bounds, app->ui.bounds.width / 3, app->ui.bounds.height / 4);
    Point point;
    if (explore->visit.rig.camera.field < explore->visit.field / 2 && thing->in_sight &&
        look_project(explore, app, thing->aim, &point) && rect_contains(middle, point) &&
        session_act(app->session, action_of(ACTION_STUDY, nook)) == REFUSAL_NONE) {
        app_notify(app, filing_words(app, exhibits_deed(app, nook).exhibit));
    }
}

void exhibits_notice(Explore *explore, App *app)
{
    for (Nook nook = 0; nook < NOOK_COUNT && !explore->visit.walking && !explore->visit.inspecting; nook++) {
        const Thing *thing =
            things_find(&explore->things, ui_printf(&app->ui, "fixture.%s", nook_names[nook]));
        if (thing) {
            point_out(explore, app, nook, thing);
            study_if_zoomed(explore, app, nook, thing);
        }
    }
}

void exhibits_draw_card(Ui *ui, const char *name, const char *words)
{
    const float width = fmaxf((ui->bounds.width - ui->bounds.height) / 2 - 2 * THEME_GAP, 130);
    const Rect card = {THEME_GAP, ui->bounds.height * 0.45F, width, fminf(190, ui->bounds.height * 0.36F)};
    Rect area = rect_inset(card, 12, 8);
    theme_panel(ui, card, SURFACE_NIGHT);
    text_draw_within(ui->canvas, name, rect_cut_top(&area, area.height * 0.3F),
                     (TextStyle){FACE_TITLE, 23, THEME_BRASS_LIGHT, ALIGN_CENTRE});
    text_draw_within(ui->canvas, words, area, (TextStyle){FACE_BOOK, 19, THEME_PAPER, ALIGN_CENTRE});
}

void exhibits_update(Explore *explore, App *app)
{
    Exhibits *exhibits = &explore->exhibits;
    const Exhibit exhibit = exhibits->regarded;
    if (exhibits->lock_wanted && !explore->lingering) {
        exhibits->lock_wanted = false;
        explore->at_fixture = true;
        app_push(app, "lock", content_id(app->content, KIND_LOCK, exhibit.owner));
    }
    if (!explore->visit.inspecting || app->covered) {
        return;
    }
    if (exhibit.kind == EXHIBIT_CLUE) {
        exhibits_draw_card(&app->ui, content_lock(app->content, exhibit.owner)->clues[exhibit.part].name,
                           filing_words(app, exhibit));
    } else if (exhibit.kind == EXHIBIT_STEP) {
        exhibits_draw_card(&app->ui, step_of(app, exhibit)->name, step_of(app, exhibit)->done);
    }
}
