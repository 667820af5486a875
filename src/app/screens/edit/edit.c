/* The screen of both editors: a bar above, a line of advice below, and the craft's own work between. */
#include "screens/edit/editor_state.h"
#include "screens/menu.h"

#include <math.h>

enum { TOP_BAR = 44, BOTTOM_BAR = 30, BUTTON_WIDTH = 96, BAR_BUTTONS = 7 };

bool editor_button(Ui *ui, const char *id, Rect rect, Button button)
{
    button.label = ui_text(ui, id);
    button.tip = ui_format_keys(ui, ui_printf(ui, "%s.tip", id), NULL, 0);
    return ui_button(ui, id, rect, button);
}

void editor_show_pane(Target *pane, App *app, Rect rect)
{
    const float scale = canvas_pixels_per_unit(app->canvas);
    const int width = MAX((int)roundf(rect.width * scale), 2);
    const int height = MAX((int)roundf(rect.height * scale), 2);
    if (pane->colour.width != width || pane->colour.height != height) {
        target_free(pane);
        *pane = target_new(width, height, TARGET_WITH_DEPTH, TEXTURE_OPAQUE | TEXTURE_NEAREST);
        target_bind(pane);
        glClearColor(0.04F, 0.07F, 0.125F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    canvas_image(app->canvas, &pane->colour, rect, COLOUR_WHITE);
    canvas_frame(app->canvas, rect_inset(rect, -2, -2), 0, 2, THEME_BRASS);
}

static void travel(Editor *editor, App *app, int steps)
{
    Document *document = &editor->piece.document;
    const int version = document->current;
    editor->craft->rest(editor, app, false);
    if (document->current == version && document_can_travel(document, steps)) {
        document_travel(document, steps);
        editor_read_again(editor, app);
        app->ui.sound = "paper";
    }
}

static void run_history(Editor *editor, App *app, Rect undo, Rect redo)
{
    Ui *ui = &app->ui;
    const Document *document = &editor->piece.document;
    const bool by_key = input_take(ui->input, INPUT_UNDO);
    const Button back = {.disabled =
                             document_can_travel(document, -1) ? NULL : ui_text(ui, "edit.undo.none")};
    const Button on = {.disabled = document_can_travel(document, 1) ? NULL : ui_text(ui, "edit.redo.none")};
    if (editor_button(ui, "edit.undo", undo, back) || ui->input->edit == EDIT_UNDO ||
        (by_key && !ui->input->shift)) {
        travel(editor, app, -1);
    }
    if (editor_button(ui, "edit.redo", redo, on) || ui->input->edit == EDIT_REDO ||
        (by_key && ui->input->shift)) {
        travel(editor, app, 1);
    }
}

static void run_top_bar(Editor *editor, App *app, Rect bar)
{
    Ui *ui = &app->ui;
    const int count = BAR_BUTTONS - !editor->craft->plays;
    Rect row = rect_cut_right(&bar, MIN((float)count * BUTTON_WIDTH, bar.width * 0.75F));
    row = rect_centred(row, row.width, EDITOR_ROW - 2);
    Rect places[BAR_BUTTONS];
    for (int i = 0; i < count; i++) {
        places[i] = rect_column(row, i, count, EDITOR_GAP);
    }
    const Rect *place = places + 2;
    run_history(editor, app, places[0], places[1]);
    if (editor_button(ui, "edit.details", *place++, (Button){0}) || input_take(ui->input, INPUT_FOLDER)) {
        editor->craft->rest(editor, app, false);
        app_push(app, "edit_details", NULL);
    }
    if (editor->craft->plays &&
        (editor_button(ui, "edit.play", *place++, (Button){0}) || input_take(ui->input, INPUT_GO))) {
        editor->wants_play = ui->animating = true;
    }
    const bool unsaved = workpiece_is_unsaved(&editor->piece);
    if (editor_button(ui, "edit.save", *place++, (Button){.primary = unsaved}) ||
        ui->input->edit == EDIT_SAVE) {
        editor_save(editor, app);
    }
    if (editor_button(ui, "edit.help", *place++, (Button){0}) || input_take(ui->input, INPUT_HELP)) {
        app_push(app, "notice", ui_format_keys(ui, editor->craft->help, NULL, 0));
    }
    if (editor_button(ui, "edit.close", *place, (Button){0})) {
        editor_leave(editor, app);
    }
    text_draw(ui->canvas,
              UI_FORMAT(ui, unsaved ? "edit.title.unsaved" : "edit.title", {"file", editor->piece.place}),
              rect_inset(bar, 4, 0), (TextStyle){FACE_TITLE, 22, THEME_BRASS_LIGHT});
}

static void draw_advice(const Editor *editor, App *app, Rect bar)
{
    TextStyle style = theme_text(&app->ui, TEXT_CAPTION, ALIGN_CENTRE);
    const bool complains = editor->complaint && app_time(app) < editor->complaint_ends;
    if (complains) {
        style.face = FACE_LABEL_BOLD;
        style.colour = THEME_CORAL;
    }
    text_draw(app->canvas, complains ? editor->complaint : editor->advice, bar, style);
}

static void update_edit(void *self, App *app)
{
    Editor *editor = self;
    Ui *ui = &app->ui;
    Rect area = ui->bounds;
    const Rect top = rect_cut_top(&area, TOP_BAR);
    const Rect bottom = rect_cut_bottom(&area, BOTTOM_BAR);
    theme_sheet(ui, area, SURFACE_BLUEPRINT);
    theme_set_surface(ui, SURFACE_BLUEPRINT);
    editor->advice = "";
    editor->craft->update(editor, app, rect_inset(area, THEME_GAP, THEME_GAP));
    run_top_bar(editor, app, theme_bar(ui, top, top.y + top.height));
    draw_advice(editor, app, theme_bar(ui, bottom, bottom.y));
}

static void draw_edit(void *self, App *app)
{
    const Editor *editor = self;
    editor->craft->draw(editor->self);
    target_bind(app->target);
}

const Screen edit_screen = {
    .name = "edit", .open = editor_for_screen, .update = update_edit, .draw = draw_edit};

static void update_question(void *self, App *app)
{
    Editor *editor = self;
    Ui *ui = &app->ui;
    Rect area = menu_sheet(ui, (Size){780, 260}, ui_text(ui, "edit.question"));
    Menu menu = menu_begin_across(ui, &area, 3);
    text_draw_within(ui->canvas, UI_FORMAT(ui, "edit.question.words", {"file", editor->piece.path}), area,
                     theme_text(ui, TEXT_BODY, ALIGN_CENTRE));
    if (menu_item(&menu, "edit.question.save") && editor_save(editor, app)) {
        app_quit(app);
    }
    if (menu_item(&menu, "edit.question.drop")) {
        app_quit(app);
    }
    if (menu_item(&menu, "edit.question.stay") || input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
    }
}

const Screen edit_question_screen = {
    .name = "edit_question", .overlay = true, .open = editor_for_screen, .update = update_question};
