/* The bag: the jigsaw so far, the tools and unique items held, and the charms now in force. */
#include "screens/plan/fittings.h"
#include "screens/plan/room_symbol.h"
#include "screens/plan/samples.h"
#include "screens/plan/tokens.h"
#include "screens/words.h"

enum { ENTRY_HEIGHT = 78, ENTRY_GAP = 8, SECTION_HEIGHT = 34, EMPTY_HEIGHT = 48, LEAST_ENTRY_WIDTH = 400 };

/* In place of the draft at which a charm ends. */
enum { WHILE_IT_LISTENS = -1 };

/* Entries laid in columns, left to right and then down. */
typedef struct Shelf {
    Rect area;
    int columns;
} Shelf;

static float section_height(int count, int columns)
{
    int rows = (count + columns - 1) / columns;
    return SECTION_HEIGHT + (count > 0 ? rows * (ENTRY_HEIGHT + ENTRY_GAP) : EMPTY_HEIGHT);
}

static Shelf begin_section(Ui *ui, Rect *area, const char *key, int count, int columns)
{
    Rect section = rect_cut_top(area, section_height(count, columns));
    theme_section(ui, rect_cut_top(&section, SECTION_HEIGHT), ui_text(ui, key),
                  (TextStyle){FACE_TITLE, 21, THEME_BRASS_LIGHT, ALIGN_LEFT});
    if (count == 0) {
        text_draw_within(ui->canvas, ui_text(ui, ui_printf(ui, "%s.none", key)), section,
                         (TextStyle){FACE_BOOK_ITALIC, 19, THEME_CHALK_FAINT, ALIGN_CENTRE});
    }
    return (Shelf){section, columns};
}

/* Draws the slip of paper for entry `index`, and returns the room on it. */
static Rect begin_entry(Ui *ui, Shelf shelf, int index, const char *id)
{
    int row = index / shelf.columns;
    Rect line = {shelf.area.x + 3, shelf.area.y + row * (ENTRY_HEIGHT + ENTRY_GAP), shelf.area.width - 6,
                 ENTRY_HEIGHT};
    Rect rect = rect_column(line, index % shelf.columns, shelf.columns, ENTRY_GAP);
    theme_sheet(ui, rect, SURFACE_PAPER);
    theme_set_surface(ui, SURFACE_PAPER);
    canvas_frame(ui->canvas, rect_inset(rect, 3, 3), 0, 1, THEME_INK_FAINT);
    if (id && ui_hotspot(ui, id, rect, (HotspotSpec){.focus_only = true, .silent = true}).focused) {
        theme_focus_marks(ui, rect_inset(rect, 6, 6));
    }
    return rect_inset(rect, 10, 7);
}

static void draw_words(Ui *ui, Rect area, const char *name, const char *aside, const char *info)
{
    rect_cut_left(&area, THEME_GAP);
    Rect top = rect_cut_top(&area, 25);
    TextStyle style = {FACE_BOOK_ITALIC, 16, THEME_INK_FAINT, ALIGN_RIGHT};
    text_draw(ui->canvas, aside, rect_cut_right(&top, text_width(ui->canvas, aside, style) + 4), style);
    text_draw(ui->canvas, words_capitalised(ui, name), top,
              (TextStyle){FACE_TITLE, 21, THEME_INK, ALIGN_LEFT});
    text_draw_within(ui->canvas, info, area, (TextStyle){FACE_BOOK, 17, THEME_INK, ALIGN_LEFT});
}

/* True when it is to be used. */
static bool update_thing(App *app, Shelf shelf, int index, Ref ref)
{
    Ui *ui = &app->ui;
    const ItemDef *item = content_item(app->content, ref);
    bool usable = item->ability == ABILITY_USE;
    Rect area = begin_entry(ui, shelf, index, usable ? NULL : ui_printf(ui, "bag.item.%s", item->id));
    medallion_draw(ui, item_icon(item), rect_cut_left(&area, area.height));
    bool used = false;
    if (usable) {
        Button button = {ui_text(ui, "bag.use"),
                         .disabled = action_objection(app, action_of(ACTION_USE, ref)), .primary = true};
        Rect place = rect_cut_right(&area, 76);
        used = ui_button(ui, ui_printf(ui, "bag.use.%s", item->id), rect_centred(place, place.width, 40),
                         button);
        rect_cut_right(&area, 8);
    }
    int count = game_held_count(session_game(app->session), ref);
    draw_words(ui, area, item->name,
               item->used_up ? UI_FORMAT(ui, "bag.uses", {"count", .number = count}) : "",
               item_describe(ui, item));
    return used;
}

static void draw_charm(App *app, Shelf shelf, int index, Charm charm)
{
    Ui *ui = &app->ui;
    Rect area = begin_entry(ui, shelf, index, ui_printf(ui, "bag.charm.%d", index));
    Rect picture = rect_cut_left(&area, area.height);
    int left = charm.until - session_game(app->session)->drafts;
    const char *term = charm.until > 0
                           ? UI_FORMAT(ui, "bag.lasts", {"count", .number = left})
                           : ui_text(ui, charm.until == WHILE_IT_LISTENS ? "bag.listens" : "bag.for_good");
    if (charm.room != NO_REF) {
        const RoomDef *room = content_room(app->content, charm.room);
        category_draw_badge(ui, room->category, rect_inset(picture, 6, 6));
        draw_words(ui, area, room->name, term, room->info);
    } else {
        const ItemDef *item = content_item(app->content, charm.item);
        medallion_draw(ui, item_icon(item), picture);
        draw_words(ui, area, item->name, term, item_describe(ui, item));
    }
}

/* A source with several effects is listed once, since its words tell of them all. */
static void add_charm(Charm *charms, int *count, Charm charm)
{
    for (int index = 0; index < *count; index++) {
        if (charms[index].room == charm.room && charms[index].item == charm.item) {
            return;
        }
    }
    charms[(*count)++] = charm;
}

/* Charms, then the rooms that answer what happens elsewhere; each newest first. */
static Charm *list_charms(App *app, int *count)
{
    const Game *game = session_game(app->session);
    Charm *charms = arena_new(&app->ui.arena, game->charm_count + game->room_count, sizeof *charms);
    *count = 0;
    for (int index = game->charm_count - 1; index >= 0; index--) {
        add_charm(charms, count, game->charms[index]);
    }
    for (int place = game->room_count - 1; place >= 0; place--) {
        if (game_room_listens(game, app->content, (Place)place)) {
            add_charm(charms, count, (Charm){game->rooms[place].room, NO_REF, .until = WHILE_IT_LISTENS});
        }
    }
    return charms;
}

/* A socket for every piece, and a piece in each that has been found. */
static void draw_sockets(Canvas *canvas, Rect rect, int found, int total)
{
    const int rows = total > 16 ? 2 + (rect.width < 500) : 1;
    const int columns = (total + rows - 1) / rows;
    const float side = MIN(rect.width / columns, rect.height / rows);
    rect = rect_centred(rect, side * columns, side * rows);
    for (int index = 0; index < total; index++) {
        const Rect socket = rect_column(rect_row(rect, index % rows, rows, 0), index / rows, columns, 0);
        canvas_icon(canvas, index < found ? "piece" : "sign_piece", rect_inset(socket, 0.5F, 0.5F),
                    index < found ? COLOUR_WHITE : colour_faded(THEME_CHALK, 0.16F));
    }
}

static void draw_jigsaw(App *app, Rect rect)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    const int total = game_estate(game, app->content)->piece_count;
    rect = rect_inset(rect, 3, 5);
    canvas_rounded(ui->canvas, rect, 6, colour_faded(THEME_NIGHT, 0.6F));
    if (ui_hotspot(ui, "bag.jigsaw", rect, (HotspotSpec){.focus_only = true, .silent = true}).focused) {
        theme_focus_marks(ui, rect_inset(rect, 6, 6));
    }
    rect = rect_inset(rect, THEME_GAP, 6);
    Rect words = rect_cut_left(&rect, 210);
    text_draw(ui->canvas, ui_text(ui, game->hunt.key_found ? "bag.key.found" : "bag.key.missing"),
              rect_cut_bottom(&words, 22), (TextStyle){FACE_BOOK_ITALIC, 17, THEME_CHALK_FAINT, ALIGN_LEFT});
    text_draw(ui->canvas,
              UI_FORMAT(ui, "bag.pieces", {"found", .number = game_pieces(game)}, {"total", .number = total}),
              words, (TextStyle){FACE_TITLE, 24, THEME_BRASS_LIGHT, ALIGN_LEFT});
    draw_sockets(ui->canvas, rect_inset(rect, 4, 0), game_pieces(game), total);
}

static void update_bag(void *self, App *app)
{
    (void)self;
    Ui *ui = &app->ui;
    int thing_count = 0;
    int charm_count = 0;
    const Ref *things = held_items(app, ~(1U << ITEM_NOTE | 1U << ITEM_PLAN), &thing_count);
    const Charm *charms = list_charms(app, &charm_count);
    int columns = ui->bounds.width > 2 * LEAST_ENTRY_WIDTH + 100 ? 2 : 1;
    float height = ENTRY_HEIGHT + section_height(thing_count, columns) + section_height(charm_count, columns);
    Rect area = sheet_open(ui, (Size){columns > 1 ? 1000 : 700, MIN(height + 120, 690)}, SURFACE_BLUEPRINT);

    Rect top = rect_cut_top(&area, THEME_ROW);
    if (sheet_close_button(ui, "bag.close", &top) || input_take(&app->input, INPUT_BAG)) {
        app_pop(app);
    }
    purse_draw(app, &top);
    text_draw(ui->canvas, ui_text(ui, "bag.title"), top,
              (TextStyle){FACE_TITLE, 32, THEME_CHALK, ALIGN_LEFT});

    Ref used = NO_REF;
    rect_cut_top(&area, 8);
    area = ui_scroll_begin(ui, "bag.list", area, height);
    draw_jigsaw(app, rect_cut_top(&area, ENTRY_HEIGHT));
    Shelf shelf = begin_section(ui, &area, "bag.things", thing_count, columns);
    for (int index = 0; index < thing_count; index++) {
        if (update_thing(app, shelf, index, things[index])) {
            used = things[index];
        }
    }
    shelf = begin_section(ui, &area, "bag.charms", charm_count, columns);
    for (int index = 0; index < charm_count; index++) {
        draw_charm(app, shelf, index, charms[index]);
    }
    theme_set_surface(ui, SURFACE_BLUEPRINT);
    ui_scroll_end(ui);
    ui_focus_default(ui, "bag.close");
    /* The bag closes, so that the player sees what the tool did. */
    if (used != NO_REF && session_act(app->session, action_of(ACTION_USE, used)) == REFUSAL_NONE) {
        app_pop(app);
    }
}

const Screen bag_screen = {"bag", .overlay = true, .needs_game = true, .update = update_bag,
                           .prepare = sample_full_hand};
