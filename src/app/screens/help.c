/* The rules and the controls. A page's words are the texts "help.PAGE.N" under "help.PAGE.N.title". */
#include "screens/manual/binder.h"
#include "screens/manual/figures.h"
#include "screens/puzzle.h"

#include <stdlib.h>

typedef enum Page {
    PAGE_AIM,
    PAGE_DRAFTING,
    PAGE_DOORS,
    PAGE_SUPPLIES,
    PAGE_MAP,
    PAGE_LOCKS,
    PAGE_NOTEBOOK,
    PAGE_COMPANY,
    PAGE_MAZE,
    PAGE_JIGSAW,
    PAGE_MONDRIAN,
    PAGE_MOUSE,
    PAGE_TAILOR,
    PAGE_CONTROLS,
    PAGE_COUNT
} Page;

static const char *const page_names[PAGE_COUNT + 1] = {
    "aim",     "drafting", "doors",  "supplies", "map",   "locks",  "notebook",
    "company", "maze",     "jigsaw", "mondrian", "mouse", "tailor", "controls"};
static Figure *const figures[PAGE_COUNT] = {figure_estate, figure_draft,   figure_doors,    figure_supplies,
                                            figure_legend, figure_lock,    figure_notebook, figure_foes,
                                            figure_maze,   figure_jigsaw,  figure_mondrian, figure_mouse,
                                            figure_tailor, figure_keyboard};

enum {
    PLATE_WIDTH = 440,
    PLATE_HEIGHT = 480,
    TITLE_HEIGHT = 31,
    PARAGRAPH_GAP = 17,
    INDENT = 20,
    KEY_ROW = 31,
    KEY_COLUMN = 300
};

static void *open_help(App *app, const char *argument)
{
    Binder binder = {"help", page_names, SURFACE_PAPER};
    binder.page = app_screen(app, "lock") || app_screen(app, "tasks") ? PAGE_LOCKS
                  : app_screen(app, "realm")                          ? PAGE_MAZE
                  : app_screen(app, "folder") || app_screen(app, "pin") || app_screen(app, "almanac")
                      ? PAGE_NOTEBOOK
                  : app_screen(app, "map")   ? PAGE_MAP
                  : app_screen(app, "draft") ? PAGE_DRAFTING
                                             : PAGE_AIM;
    if (!argument && app_screen(app, "puzzle")) {
        argument = puzzle_names[puzzle_on_screen(app).kind];
    }
    if (!binder_turn_to(&binder, argument)) {
        return NULL;
    }
    Binder *self = memory_new(1, sizeof *self);
    *self = binder;
    return self;
}

/* Any of the help's texts may name the estate's figures, and any command as {key_NAME}. */
static const char *fill_blanks(App *app, const char *key)
{
    const EstateDef *estate = figure_estate_shown(app);
    const TextArg blanks[] = {
        {"start", content_room(app->content, estate->start_room)->name},
        {"target", content_room(app->content, estate->target_room)->name},
        {"width", .number = estate->width},
        {"height", .number = estate->height},
        {"steps", .number = estate->steps},
        {"pieces", .number = estate->piece_count},
        {"cache", .number = estate->cache_pieces},
        {"price", .number = estate->break_steps},
    };
    return ui_format_keys(&app->ui, key, blanks, COUNT_OF(blanks));
}

static void write_paragraphs(App *app, Page page, Rect *area)
{
    Ui *ui = &app->ui;
    const TextStyle body = theme_text(ui, TEXT_BODY, ALIGN_LEFT);
    for (int number = 1;; number++) {
        const char *key = ui_printf(ui, "help.%s.%d", page_names[page], number);
        if (!text_find(ui->strings, key)) {
            return;
        }
        Rect title = rect_cut_top(area, TITLE_HEIGHT);
        theme_lozenge(ui, rect_centre(rect_moved(rect_cut_left(&title, INDENT), -4, 0)), 5, THEME_WAX);
        text_draw(ui->canvas, fill_blanks(app, ui_printf(ui, "%s.title", key)), title,
                  (TextStyle){FACE_TITLE, 23, THEME_INK, ALIGN_LEFT});
        const Rect box = {title.x, area->y, title.width - THEME_GAP, 0};
        rect_cut_top(area, text_draw_wrapped(ui->canvas, fill_blanks(app, key), box, body) + PARAGRAPH_GAP);
    }
}

/* The keys that walk and look come first, since they are what a newcomer has come to find. */
static InputCommand listed_command(int place)
{
    const int walking = INPUT_LOOK_DOWN + 1 - INPUT_FORWARD;
    return place < walking ? INPUT_FORWARD + place : place <= INPUT_LOOK_DOWN ? place - walking : place;
}

static void list_keys(Ui *ui, Rect *area)
{
    const int columns = MAX((int)(area->width / KEY_COLUMN), 1);
    const int rows = (INPUT_COMMAND_COUNT + columns - 1) / columns;
    const Rect table = rect_cut_top(area, rows * KEY_ROW);
    for (int place = 0; place < INPUT_COMMAND_COUNT; place++) {
        const InputCommand command = listed_command(place);
        Rect entry = rect_column(rect_row(table, place % rows, rows, 0), place / rows, columns, THEME_GAP);
        Rect caps = rect_cut_left(&entry, 86);
        theme_key_cap(ui, &caps, command);
        text_draw(ui->canvas, ui_command_name(ui, command), entry,
                  (TextStyle){FACE_BOOK, 19, THEME_INK, ALIGN_LEFT});
    }
}

static void show_figure(App *app, Page page, Rect rect)
{
    Ui *ui = &app->ui;
    canvas_shadow(ui->canvas, rect_moved(rect, 0, 2), 4, colour_faded(THEME_NIGHT, 0.45F));
    figure_plate(app, rect, figures[page], (int)page + 1,
                 fill_blanks(app, ui_printf(ui, "help.%s.figure", page_names[page])));
    theme_set_surface(ui, SURFACE_PAPER);
}

static void update_help(void *self, App *app)
{
    Binder *binder = self;
    Ui *ui = &app->ui;
    Rect area = binder_begin(binder, app);
    const Page page = binder->page;
    if (input_take(ui->input, INPUT_HELP)) {
        app_pop(app);
    }
    if (binder_is_wide(ui)) {
        show_figure(app, page, rect_inset(rect_cut_right(&area, MIN(PLATE_WIDTH, area.width * 0.4F)), 0, 6));
        rect_cut_right(&area, THEME_GAP);
    }
    Rect flow = ui_flow_begin(ui, ui_printf(ui, "help.%s.words", page_names[page]), area);
    write_paragraphs(app, page, &flow);
    if (page == PAGE_CONTROLS) {
        list_keys(ui, &flow);
    }
    if (!binder_is_wide(ui)) {
        const float height = (int)MIN(PLATE_HEIGHT, area.height - THEME_GAP);
        show_figure(app, page, rect_centred(rect_cut_top(&flow, height + THEME_GAP), PLATE_WIDTH, height));
    }
    ui_flow_end(ui, flow);
}

const Screen help_screen = {
    .name = "help", .overlay = true, .open = open_help, .close = screen_free, .update = update_help};
