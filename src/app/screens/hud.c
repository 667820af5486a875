#include "screens/hud.h"

#include "meanderley/house.h"
#include "screens/messages.h"
#include "screens/plan/minimap.h"
#include "screens/plan/tokens.h"
#include "screens/prompts.h"
#include "screens/words.h"

#include <math.h>
#include <stdlib.h>

enum { EDGE = 14, PLATE_HEIGHT = 44, COMPASS_SIZE = 76, STANDING_WIDTH = 236, FEW_STEPS = 10 };

typedef struct Counter {
    ItemKind kind;
    const char *id, *icon;
} Counter;

static const Counter counters[] = {
    {ITEM_STEPS, "hud.steps", "steps"},
    {ITEM_KEYS, "hud.keys", "key"},
    {ITEM_GEMS, "hud.gems", "gem"},
    {ITEM_COINS, "hud.coins", "coin"},
};

struct Hud {
    Messages messages;
    Prompts prompts;
    Minimap minimap;
    Point homes[ITEM_KIND_COUNT];
    Ref note_to_read;
    bool pointer_only;
};

Hud *hud_new(void)
{
    Hud *hud = memory_new(1, sizeof *hud);
    hud->note_to_read = NO_REF;
    return hud;
}

void hud_free(Hud *hud)
{
    messages_free(&hud->messages);
    minimap_free(&hud->minimap);
    free(hud);
}

void hud_react(Hud *hud, App *app, const Event *event)
{
    messages_hear(&hud->messages, app, event);
    prompts_hear(&hud->prompts, event);
    if (event->kind == EVENT_NOTE_FOUND && !session_watching(app->session)) {
        hud->note_to_read = event->item;
    } else if (event->kind == EVENT_GAINED && event->item != NO_REF) {
        /* Three locks have led to it, and its name alone tells nothing. */
        const ItemDef *item = content_item(app->content, event->item);
        if (item->discloses && item->info) {
            app_notify(app, item->info);
        }
    }
}

Point hud_home_of(const Hud *hud, const App *app, Ref item)
{
    return hud->homes[content_item(app->content, item)->kind];
}

static void draw_plate(Ui *ui, Rect rect)
{
    canvas_rounded(ui->canvas, rect, 9, colour_faded(THEME_NIGHT, 0.84F));
    canvas_frame(ui->canvas, rect, 9, 1, colour_faded(THEME_BRASS, 0.6F));
    ui_block(ui, rect);
}

static TextStyle lettering(Face face, float size, Colour colour, Align align)
{
    return (TextStyle){.face = face, .size = size, .colour = colour, .align = align};
}

static void explain(Ui *ui, const char *id, Rect rect, const char *tip)
{
    ui_hotspot(ui, id, rect, (HotspotSpec){.tip = tip, .pointer_only = true, .silent = true});
}

/* The icon swells while the count that it shows is catching up, so a change is seen from across the screen.
 */
static void draw_counter(Ui *ui, const Counter *counter, Rect cell, int count)
{
    const float swell = fminf(fabsf(ui_tween(ui, counter->id, count, 0.35F) - count), 1) * 5;
    const bool low = counter->kind == ITEM_STEPS && count <= FEW_STEPS;
    explain(ui, counter->id, cell, ui_text(ui, counter->id));
    canvas_icon(ui->canvas, counter->icon, rect_inset(rect_cut_left(&cell, 30), 1 - roundf(swell), 0),
                COLOUR_WHITE);
    text_draw(ui->canvas, ui_printf(ui, low ? "%d!" : "%d", count), rect_moved(cell, 4, 0),
              lettering(FACE_LABEL_BOLD, 22, low ? THEME_CORAL : THEME_PAPER, ALIGN_LEFT));
}

static void update_purse(Hud *hud, Ui *ui, const Game *game, Rect *row)
{
    enum { CELL_WIDTH = 70 };
    Rect plate = rect_cut_left(row, COUNT_OF(counters) * CELL_WIDTH + 12);
    draw_plate(ui, plate);
    rect_cut_left(&plate, 10);
    for (int i = 0; i < COUNT_OF(counters); i++) {
        const Rect cell = rect_cut_left(&plate, CELL_WIDTH);
        hud->homes[counters[i].kind] = (Point){cell.x + 15, rect_centre(cell).y};
        draw_counter(ui, &counters[i], rect_inset(cell, 0, 4), game->purse[counters[i].kind]);
    }
    hud->homes[ITEM_FOOD] = hud->homes[ITEM_STEPS];
}

static void draw_stack(Ui *ui, const char *icon, int count, Rect cell)
{
    canvas_icon(ui->canvas, icon, rect_inset(cell, 4, 4), COLOUR_WHITE);
    if (count > 1) {
        TextStyle style = lettering(FACE_LABEL_BOLD, 14, COLOUR_WHITE, ALIGN_RIGHT);
        style.shadow = true;
        text_draw(ui->canvas, ui_printf(ui, "%d", count),
                  (Rect){cell.x, cell.y + cell.height - 17, cell.width - 3, 16}, style);
    }
}

static void update_bindings(Ui *ui, int bindings, Rect *row)
{
    if (bindings > 0 && row->width >= row->height) {
        const Rect cell = rect_cut_left(row, row->height);
        rect_cut_left(row, 4);
        draw_plate(ui, cell);
        explain(ui, "hud.bound", cell, UI_FORMAT(ui, "hud.bound", {"count", .number = bindings}));
        draw_stack(ui, "menhir", bindings, cell);
    }
}

/* The Jigsaw Key and the tools, in a row; the bag shows any that do not fit. */
static void update_held(Hud *hud, App *app, const Game *game, Rect row)
{
    Ui *ui = &app->ui;
    update_bindings(ui, game->soul.bindings, &row);
    for (int i = 0; i < game->held_count && row.width >= row.height; i++) {
        const Held *held = &game->held[i];
        const ItemDef *item = content_item(app->content, held->item);
        if (held->count == 0 || item->kind == ITEM_NOTE || item->kind == ITEM_PLAN) {
            continue;
        }
        const Rect cell = rect_cut_left(&row, row.height);
        rect_cut_left(&row, 4);
        draw_plate(ui, cell);
        const char *tip = item->info ? ui_printf(ui, "%s\n%s", item->name, item->info) : item->name;
        const Hotspot spot = ui_hotspot(ui, ui_printf(ui, "hud.held.%s", item->id), cell,
                                        (HotspotSpec){.tip = tip, .pointer_only = true});
        draw_stack(ui, item_icon(item), held->count, cell);
        if (spot.activated) {
            app_push(app, "bag", NULL);
        }
    }
    hud->homes[ITEM_TOOL] = hud->homes[ITEM_TOKEN] = hud->homes[ITEM_JIGSAW_KEY] =
        (Point){row.x + 18, rect_centre(row).y};
}

static void draw_room_name(Ui *ui, const RoomDef *room, Rect area)
{
    const TextStyle name_style = lettering(FACE_TITLE, 22, THEME_PAPER, ALIGN_CENTRE);
    const float width = text_width(ui->canvas, room->name, name_style) + 70;
    Rect plate = rect_centred(area, width, PLATE_HEIGHT);
    draw_plate(ui, plate);
    const char *category = category_words(ui, room->category);
    explain(ui, "hud.room", plate,
            room->info && room->info[0] ? ui_printf(ui, "%s\n%s", category, room->info) : category);
    plate = rect_inset(plate, 14, 0);
    canvas_icon(ui->canvas, ui_printf(ui, "category_%s", category_names[room->category]),
                rect_cut_left(&plate, 22), THEME_BRASS_LIGHT);
    text_draw(ui->canvas, room->name, plate, name_style);
}

static Point on_dial(Point centre, float bearing, float radius)
{
    return (Point){centre.x + sinf(bearing) * radius, centre.y - cosf(bearing) * radius};
}

/* The card turns, so that whatever lies ahead is at the top. */
static void draw_compass(Ui *ui, Rect rect, float heading)
{
    const float quarter = (float)M_PI_2;
    const Point centre = rect_centre(rect);
    const float radius = rect.width / 2;
    canvas_circle(ui->canvas, centre, radius, colour_faded(THEME_NIGHT, 0.8F));
    canvas_ring(ui->canvas, centre, radius, 2.5F, THEME_BRASS);
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        const float bearing = direction * quarter - heading;
        const Colour colour = direction == NORTH ? THEME_CORAL : THEME_BRASS_LIGHT;
        const Point tip = on_dial(centre, bearing, radius * 0.42F);
        const Point lit[] = {centre, on_dial(centre, bearing - quarter / 2, radius * 0.15F), tip};
        const Point shaded[] = {centre, on_dial(centre, bearing + quarter / 2, radius * 0.15F), tip};
        canvas_polygon(ui->canvas, lit, 3, colour);
        canvas_polygon(ui->canvas, shaded, 3, colour_mixed(colour, THEME_NIGHT, 0.5F));
        canvas_line(ui->canvas, on_dial(centre, bearing + quarter / 2, radius * 0.72F),
                    on_dial(centre, bearing + quarter / 2, radius * 0.88F), 1, THEME_BRASS);
        text_draw(
            ui->canvas, ui_text(ui, ui_printf(ui, "hud.compass.%s", direction_names[direction])),
            rect_around(on_dial(centre, bearing, radius * 0.66F), 20, 20),
            lettering(FACE_LABEL_BOLD, 15, direction == NORTH ? THEME_CORAL : THEME_PAPER, ALIGN_CENTRE));
    }
    const Point lubber[] = {{centre.x - 6, rect.y - 4}, {centre.x + 6, rect.y - 4}, {centre.x, rect.y + 6}};
    canvas_polygon(ui->canvas, lubber, 3, THEME_BRASS_LIGHT);
}

static void draw_standing(Hud *hud, App *app, const Game *game, Rect plate)
{
    Ui *ui = &app->ui;
    const int progress = game_progress(game, app->content);
    draw_plate(ui, plate);
    explain(ui, "hud.standing", plate, ui_text(ui, "hud.standing"));
    Rect area = rect_inset(plate, 12, 4);
    Rect words = rect_cut_top(&area, 22);
    const Rect xp = rect_cut_right(&words, 76);
    text_draw(ui->canvas, rank_words(ui, game->rank), words,
              lettering(FACE_TITLE, 17, THEME_PAPER, ALIGN_LEFT));
    text_draw(ui->canvas, UI_FORMAT(ui, "hud.xp", {"count", .number = game->purse[ITEM_XP]}), xp,
              lettering(FACE_LABEL, 15, THEME_BRASS_LIGHT, ALIGN_RIGHT));
    text_draw(ui->canvas, UI_FORMAT(ui, "hud.progress", {"count", .number = progress}),
              rect_cut_right(&area, 40), lettering(FACE_LABEL, 14, THEME_PAPER, ALIGN_RIGHT));
    theme_meter(ui, rect_centred(area, area.width, 7), ui_tween(ui, "hud.progress", progress / 100.0F, 0.5F));
    hud->homes[ITEM_XP] = rect_centre(xp);
}

typedef struct Opener {
    const char *screen, *icon;
    const char *count; /* beside the icon, or NULL */
    InputCommand command;
} Opener;

/* Cuts its place from the right of `row`, and returns the middle of it. */
static Point update_opener(Hud *hud, App *app, Rect *row, Opener opener)
{
    Ui *ui = &app->ui;
    const TextStyle style = lettering(FACE_LABEL_BOLD, 19, THEME_PAPER, ALIGN_LEFT);
    const float words = opener.count ? text_width(ui->canvas, opener.count, style) + 10 : 0;
    const Rect plate = rect_cut_right(row, PLATE_HEIGHT + words);
    rect_cut_right(row, 6);
    draw_plate(ui, plate);
    const char *id = ui_printf(ui, "hud.%s", opener.screen);
    const char *tip = UI_FORMAT(ui, id, {"key", ui_command_label(ui, opener.command)});
    const Hotspot spot =
        ui_hotspot(ui, id, plate, (HotspotSpec){.tip = tip, .pointer_only = hud->pointer_only});
    if (spot.glow > 0) {
        canvas_rounded(ui->canvas, plate, 9, colour_faded(THEME_BRASS, 0.3F * spot.glow));
    }
    if (spot.focused) {
        theme_focus_marks(ui, plate);
    }
    Rect area = plate;
    canvas_icon(ui->canvas, opener.icon, rect_inset(rect_cut_left(&area, PLATE_HEIGHT), 9, 9),
                THEME_BRASS_LIGHT);
    if (opener.count) {
        text_draw(ui->canvas, opener.count, area, style);
    }
    if (spot.activated || input_take(ui->input, opener.command)) {
        app_push(app, opener.screen, NULL);
        if (opener.command == INPUT_MAP) {
            prompts_map_seen(&hud->prompts);
        }
    }
    return rect_centre(plate);
}

static int count_notes(const Game *game, const Content *content)
{
    int notes = 0;
    for (int i = 0; i < game->held_count; i++) {
        notes += content_item(content, game->held[i].item)->kind == ITEM_NOTE;
    }
    return notes;
}

static void update_openers(Hud *hud, App *app, const Game *game, Rect *row)
{
    Ui *ui = &app->ui;
    const char *pieces = UI_FORMAT(ui, "hud.pieces", {"found", .number = game_pieces(game)},
                                   {"all", .number = game_estate(game, app->content)->piece_count});
    const char *notes = ui_printf(ui, "%d", count_notes(game, app->content));
    update_opener(hud, app, row, (Opener){"pause", "menu", NULL, INPUT_BACK});
    hud->homes[ITEM_PLAN] = update_opener(hud, app, row, (Opener){"map", "map", NULL, INPUT_MAP});
    update_opener(hud, app, row, (Opener){"tasks", "tasks", NULL, INPUT_TASKS});
    hud->homes[ITEM_NOTE] = update_opener(hud, app, row, (Opener){"folder", "folder", notes, INPUT_FOLDER});
    hud->homes[ITEM_PIECE] = update_opener(hud, app, row, (Opener){"bag", "piece", pieces, INPUT_BAG});
    hud->homes[ITEM_CACHE] = hud->homes[ITEM_PIECE];
}

/* Above the buttons, where the screen is large enough to spare the room. */
static void update_minimap(Hud *hud, App *app, Rect area)
{
    enum { SIDE = 140, CELLS = 7 };
    if (area.height < 3 * SIDE || area.width < 7 * SIDE) {
        return;
    }
    Rect column = rect_cut_right(&area, SIDE);
    const Rect rect = rect_cut_bottom(&column, SIDE);
    minimap_draw(&hud->minimap, app, rect, CELLS, app->bearing);
    if (ui_hotspot(&app->ui, "hud.minimap", rect, (HotspotSpec){.pointer_only = true}).activated) {
        app_push(app, "map", NULL);
        prompts_map_seen(&hud->prompts);
    }
}

/* What the map and the task list know, said where the searching is done, so that bare rooms can be passed by.
 */
static void draw_hunt(App *app, const Game *game, Rect *area)
{
    enum { HEIGHT = 34, PADDING = 8 };
    Ui *ui = &app->ui;
    const bool whole = game_has_whole_jigsaw(game, app->content);
    if (whole ? game->at == TARGET_PLACE || game->puzzles.jigsaw_solved
              : !game_hides_pieces(game, app->content, game->at)) {
        return;
    }
    const char *id = whole ? "hud.whole_jigsaw" : "hud.hides_pieces";
    const char *words = UI_FORMAT(ui, id, {"target", game_room_def(game, app->content, TARGET_PLACE)->name});
    const TextStyle style = lettering(FACE_LABEL_BOLD, 18, THEME_BRASS_LIGHT, ALIGN_LEFT);
    Rect row = rect_cut_top(area, HEIGHT);
    rect_cut_top(area, 6);
    Rect plate =
        rect_cut_left(&row, MIN(row.width, text_width(ui->canvas, words, style) + HEIGHT + 2 * PADDING));
    draw_plate(ui, plate);
    explain(ui, id, plate, NULL);
    canvas_icon(ui->canvas, "piece", rect_inset(rect_cut_left(&plate, HEIGHT + PADDING / 2.0F), 7, 5),
                COLOUR_WHITE);
    text_draw(ui->canvas, words, plate, style);
}

static void update_top(Hud *hud, App *app, const Game *game, Rect *area, float heading)
{
    Ui *ui = &app->ui;
    Rect row = rect_cut_top(area, PLATE_HEIGHT);
    const Rect compass = rect_cut_right(&row, COMPASS_SIZE);
    draw_compass(ui, (Rect){compass.x, compass.y, COMPASS_SIZE, COMPASS_SIZE}, heading);
    update_purse(hud, ui, game, &row);
    /* In the middle of the screen where there is room for that, and otherwise in the middle of what is left.
     */
    const float spare = row.x - compass.width - EDGE;
    if (row.width - spare > 320) {
        rect_cut_right(&row, spare);
    }
    draw_room_name(ui, game_room_def(game, app->content, game->at), rect_inset(row, 6, 0));
    rect_cut_top(area, 6);
    Rect held = rect_cut_top(area, 36);
    rect_cut_right(&held, COMPASS_SIZE);
    update_held(hud, app, game, held);
}

void hud_update(Hud *hud, App *app, HudView view)
{
    const Game *game = session_game(app->session);
    app->bearing = view.heading;
    hud->pointer_only = view.pointer_only;
    if (view.opacity <= 0 || app->covered) {
        return;
    }
    canvas_save(app->canvas);
    canvas_fade(app->canvas, view.opacity);
    Rect area = rect_inset(app->ui.bounds, EDGE, EDGE);
    update_top(hud, app, game, &area, view.heading);
    Rect bottom = rect_cut_bottom(&area, PLATE_HEIGHT);
    update_openers(hud, app, game, &bottom);
    draw_standing(hud, app, game, rect_cut_left(&bottom, STANDING_WIDTH));
    area = rect_inset(area, 0, 8);
    update_minimap(hud, app, area);
    if (!view.close_up && !session_watching(app->session)) {
        draw_hunt(app, game, &area);
        prompts_update(&hud->prompts, app, &area, view.heading);
    }
    messages_draw(&hud->messages, app, area);
    canvas_restore(app->canvas);

    if (hud->note_to_read != NO_REF) {
        app_push(app, "folder", content_id(app->content, KIND_ITEM, hud->note_to_read));
        hud->note_to_read = NO_REF;
    }
}
