/* Every room that could ever be drafted, with its true odds at this door or the reason that it has none. */
#include "meanderley/draft_pool.h"
#include "platform/report.h"
#include "screens/plan/fittings.h"
#include "screens/plan/room_card.h"
#include "screens/plan/samples.h"
#include "screens/words.h"

#include <stdlib.h>
#include <string.h>

enum { ROW_HEIGHT = 62, NARROW_ROW = 700, INFO_LINE = 21, ANY_CATEGORY = CATEGORY_SPECIAL, QUERY_BYTES = 48 };

typedef struct Entry {
    const RoomDef *room;
    RoomOdds odds;
    char *folded; /* its name, info and layout, for searching */
} Entry;

typedef struct PoolScreen {
    LIST_OF(Entry) entries; /* likeliest first */
    int possible_count;
    char query[QUERY_BYTES];
    int category; /* special rooms are never drafted, so theirs stands for all */
} PoolScreen;

static int compare_entries(const void *first_entry, const void *second_entry)
{
    const Entry *first = first_entry;
    const Entry *second = second_entry;
    if (first->odds.chance != second->odds.chance) {
        return first->odds.chance > second->odds.chance ? -1 : 1;
    }
    if (first->odds.absence != second->odds.absence) {
        return (int)second->odds.absence - (int)first->odds.absence;
    }
    return strcmp(first->room->id, second->room->id);
}

static void *open_pool(App *app, const char *argument)
{
    (void)argument;
    const Game *game = session_game(app->session);
    if (game_mode(game) != MODE_DRAFT) {
        report("the pool's odds are those of an open draft, and there is none");
        return NULL;
    }
    PoolScreen *pool = memory_new(1, sizeof *pool);
    int count = content_count(app->content, KIND_ROOM);
    RoomOdds *odds = memory_new(count, sizeof *odds);
    draft_pool_odds(game, app->content, game->draft.direction, odds);
    for (int ref = 0; ref < count; ref++) {
        const RoomDef *room = content_room(app->content, (Ref)ref);
        if (room_is_draftable(room)) {
            char *words = memory_printf("%s\n%s\n%s", room->name, room->info, layout_words(&app->ui, room));
            LIST_PUSH(pool->entries,
                      (Entry){room, odds[ref], memory_printf("%s", words_folded(&app->ui, words))});
            pool->possible_count += odds[ref].absence == ABSENCE_NONE;
            free(words);
        }
    }
    free(odds);
    if (pool->entries.items) {
        qsort(pool->entries.items, pool->entries.count, sizeof(Entry), compare_entries);
    }
    return pool;
}

static void close_pool(void *self, App *app)
{
    PoolScreen *pool = self;
    (void)app;
    for (int index = 0; index < pool->entries.count; index++) {
        free(pool->entries.items[index].folded);
    }
    free(pool->entries.items);
    free(pool);
}

static void draw_chance(Ui *ui, const Entry *entry, double best, Rect rect)
{
    if (entry->odds.absence != ABSENCE_NONE) {
        const char *rank = rank_words(ui, entry->room->rank - 1);
        const char *key =
            entry->odds.absence == ABSENCE_RANK ? "pool.rank" : absence_key(entry->odds.absence);
        text_draw_within(ui->canvas, UI_FORMAT(ui, key, {"rank", rank}), rect,
                         (TextStyle){FACE_BOOK_ITALIC, 16, THEME_WAX, ALIGN_RIGHT});
        return;
    }
    double percent = entry->odds.chance * 100;
    const char *words = percent > 0 && percent < 0.05
                            ? ui_text(ui, "pool.slight")
                            : UI_FORMAT(ui, "pool.chance", {"percent", ui_printf(ui, "%.1f", percent)});
    text_draw(ui->canvas, words, rect_cut_right(&rect, 66),
              (TextStyle){FACE_LABEL_BOLD, 19, THEME_INK, ALIGN_RIGHT});
    theme_meter(ui, rect_centred(rect, rect.width - 8, 10), (float)(entry->odds.chance / best));
}

static void draw_entry(Ui *ui, const Entry *entry, double best, Rect rect)
{
    const RoomDef *room = entry->room;
    Hotspot spot =
        ui_hotspot(ui, ui_printf(ui, "pool.room.%s", room->id), rect, (HotspotSpec){.silent = true});
    if (spot.glow > 0) {
        canvas_fill(ui->canvas, rect, colour_faded(THEME_BRASS, 0.25F * spot.glow));
    }
    if (spot.focused) {
        theme_focus_marks(ui, rect_inset(rect, 5, 5));
    }
    canvas_fill(ui->canvas, rect_cut_bottom(&rect, 1), colour_faded(THEME_INK, 0.2F));
    RoomSymbol symbol = room_symbol_of_type(room);
    symbol.centre = rect_centre(rect_cut_left(&rect, 52));
    symbol.cell = room->is_long ? 25 : 36;
    room_symbol_draw(ui, &symbol);

    rect = rect_inset(rect, 6, 3);
    /* In a narrow row, what the room does has a line of its own beneath the rest. */
    const bool narrow = rect.width < NARROW_ROW;
    Rect info = narrow ? rect_cut_bottom(&rect, INFO_LINE) : (Rect){0};
    draw_chance(ui, entry, best, rect_cut_right(&rect, rect.width * 0.27F));
    Rect price = rect_cut_right(&rect, 42);
    Rect terms = rect_inset(rect_cut_right(&rect, 120), 4, narrow ? 0 : 5);
    TextStyle small = {FACE_LABEL, 15, THEME_INK_FAINT, ALIGN_LEFT};
    if (entry->odds.gems > 0) {
        remark_draw(ui, (Remark){"gem", ui_printf(ui, "%d", entry->odds.gems)}, price,
                    (TextStyle){FACE_LABEL_BOLD, 17, THEME_INK, ALIGN_LEFT});
    }
    text_draw(ui->canvas, layout_words(ui, room), rect_cut_top(&terms, terms.height / 2),
              (TextStyle){FACE_LABEL_BOLD, 15, THEME_INK, ALIGN_LEFT});
    text_draw(ui->canvas, rarity_words(ui, room->rarity), terms, small);
    Colour ink = entry->odds.absence == ABSENCE_NONE ? THEME_INK : THEME_INK_FAINT;
    text_draw(ui->canvas, room->name, rect_cut_top(&rect, room->info[0] && !narrow ? 23 : rect.height),
              (TextStyle){FACE_TITLE, 20, ink, ALIGN_LEFT});
    text_draw_within(ui->canvas, room->info, narrow ? info : rect,
                     (TextStyle){FACE_BOOK, 16, ink, ALIGN_LEFT});
}

static void update_list(const PoolScreen *pool, Ui *ui, Rect rect)
{
    int *matches = arena_new(&ui->arena, pool->entries.count + 1, sizeof *matches);
    int count = 0;
    const char *query = words_folded(ui, pool->query);
    for (int index = 0; index < pool->entries.count; index++) {
        const Entry *entry = &pool->entries.items[index];
        if ((pool->category == ANY_CATEGORY || pool->category == entry->room->category) &&
            strstr(entry->folded, query)) {
            matches[count++] = index;
        }
    }

    if (count == 0) {
        text_draw(ui->canvas, ui_text(ui, "pool.no_match"), rect, theme_text(ui, TEXT_ASIDE, ALIGN_CENTRE));
        return;
    }
    /* Rows just out of sight are kept, so that the focus can move to them. */
    Rect near = rect_inset(rect, 0, -2 * ROW_HEIGHT);
    Rect rows = ui_scroll_begin(ui, ui_printf(ui, "pool.list.%d.%s", pool->category, pool->query), rect,
                                count * ROW_HEIGHT);
    for (int index = 0; index < count; index++) {
        Rect row = {rows.x, rows.y + index * ROW_HEIGHT, rows.width, ROW_HEIGHT};
        if (rect_contains(near, rect_centre(row))) {
            draw_entry(ui, &pool->entries.items[matches[index]], pool->entries.items[0].odds.chance, row);
        }
    }
    ui_scroll_end(ui);
}

static void update_filters(PoolScreen *pool, Ui *ui, Rect row)
{
    const char *options[CATEGORY_COUNT];
    for (Category category = 0; category < CATEGORY_COUNT; category++) {
        options[category] =
            (int)category == ANY_CATEGORY ? ui_text(ui, "pool.all") : category_words(ui, category);
    }
    ui_choice(ui, "pool.category", rect_column(row, 0, 2, THEME_GAP), (Choice){NULL, options, CATEGORY_COUNT},
              &pool->category);
    ui_text_field(ui, "pool.search", rect_column(row, 1, 2, THEME_GAP),
                  (TextField){pool->query, QUERY_BYTES, ui_text(ui, "pool.search")});
}

static void update_pool(void *self, App *app)
{
    PoolScreen *pool = self;
    Ui *ui = &app->ui;
    bool compact = ui->bounds.height < 600;
    Rect area = sheet_open(ui, (Size){1000, 680}, SURFACE_PAPER);
    Rect top = rect_cut_top(&area, compact ? 34 : THEME_ROW);
    if (sheet_close_button(ui, "pool.close", &top)) {
        app_pop(app);
    }
    const char *title = UI_FORMAT(ui, "pool.title", {"count", .number = pool->possible_count},
                                  {"total", .number = pool->entries.count});
    text_draw(ui->canvas, title, top, theme_text(ui, TEXT_HEADING, ALIGN_LEFT));
    if (!compact) {
        text_draw(ui->canvas, ui_text(ui, "pool.aside"), rect_cut_top(&area, 26),
                  theme_text(ui, TEXT_ASIDE, ALIGN_LEFT));
    }
    rect_cut_top(&area, 6);
    update_filters(pool, ui, rect_cut_top(&area, compact ? 34 : THEME_ROW));
    rect_cut_top(&area, 6);
    update_list(pool, ui, area);
    ui_focus_default(ui, "pool.category");
}

const Screen pool_screen = {"pool",
                            .overlay = true,
                            .needs_game = true,
                            .open = open_pool,
                            .close = close_pool,
                            .update = update_pool,
                            .prepare = sample_open_draft};
