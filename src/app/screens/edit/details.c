/* A sheet on which some keys of a level, a scene or a part are typed as they stand in the file. */
#include "screens/edit/editor_state.h"
#include "screens/menu.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROOM_TO_TYPE = 512,
    LABEL_WIDTH = 150,
    ROW = 44,
    NOTE_HEIGHT = 64,
    SHEET_WIDTH = 1000,
    SHEET_TRIM = 250
};

typedef struct DetailsSheet {
    Editor *editor;
    TextField fields[DETAILS_MAX];
    int count;
    bool refused;
} DetailsSheet;

static void *open_details(App *app, const char *argument)
{
    Editor *editor = editor_for_screen(app, argument);
    if (!editor) {
        return NULL;
    }
    DetailsSheet *sheet = memory_new(1, sizeof *sheet);
    const Details details = editor->craft->details(editor, app);
    sheet->editor = editor;
    for (; sheet->count < DETAILS_MAX && details.keys[sheet->count]; sheet->count++) {
        TextField *field = &sheet->fields[sheet->count];
        char *text = tidy_json_text(details.object, details.keys[sheet->count]);
        field->text = memory_reserve(NULL, &field->capacity, (int)strlen(text) + ROOM_TO_TYPE, 1);
        memcpy(field->text, text, strlen(text) + 1);
        free(text);
    }
    return sheet;
}

static void close_details(void *self, App *app)
{
    (void)app;
    DetailsSheet *sheet = self;
    for (int i = 0; i < sheet->count; i++) {
        free(sheet->fields[i].text);
    }
    free(sheet);
}

static void apply(DetailsSheet *sheet, App *app, const Details *details)
{
    for (int i = 0; i < sheet->count; i++) {
        const char *typed = sheet->fields[i].text;
        char *old = tidy_json_text(details->object, details->keys[i]);
        if (strcmp(old, typed) != 0) {
            tidy_json_put_text(details->object, details->keys[i], typed[0] ? typed : NULL);
        }
        free(old);
    }
    editor_commit(sheet->editor, app, STEP_NEW);
    sheet->refused = sheet->editor->complaint != NULL;
    if (!sheet->refused) {
        app_pop(app);
    }
}

/* True if Enter is pressed in one. */
static bool run_fields(const DetailsSheet *sheet, Ui *ui, const Details *details, Rect area)
{
    bool entered = false;
    area = ui_scroll_begin(ui, "edit.fields", area, (float)sheet->count * ROW);
    for (int i = 0; i < sheet->count; i++) {
        Rect row = rect_inset(rect_cut_top(&area, ROW), 0, 3);
        const char *id = ui_printf(ui, "edit.key.%s", details->keys[i]);
        TextField field = sheet->fields[i];
        field.placeholder = ui_text(ui, ui_printf(ui, "%s.hint", id));
        text_draw(ui->canvas, ui_text(ui, id), rect_cut_left(&row, LABEL_WIDTH),
                  theme_text(ui, TEXT_LABEL, ALIGN_LEFT));
        if (i == 0) {
            ui_focus_default(ui, id);
        }
        entered |= ui_text_field(ui, id, row, field);
    }
    ui_scroll_end(ui);
    return entered;
}

static void update_details(void *self, App *app)
{
    DetailsSheet *sheet = self;
    Editor *editor = sheet->editor;
    Ui *ui = &app->ui;
    const Details details = editor->craft->details(editor, app);
    Rect area = menu_sheet(ui, (Size){SHEET_WIDTH, SHEET_TRIM + (float)sheet->count * ROW}, details.heading);
    Menu menu = menu_begin_across(ui, &area, 2);
    const char *note = sheet->refused ? editor->complaint : details.note;
    TextStyle style = theme_text(ui, TEXT_CAPTION, ALIGN_LEFT);
    style.colour = sheet->refused ? THEME_WAX : style.colour;
    text_draw_within(ui->canvas, note ? note : "", rect_cut_top(&area, MIN(NOTE_HEIGHT, area.height / 4)),
                     style);
    const bool entered = run_fields(sheet, ui, &details, area);
    if (menu_item(&menu, "edit.details.apply") || entered) {
        apply(sheet, app, &details);
    }
    if (menu_item(&menu, "edit.cancel") || input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
    }
}

const Screen edit_details_screen = {.name = "edit_details",
                                    .overlay = true,
                                    .open = open_details,
                                    .close = close_details,
                                    .update = update_details};
