/* The profile, as a set of sheets: rooms seen, notes found, trophies and statistics. */
#include "screens/almanac/medal.h"
#include "screens/manual/binder.h"
#include "screens/notebook/leaves.h"
#include "screens/plan/card_picture.h"
#include "screens/words.h"

#include <stdlib.h>
#include <string.h>

typedef enum Page { PAGE_ROOMS, PAGE_NOTES, PAGE_TROPHIES, PAGE_STATISTICS, PAGE_COUNT } Page;

static const char *const page_names[PAGE_COUNT + 1] = {"rooms", "notes", "trophies", "statistics"};
static const char *const statistic_groups[] = {"games", "house", "mystery"};

enum { GAP = 8, GROUP_SIZE = 8, FIGURE_ROW = 47 };

_Static_assert(STAT_COUNT == COUNT_OF(statistic_groups) * GROUP_SIZE, "statistics fill their groups");

typedef struct Almanac {
    Binder binder;
    Ref room, note; /* those shown, or NO_REF */
    CardPicture card;
} Almanac;

/* Equal cells in a scroll area, as many to a row as fit. */
typedef struct Grid {
    Rect area;
    int columns;
    float pitch;
} Grid;

static void *open_almanac(App *app, const char *argument)
{
    (void)app;
    Binder binder = {"almanac", page_names, SURFACE_BLUEPRINT};
    if (!binder_turn_to(&binder, argument)) {
        return NULL;
    }
    Almanac *almanac = memory_new(1, sizeof *almanac);
    *almanac = (Almanac){binder, NO_REF, NO_REF};
    return almanac;
}

static void close_almanac(void *self, App *app)
{
    Almanac *almanac = self;
    card_picture_free(&almanac->card, app);
    free(almanac);
}

static const Career *career_of(const App *app)
{
    return &session_profile(app->session)->career;
}

static Grid grid_begin(Ui *ui, const char *id, Rect rect, Size cell, int count)
{
    const int columns = MAX((int)((rect.width - UI_SCROLL_BAR + GAP) / (cell.width + GAP)), 1);
    const int rows = (count + columns - 1) / columns;
    const Rect area = ui_scroll_begin(ui, id, rect, rows * (cell.height + GAP));
    return (Grid){area, columns, cell.height + GAP};
}

static Rect grid_cell(const Grid *grid, int index)
{
    const int row = index / grid->columns;
    const Rect strip = {grid->area.x, grid->area.y + row * grid->pitch + GAP / 2.0F, grid->area.width,
                        grid->pitch - GAP};
    return rect_column(strip, index % grid->columns, grid->columns, GAP);
}

static void draw_tally(Ui *ui, Rect *area, const char *key, int count, int all)
{
    Rect row = rect_cut_top(area, 24);
    rect_cut_top(area, 4);
    const Rect bar = rect_cut_right(&row, MIN(row.width * 0.4F, 260));
    theme_meter(ui, rect_centred(bar, bar.width, 10), (float)count / (float)MAX(all, 1));
    text_draw(ui->canvas, UI_FORMAT(ui, key, {"count", .number = count}, {"all", .number = all}), row,
              (TextStyle){FACE_LABEL_BOLD, 17, THEME_BRASS_LIGHT});
}

static void draw_nothing_yet(Ui *ui, Rect rect, const char *icon, const char *key)
{
    canvas_frame(ui->canvas, rect, 0, 1, colour_faded(THEME_CHALK_FAINT, 0.5F));
    Rect middle = rect_centred(rect_inset(rect, THEME_GAP, THEME_GAP), 420, 200);
    medallion_draw(ui, icon, rect_cut_top(&middle, middle.height * 0.42F));
    text_draw_within(ui->canvas, ui_text(ui, key), middle,
                     (TextStyle){FACE_BOOK_ITALIC, 21, THEME_CHALK, ALIGN_CENTRE});
}

static void draw_small_card(Ui *ui, const RoomDef *room, Rect rect, bool seen)
{
    Canvas *canvas = ui->canvas;
    if (!seen) {
        canvas_fill(canvas, rect, THEME_RGB(0x163459));
        canvas_frame(canvas, rect_inset(rect, 3, 3), 0, 1, colour_faded(THEME_CHALK_FAINT, 0.4F));
        text_draw(canvas, category_words(ui, room->category), rect_inset(rect_cut_bottom(&rect, 34), 6, 0),
                  (TextStyle){FACE_LABEL, 14, THEME_CHALK_FAINT, ALIGN_CENTRE});
        canvas_icon(canvas, "question", rect_centred(rect, 34, 34), colour_faded(THEME_CHALK_FAINT, 0.55F));
        return;
    }
    canvas_fill(canvas, rect, THEME_PAPER);
    canvas_fill(canvas, rect_cut_bottom(&rect, 5), category_colour(room->category));
    text_draw_within(canvas, room->name, rect_inset(rect_cut_bottom(&rect, 36), 4, 1),
                     (TextStyle){FACE_TITLE, 15, THEME_INK, ALIGN_CENTRE});
    RoomSymbol symbol = room_symbol_of_type(room);
    symbol.centre = rect_centre(rect_moved(rect, 0, 3));
    symbol.cell = room->is_long ? 29 : 54;
    symbol.lettering = LETTERING_NONE;
    room_symbol_draw(ui, &symbol);
    category_draw_badge(ui, room->category,
                        rect_around(symbol.centre, symbol.cell * 0.2F + 15, symbol.cell * 0.2F + 15));
}

static void draw_room_card(Almanac *almanac, App *app, Rect rect)
{
    Ui *ui = &app->ui;
    if (almanac->room == NO_REF) {
        draw_nothing_yet(ui, rect, "plan", "almanac.rooms.none");
        return;
    }
    const RoomDef *room = content_room(app->content, almanac->room);
    const int drafts = career_find(career_of(app), ROLL_ROOMS, room->id)->count;
    RoomCard card = {room_symbol_of_type(room), .place = almanac->room,
                     .tokens = tokens_of_room(app->content, room)};
    card.price = (Remark){room->gems ? "gem" : NULL,
                          room->gems ? ui_printf(ui, "%d", room->gems) : ui_text(ui, "almanac.free")};
    if (rect.height > 300) {
        card.remarks[card.remark_count++] =
            (Remark){"plan", drafts ? UI_FORMAT(ui, "almanac.drafted", {"count", .number = drafts})
                                    : ui_text(ui, "almanac.visited")};
    }
    card_picture_draw(&almanac->card, app, card, rect);
    theme_set_surface(ui, SURFACE_BLUEPRINT);
}

/* Those that have been seen and then the rest, each by category. Returns how many have. */
static int order_rooms(App *app, Ref *order, bool *seen)
{
    const int count = content_count(app->content, KIND_ROOM);
    int seen_count = 0;
    for (int ref = 0; ref < count; ref++) {
        seen[ref] =
            career_find(career_of(app), ROLL_ROOMS, content_id(app->content, KIND_ROOM, (Ref)ref)) != NULL;
        seen_count += seen[ref];
    }
    for (int group = 0; group < 2 * CATEGORY_COUNT; group++) {
        for (int ref = 0; ref < count; ref++) {
            if (content_room(app->content, (Ref)ref)->category + CATEGORY_COUNT * !seen[ref] == group) {
                *order++ = (Ref)ref;
            }
        }
    }
    return seen_count;
}

static void update_rooms(Almanac *almanac, App *app, Rect area)
{
    Ui *ui = &app->ui;
    const int count = content_count(app->content, KIND_ROOM);
    Ref *order = arena_new(&ui->arena, count, sizeof *order);
    bool *seen = arena_new(&ui->arena, count, sizeof *seen);
    const int seen_count = order_rooms(app, order, seen);
    almanac->room = almanac->room != NO_REF && seen[almanac->room] ? almanac->room
                    : seen_count > 0                               ? order[0]
                                                                   : NO_REF;
    const Rect side = rect_cut_right(&area, MIN(area.width * 0.38F, 300));
    rect_cut_right(&area, THEME_GAP);
    draw_tally(ui, &area, "almanac.rooms.count", seen_count, count);
    const Grid grid = grid_begin(ui, "almanac.directory", area, (Size){98, 108}, count);
    for (int i = 0; i < count; i++) {
        const RoomDef *room = content_room(app->content, order[i]);
        const Rect cell = grid_cell(&grid, i);
        const Hotspot spot =
            ui_hotspot(ui, ui_printf(ui, "almanac.%s.%s", i < seen_count ? "room" : "unseen", room->id), cell,
                       (HotspotSpec){.focus_only = i >= seen_count});
        almanac->room = i < seen_count && (spot.activated || spot.focused) ? order[i] : almanac->room;
        if (rect_overlap(cell, area).height > 0) {
            draw_small_card(ui, room, cell, i < seen_count);
            canvas_frame(ui->canvas, rect_inset(cell, -3, -3), 3, 3,
                         colour_faded(THEME_BRASS_LIGHT, almanac->room == order[i] ? 1 : spot.glow / 2));
        }
        if (spot.focused) {
            theme_focus_marks(ui, rect_inset(cell, -1, -1));
        }
    }
    ui_scroll_end(ui);
    draw_room_card(almanac, app, side);
}

static void update_notes(Almanac *almanac, App *app, Rect area)
{
    Ui *ui = &app->ui;
    const Roll *roll = &career_of(app)->rolls[ROLL_NOTES];
    Leaves found = {arena_new(&ui->arena, roll->count + 1, sizeof(Leaf))};
    for (int i = roll->count - 1; i >= 0; i--) {
        const Ref note = content_find(app->content, KIND_ITEM, roll->entries[i].id);
        if (note != NO_REF && content_item(app->content, note)->kind == ITEM_NOTE) {
            found.items[found.count++] = leaf_of_note(app, note);
        }
    }
    int all = 0;
    for (int item = 0; item < content_count(app->content, KIND_ITEM); item++) {
        all += content_item(app->content, (Ref)item)->kind == ITEM_NOTE;
    }
    draw_tally(ui, &area, "almanac.notes.count", found.count, all);
    if (found.count == 0) {
        draw_nothing_yet(ui, area, "letter", "almanac.notes.none");
        return;
    }
    almanac->note = almanac->note == NO_REF ? (Ref)found.items[0].index : almanac->note;
    const Rect left = rect_cut_left(&area, area.width * 0.38F);
    rect_cut_left(&area, THEME_GAP);
    theme_sheet(ui, left, SURFACE_PAPER);
    theme_sheet(ui, area, SURFACE_PAPER);
    theme_set_surface(ui, SURFACE_PAPER);
    Rect list =
        ui_scroll_begin(ui, "almanac.notes.list", rect_inset(left, GAP, GAP), found.count * LEAF_HEIGHT);
    for (const Leaf *leaf = found.items; leaf < found.items + found.count; leaf++) {
        bool picked = false;
        const Rect picture =
            leaf_row(ui, leaf, rect_cut_top(&list, LEAF_HEIGHT), leaf->index == almanac->note, &picked);
        almanac->note = picked ? (Ref)leaf->index : almanac->note;
        if (picture.width > 0) {
            canvas_icon(ui->canvas, leaf->icon, rect_inset(picture, 4, 4), COLOUR_WHITE);
        }
    }
    ui_scroll_end(ui);
    const Leaf open = leaf_of_note(app, almanac->note);
    leaf_read(ui, &open, rect_inset(area, area.width * 0.06F, area.height * 0.035F));
}

static Plaque plaque_of(App *app, const TrophyDef *trophy)
{
    Ui *ui = &app->ui;
    const RollEntry *won = career_find(career_of(app), ROLL_TROPHIES, trophy->id);
    if (won) {
        return (Plaque){true, UI_FORMAT(ui, "trophy.won_on", {"date", date_words(ui, won->count)})};
    }
    if (trophy->statistic == NO_STATISTIC || trophy->reaches == 1) {
        return (Plaque){false, ui_text(ui, "trophy.unwon")};
    }
    const int count = MIN(career_statistic(career_of(app), trophy->statistic), trophy->reaches);
    return (Plaque){
        false,
        UI_FORMAT(ui, "trophy.progress", {"count", .number = count}, {"all", .number = trophy->reaches}),
        (float)count / (float)trophy->reaches};
}

static void update_trophies(App *app, Rect area)
{
    Ui *ui = &app->ui;
    const int count = content_count(app->content, KIND_TROPHY);
    Plaque *plaques = arena_new(&ui->arena, count + 1, sizeof *plaques);
    int won = 0;
    for (int ref = 0; ref < count; ref++) {
        plaques[ref] = plaque_of(app, content_trophy(app->content, (Ref)ref));
        won += plaques[ref].won;
    }
    draw_tally(ui, &area, "almanac.trophies.count", won, count);
    const Grid grid = grid_begin(ui, "almanac.cabinet", area, (Size){330, PLAQUE_HEIGHT}, count);
    int placed = 0;
    /* Those won come first, the finest at their head; then the rest, the easiest at theirs. */
    for (int group = 0; group < 2 * METAL_COUNT; group++) {
        for (int ref = 0; ref < count; ref++) {
            const TrophyDef *trophy = content_trophy(app->content, (Ref)ref);
            if (group == (plaques[ref].won ? METAL_GOLD - trophy->metal : METAL_COUNT + trophy->metal)) {
                const Rect cell = grid_cell(&grid, placed++);
                if (rect_overlap(cell, area).height > 0) {
                    plaque_draw(ui, trophy, plaques[ref], cell);
                }
            }
        }
    }
    ui_scroll_end(ui);
}

static void draw_statistics(App *app, int group, Rect rect)
{
    Ui *ui = &app->ui;
    theme_sheet(ui, rect, SURFACE_PAPER);
    canvas_frame(ui->canvas, rect_inset(rect, 4, 4), 0, 1, THEME_BRASS_DARK);
    Rect area = rect_inset(rect, 20, 16);
    static const char *const icons[] = {"emblem_moon", "plan", "magnifier"};
    medallion_draw(ui, icons[group], rect_cut_top(&area, 52));
    text_draw(ui->canvas, ui_text(ui, ui_printf(ui, "almanac.group.%s", statistic_groups[group])),
              rect_cut_top(&area, 40), (TextStyle){FACE_TITLE, 26, THEME_INK, ALIGN_CENTRE});
    for (int statistic = group * GROUP_SIZE; statistic < (group + 1) * GROUP_SIZE; statistic++) {
        Rect row = rect_cut_top(&area, FIGURE_ROW);
        const int count = career_statistic(career_of(app), statistic);
        canvas_fill(ui->canvas, rect_cut_top(&row, 1), colour_faded(THEME_INK, 0.2F));
        text_draw(ui->canvas, count ? ui_printf(ui, "%d", count) : ui_text(ui, "almanac.nil"),
                  rect_cut_right(&row, 76),
                  (TextStyle){FACE_TITLE, 26, count ? THEME_WAX : THEME_INK_FAINT, ALIGN_RIGHT});
        text_draw(ui->canvas, ui_text(ui, ui_printf(ui, "statistic.%s", statistic_names[statistic])), row,
                  (TextStyle){FACE_BOOK, 19, THEME_INK});
    }
}

static void update_statistics(App *app, Rect area)
{
    const Grid grid = grid_begin(&app->ui, "almanac.ledger", area, (Size){270, GROUP_SIZE * FIGURE_ROW + 120},
                                 COUNT_OF(statistic_groups));
    for (int group = 0; group < COUNT_OF(statistic_groups); group++) {
        draw_statistics(app, group, grid_cell(&grid, group));
    }
    ui_scroll_end(&app->ui);
}

static void update_almanac(void *self, App *app)
{
    Almanac *almanac = self;
    const Rect area = binder_begin(&almanac->binder, app);
    switch (almanac->binder.page) {
    case PAGE_ROOMS:
        update_rooms(almanac, app, area);
        break;
    case PAGE_NOTES:
        update_notes(almanac, app, area);
        break;
    case PAGE_TROPHIES:
        update_trophies(app, area);
        break;
    default:
        update_statistics(app, area);
        break;
    }
}

const Screen almanac_screen = {.name = "almanac",
                               .overlay = true,
                               .open = open_almanac,
                               .close = close_almanac,
                               .update = update_almanac};
