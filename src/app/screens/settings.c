/* The settings. Each change acts at once and is saved. A row's id is also the key of its label, and ID.note
 * that of its explanation. */
#include "screens/manual/binder.h"
#include "screens/manual/figures.h"
#include "screens/manual/rebinding.h"

#include <stdlib.h>
#include <string.h>

typedef enum Page { PAGE_DISPLAY, PAGE_SOUND, PAGE_CONTROLS, PAGE_COUNT } Page;

static const char *const page_names[PAGE_COUNT + 1] = {"display", "sound", "controls"};
static Figure *const figures[PAGE_COUNT] = {figure_view, figure_sound, figure_keyboard};

typedef struct Row {
    Page page;
    const char *id;
    size_t offset;
    const char *unit; /* the key of a slider's reading; NULL for a toggle, whose member is a bool */
    int min, max, step;
    const char *sample;         /* the sound that shows a volume */
    const char *const *options; /* of a choice, each worded by ID.OPTION */
} Row;

#define ROW(page, member) page, "settings." #member, offsetof(Settings, member)
#define PERCENT "settings.percent"

static const Row rows[] = {
    {ROW(PAGE_DISPLAY, text_size), PERCENT, TEXT_SIZE_MIN, TEXT_SIZE_MAX, 25},
    {ROW(PAGE_DISPLAY, field_of_view), "settings.degrees", FIELD_OF_VIEW_MIN, FIELD_OF_VIEW_MAX, 2},
    {ROW(PAGE_DISPLAY, look_speed), PERCENT, LOOK_SPEED_MIN, LOOK_SPEED_MAX, 25},
    {ROW(PAGE_DISPLAY, quality), .options = quality_names},
    {ROW(PAGE_DISPLAY, full_screen)},
    {ROW(PAGE_DISPLAY, high_contrast)},
    {ROW(PAGE_DISPLAY, invert_look)},
    {ROW(PAGE_DISPLAY, highlight)},
    {ROW(PAGE_DISPLAY, reduced_motion)},
    {ROW(PAGE_DISPLAY, instant_animations)},
    {ROW(PAGE_DISPLAY, maze_map)},
    {ROW(PAGE_SOUND, volume), PERCENT, 0, 100, 5, "gem"},
    {ROW(PAGE_SOUND, music_volume), PERCENT, 0, 100, 5},
    {ROW(PAGE_SOUND, ambience_volume), PERCENT, 0, 100, 5, "drip"},
    {ROW(PAGE_SOUND, effects_volume), PERCENT, 0, 100, 5, "coins"},
    {ROW(PAGE_SOUND, interface_volume), PERCENT, 0, 100, 5, "press"},
    {ROW(PAGE_SOUND, captions)},
};

enum { PLATE_WIDTH = 440, ROW_HEIGHT = 52 };

typedef struct SettingsScreen {
    Binder binder;
    Rebinding rebinding;
    int text_size; /* while its slider is held: the sheet must not move under the pointer */
    bool unsaved;
} SettingsScreen;

static void *open_settings(App *app, const char *argument)
{
    SettingsScreen *screen = memory_new(1, sizeof *screen);
    screen->binder = (Binder){"settings", page_names, SURFACE_BLUEPRINT};
    screen->text_size = app->settings.text_size;
    if (!binder_turn_to(&screen->binder, argument)) {
        free(screen);
        return NULL;
    }
    return screen;
}

static void commit(SettingsScreen *screen, App *app)
{
    if (screen->unsaved) {
        screen->unsaved = false;
        app->settings.text_size = screen->text_size;
        app_settings_changed(app);
    }
}

static void close_settings(void *self, App *app)
{
    commit(self, app);
    free(self);
}

static bool run_choice(Ui *ui, const Row *row, Rect rect, int *index)
{
    int count = 0;
    while (row->options[count]) {
        count++;
    }
    const char **words = arena_new(&ui->arena, count, sizeof *words);
    for (int i = 0; i < count; i++) {
        words[i] = ui_text(ui, ui_printf(ui, "%s.%s", row->id, row->options[i]));
    }
    return ui_choice(ui, row->id, rect, (Choice){ui_text(ui, row->id), words, count}, index);
}

static void run_row(SettingsScreen *screen, App *app, const Row *row, Rect rect)
{
    Ui *ui = &app->ui;
    void *member = row->offset == offsetof(Settings, text_size) ? (void *)&screen->text_size
                                                                : (char *)&app->settings + row->offset;
    const char *label = ui_text(ui, row->id);
    bool changed = false;
    if (row->options) {
        changed = run_choice(ui, row, rect, member);
    } else if (row->unit) {
        const char *reading = UI_FORMAT(ui, row->unit, {"count", .number = *(int *)member});
        changed =
            ui_slider(ui, row->id, rect, (Slider){label, reading, row->min, row->max, row->step}, member);
    } else {
        changed = ui_toggle(ui, row->id, rect, label, member);
    }
    if (changed) {
        screen->unsaved = true;
        ui->sound = row->sample ? row->sample : ui->sound;
    }
}

/* Returns the key of the note for the row that the player is at, or NULL. */
static const char *run_rows(SettingsScreen *screen, App *app, Rect *flow)
{
    Ui *ui = &app->ui;
    const char *note = NULL;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if ((int)rows[i].page == screen->binder.page) {
            const Rect rect = rect_cut_top(flow, binder_is_wide(ui) ? ROW_HEIGHT : THEME_ROW);
            canvas_fill(ui->canvas, (Rect){rect.x, flow->y, rect.width, 1},
                        colour_faded(theme_ink(ui), 0.14F));
            run_row(screen, app, &rows[i], rect);
            note = ui_is_noticed(ui, rows[i].id) ? ui_printf(ui, "%s.note", rows[i].id) : note;
        }
    }
    return note;
}

static void restore_page(SettingsScreen *screen, App *app)
{
    const Settings usual = settings_default();
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if ((int)rows[i].page == screen->binder.page) {
            memcpy((char *)&app->settings + rows[i].offset, (const char *)&usual + rows[i].offset,
                   rows[i].unit || rows[i].options ? sizeof(int) : sizeof(bool));
        }
    }
    if (screen->binder.page == PAGE_CONTROLS) {
        app->settings.bindings = usual.bindings;
    }
    screen->text_size = app->settings.text_size;
    screen->unsaved = true;
}

static void run_foot(SettingsScreen *screen, App *app, Rect foot, const char *note)
{
    Ui *ui = &app->ui;
    const Button restore = {.label = ui_text(ui, "settings.restore")};
    if (ui_button(ui, "settings.restore",
                  rect_cut_right(&foot, MIN(ui_button_width(ui, restore), foot.width / 3)), restore)) {
        restore_page(screen, app);
    }
    const char *words =
        ui_text(ui, note ? note : ui_printf(ui, "settings.%s.note", page_names[screen->binder.page]));
    text_draw_within(ui->canvas, words, rect_inset(foot, 10, 0), theme_text(ui, TEXT_ASIDE, ALIGN_LEFT));
}

static void update_settings(void *self, App *app)
{
    SettingsScreen *screen = self;
    Ui *ui = &app->ui;
    rebinding_listen(&screen->rebinding, app);
    Rect area = binder_begin(&screen->binder, app);
    const Page page = screen->binder.page;
    const Rect foot = rect_cut_bottom(&area, THEME_ROW);
    rect_cut_bottom(&area, THEME_GAP);
    if (binder_is_wide(ui)) {
        figure_plate(app, rect_cut_right(&area, MIN(PLATE_WIDTH, area.width * 0.4F)), figures[page],
                     (int)page + 1, ui_text(ui, ui_printf(ui, "settings.%s.figure", page_names[page])));
        rect_cut_right(&area, THEME_GAP);
    }
    Rect flow = ui_flow_begin(ui, ui_printf(ui, "settings.%s.rows", page_names[page]), area);
    const char *note = run_rows(screen, app, &flow);
    if (page == PAGE_CONTROLS) {
        rebinding_list(&screen->rebinding, app, &flow);
    }
    ui_flow_end(ui, flow);
    run_foot(screen, app, foot, note);
    rebinding_ask(&screen->rebinding, app);
    if (!app->input.pointer.down) {
        commit(screen, app);
    }
}

const Screen settings_screen = {.name = "settings",
                                .overlay = true,
                                .open = open_settings,
                                .close = close_settings,
                                .update = update_settings};
