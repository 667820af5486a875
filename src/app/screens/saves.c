/* The list of saved games: each can be played on, watched as a replay, or have its seed copied. */
#include "meanderley/house.h"
#include "platform/report.h"
#include "screens/autosave.h"
#include "screens/menu.h"
#include "screens/plan/room_symbol.h"
#include "screens/words.h"

#include <SDL_clipboard.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROW_HEIGHT = 104 };

/* A room in the little picture of a house, which is centred on its player. */
typedef struct Block {
    Cell offset;
    uint8_t category;
} Block;

typedef struct Entry {
    const char *path;
    double written_at;
    bool held; /* a running copy of the game saves to it */
    bool read; /* files are read as their rows come into sight */
    const char *fault;
    const char *estate, *standing, *seed;
    Block *blocks;
    int block_count, reach;
} Entry;

typedef struct Saves {
    LIST_OF(Entry) entries; /* newest first */
    int chosen;
    bool deleting;
    Arena arena;
} Saves;

static int compare_entries(const void *one, const void *other)
{
    const Entry *first = one;
    const Entry *second = other;
    return first->written_at != second->written_at ? (first->written_at < second->written_at ? 1 : -1)
                                                   : strcmp(first->path, second->path);
}

static bool names_an_autosave(const char *name)
{
    return strncmp(name, "autosave", strlen("autosave")) == 0;
}

static bool is_held(const char *path)
{
    FileLock lock = {0};
    const bool held = names_an_autosave(strrchr(path, '/') + 1) && !files_lock(&lock, path, LOCK_AT_ONCE);
    files_unlock(&lock);
    return held;
}

static bool names_a_game(const char *name)
{
    return names_an_autosave(name) ||
           (strncmp(name, "kept-", strlen("kept-")) == 0 && strspn(name + strlen("kept-"), "0123456789") > 0);
}

static void *open_saves(App *app, const char *argument)
{
    (void)argument;
    Saves *saves = memory_new(1, sizeof *saves);
    session_flush(app->session);
    const char *folder = app->home ? ui_printf(&app->ui, "%s/saves", app->home) : "";
    PathList names = {0};
    Faults faults = {0};
    if (files_is_folder(folder)) {
        files_list(folder, ".json", &saves->arena, &names, &faults);
    }
    for (int i = 0; i < names.count; i++) {
        const char *path = arena_string(&saves->arena, ui_printf(&app->ui, "%s/%s", folder, names.items[i]));
        if (names_a_game(names.items[i])) {
            LIST_PUSH(saves->entries, (Entry){path, files_written_at(path), is_held(path)});
        }
    }
    if (saves->entries.count > 0) {
        qsort(saves->entries.items, saves->entries.count, sizeof(Entry), compare_entries);
    }
    free(names.items);
    report_faults(&faults);
    return saves;
}

static void close_saves(void *self, App *app)
{
    (void)app;
    Saves *saves = self;
    free(saves->entries.items);
    arena_free(&saves->arena);
    free(saves);
}

static void sketch_house(Entry *entry, Arena *arena, const Game *game, const Content *content)
{
    entry->blocks = arena_new(arena, 2 * game->room_count, sizeof *entry->blocks);
    entry->reach = 4;
    for (int place = 0; place < game->room_count; place++) {
        const Placement placement = game->rooms[place].placement;
        const Cell cells[] = {placement.cell, torus_far_cell(&game->map, placement)};
        for (int i = 0; i <= placement.is_long; i++) {
            const Cell offset = torus_offset(&game->map, game_here(game)->placement.cell, cells[i]);
            entry->blocks[entry->block_count++] =
                (Block){offset, game_room_def(game, content, place)->category};
            if (game->rooms[place].entered) {
                entry->reach = MAX(entry->reach, MAX(abs(offset.x), abs(offset.y)));
            }
        }
    }
}

static void read_entry(Entry *entry, Arena *arena, App *app)
{
    Ui *ui = &app->ui;
    Faults faults = {0};
    Save *save = save_load(entry->path, app->content, &faults);
    entry->read = true;
    if (!save) {
        entry->fault = arena_string(arena, faults.items[0]);
        faults_free(&faults);
        return;
    }
    const Game *game = &save->game;
    entry->estate = game_estate(game, app->content)->name;
    entry->seed = arena_string(arena, game->setup.seed);
    entry->standing = arena_string(
        arena, UI_FORMAT(ui, ui_printf(ui, "saves.%s", outcome_names[game->outcome]),
                         {"rank", rank_words(ui, game->rank)},
                         {"progress", .number = game_progress(game, app->content)},
                         {"rooms", .number = game->drafts}, {"steps", .number = game->purse[ITEM_STEPS]}));
    sketch_house(entry, arena, game, app->content);
    save_free(save);
}

static void draw_house(Ui *ui, const Entry *entry, Rect frame)
{
    canvas_fill(ui->canvas, frame, THEME_BLUEPRINT);
    const float cell = (frame.width - 8) / (float)(2 * entry->reach + 1);
    const Point middle = rect_centre(frame);
    for (const Block *block = entry->blocks; block < entry->blocks + entry->block_count; block++) {
        if (MAX(abs(block->offset.x), abs(block->offset.y)) <= entry->reach) {
            const Point at = {middle.x + block->offset.x * cell, middle.y + block->offset.y * cell};
            canvas_fill(ui->canvas, rect_around(at, cell * 0.86F, cell * 0.86F),
                        colour_mixed(category_colour(block->category), COLOUR_WHITE, 0.35F));
        }
    }
    canvas_ring(ui->canvas, middle, MAX(cell * 0.6F, 4), 1.5F, COLOUR_WHITE);
    canvas_frame(ui->canvas, frame, 0, 2, THEME_BRASS);
}

static void draw_entry(Ui *ui, const Entry *entry, Rect area)
{
    if (entry->fault) {
        text_draw(ui->canvas, ui_text(ui, "saves.unreadable"), rect_cut_top(&area, 28),
                  (TextStyle){FACE_TITLE, 22, THEME_WAX});
        text_draw_wrapped(
            ui->canvas, entry->fault, area,
            text_fitted(ui->canvas, entry->fault, area, (TextStyle){FACE_LABEL, 16, THEME_INK}));
        return;
    }
    draw_house(ui, entry, rect_cut_left(&area, area.height));
    rect_cut_left(&area, THEME_GAP);
    char date[32];
    strftime(date, sizeof date, "%F %R", localtime(&(time_t){(time_t)entry->written_at}));
    text_draw(ui->canvas, entry->estate, rect_cut_top(&area, 30), (TextStyle){FACE_TITLE, 23, THEME_INK});
    text_draw(ui->canvas, entry->standing, rect_cut_top(&area, 26), (TextStyle){FACE_BOOK, 19, THEME_INK});
    text_draw(ui->canvas, UI_FORMAT(ui, "saves.seed", {"seed", entry->seed}, {"date", date}), area,
              (TextStyle){FACE_LABEL, 16, THEME_INK_FAINT});
}

static void update_list(Saves *saves, App *app, Rect area)
{
    Ui *ui = &app->ui;
    Rect list = ui_scroll_begin(ui, "saves.list", area, saves->entries.count * ROW_HEIGHT);
    for (int i = 0; i < saves->entries.count; i++) {
        Entry *entry = &saves->entries.items[i];
        const Rect row = rect_inset(rect_cut_top(&list, ROW_HEIGHT), 3, 3);
        if (menu_row(ui, ui_printf(ui, "saves.game.%d", i), row, i == saves->chosen)) {
            saves->chosen = i;
            saves->deleting = false;
        }
        const bool in_sight = row.y < area.y + area.height && row.y + row.height > area.y;
        if (!entry->read && (in_sight || i == saves->chosen)) {
            read_entry(entry, &saves->arena, app);
        }
        if (in_sight) {
            draw_entry(ui, entry, rect_inset(row, 7, 7));
        }
    }
    ui_scroll_end(ui);
}

static void open_game(App *app, const char *path, bool watching)
{
    Faults faults = {0};
    if (!(watching ? session_visit_file : session_resume)(app->session, path, &faults)) {
        app_push(app, "notice", UI_FORMAT(&app->ui, "title.cannot_continue", {"fault", faults.items[0]}));
    } else {
        if (watching) {
            session_watch(app->session);
        }
        app_switch(app, "explore", NULL);
    }
    report_faults(&faults);
}

static void delete_chosen(Saves *saves, App *app)
{
    Entry *entry = &saves->entries.items[saves->chosen];
    Faults faults = {0};
    /* Another copy may have taken it up since the list was opened. */
    entry->held = is_held(entry->path);
    if (entry->held) {
        app_notify(app, ui_text(&app->ui, "saves.held"));
    } else if (files_remove(entry->path, &faults)) {
        saves->entries.count--;
        memmove(entry, entry + 1, (saves->entries.count - saves->chosen) * sizeof *entry);
        saves->chosen = MAX(MIN(saves->chosen, saves->entries.count - 1), 0);
    } else {
        app_notify(app, faults.items[0]);
    }
    report_faults(&faults);
}

static void update_deeds(Saves *saves, App *app, Menu *menu)
{
    Ui *ui = &app->ui;
    const Entry entry = saves->entries.items[saves->chosen];
    if (menu_item(menu, "saves.play")) {
        open_game(app, entry.path, false);
    }
    if (menu_button(menu, "saves.watch", (Button){.disabled = entry.fault})) {
        open_game(app, entry.path, true);
    }
    if (menu_button(menu, "saves.copy", (Button){.disabled = entry.fault}) &&
        SDL_SetClipboardText(entry.seed) == 0) {
        app_notify(app, ui_text(ui, "saves.copied"));
    }
    const bool continues = strcmp(strrchr(entry.path, '/'), "/autosave.json") == 0;
    const char *refusal = continues ? "saves.in_use" : entry.held ? "saves.held" : NULL;
    const Button delete = {saves->deleting ? ui_text(ui, "saves.really") : NULL,
                           .disabled = refusal ? ui_text(ui, refusal) : NULL};
    if (menu_button(menu, "saves.delete", delete)) {
        if (saves->deleting) {
            delete_chosen(saves, app);
        }
        saves->deleting = !saves->deleting;
    }
}

static void update_saves(void *self, App *app)
{
    Saves *saves = self;
    Ui *ui = &app->ui;
    const int count = saves->entries.count;
    Rect area =
        menu_sheet(ui, (Size){820, 190 + CLAMP(count, 1, 4.5F) * ROW_HEIGHT}, ui_text(ui, "saves.heading"));
    Menu menu = menu_begin_across(ui, &area, count > 0 ? 5 : 1);
    if (count > 0) {
        update_list(saves, app, area);
        update_deeds(saves, app, &menu);
    } else {
        text_draw(ui->canvas, ui_text(ui, "saves.none"), area, theme_text(ui, TEXT_ASIDE, ALIGN_CENTRE));
    }
    if (menu_item(&menu, "saves.back") || input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
    }
}

const Screen saves_screen = {
    .name = "saves", .overlay = true, .open = open_saves, .close = close_saves, .update = update_saves};
