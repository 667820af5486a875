#include "screens/manual/rebinding.h"

#include "screens/menu.h"

#include <SDL.h>

enum { ROW = 40, HEADING = 40, SLOTS_WIDTH = 440 };

static const char *slot_id(Ui *ui, InputCommand command, int slot)
{
    return ui_printf(ui, "settings.%s.%d", input_command_names[command], slot + 1);
}

static void stop_waiting(Rebinding *rebinding, Ui *ui)
{
    rebinding->waiting = false;
    ui_focus(ui, slot_id(ui, rebinding->command, rebinding->slot));
}

static void bind(Rebinding *rebinding, App *app, Binding binding)
{
    Ui *ui = &app->ui;
    const Bindings *old = &app->settings.bindings;
    Bindings bindings = *old;
    bindings_set(&bindings, rebinding->command, rebinding->slot, binding);
    stop_waiting(rebinding, ui);
    const InputCommand stranded = bindings_stranded(&bindings);
    if (stranded != INPUT_COMMAND_COUNT) {
        app_notify(app, UI_FORMAT(ui, "settings.key_needed", {"command", ui_command_name(ui, stranded)}));
        ui->sound = "refusal";
        return;
    }
    for (int other = 0; other < INPUT_COMMAND_COUNT; other++) {
        if (bindings_has(old, other, binding) && !bindings_has(&bindings, other, binding)) {
            app_notify(app, UI_FORMAT(ui, "settings.key_taken", {"key", ui_binding_label(ui, binding)},
                                      {"command", ui_command_name(ui, other)}));
        }
    }
    app->settings.bindings = bindings;
    app_settings_changed(app);
    ui->sound = "press";
}

/* Esc and Delete serve the slip itself, except for a command that usually has them. */
static bool is_reserved(const Rebinding *rebinding, Binding key)
{
    const Bindings usual = bindings_default();
    return !bindings_has(&usual, rebinding->command, key);
}

void rebinding_listen(Rebinding *rebinding, App *app)
{
    Input *input = &app->input;
    const Binding struck = input->struck;
    if (!rebinding->waiting || struck == NO_BINDING) {
        return;
    }
    input->struck = NO_BINDING;
    if (input->repeated) {
        return;
    }
    if (struck == SDL_SCANCODE_ESCAPE && is_reserved(rebinding, struck)) {
        stop_waiting(rebinding, &app->ui);
    } else {
        bind(rebinding, app,
             struck == SDL_SCANCODE_DELETE && is_reserved(rebinding, struck) ? NO_BINDING : struck);
    }
}

static void run_slot(Rebinding *rebinding, Ui *ui, Rect rect, InputCommand command, int slot)
{
    const Binding binding = ui->input->bindings->of[command][slot];
    const Hotspot spot = ui_hotspot(ui, slot_id(ui, command, slot), rect, (HotspotSpec){0});
    if (binding == NO_BINDING) {
        canvas_frame(ui->canvas, rect, 4, 1, colour_faded(theme_ink(ui), 0.3F + 0.6F * spot.glow));
        text_draw(ui->canvas, "+", rect, theme_text(ui, TEXT_CAPTION, ALIGN_CENTRE));
    } else {
        theme_key(ui, rect_moved(rect, 0, 2 * spot.sink - 1.5F * spot.glow), ui_binding_label(ui, binding),
                  spot.glow);
    }
    if (spot.focused) {
        theme_focus_marks(ui, rect);
    }
    if (spot.activated) {
        *rebinding = (Rebinding){.waiting = true, .command = command, .slot = slot};
    }
}

static void list_scope(Rebinding *rebinding, Ui *ui, Rect *flow, InputScope scope, const char *key)
{
    text_draw(ui->canvas, ui_text(ui, key), rect_cut_top(flow, HEADING),
              (TextStyle){FACE_TITLE, 23, theme_accent(ui), ALIGN_LEFT});
    for (int command = 0; command < INPUT_COMMAND_COUNT; command++) {
        if (input_command_scope(command) != scope) {
            continue;
        }
        Rect row = rect_cut_top(flow, ROW);
        canvas_fill(ui->canvas, (Rect){row.x, row.y, row.width, 1}, colour_faded(theme_ink(ui), 0.14F));
        const Rect slots = rect_inset(rect_cut_right(&row, MIN(SLOTS_WIDTH, row.width * 0.62F)), 6, 6);
        text_draw(ui->canvas, ui_command_name(ui, command), rect_inset(row, 10, 0),
                  theme_text(ui, TEXT_LABEL, ALIGN_LEFT));
        for (int slot = 0; slot < BINDINGS_PER_COMMAND; slot++) {
            run_slot(rebinding, ui, rect_column(slots, slot, BINDINGS_PER_COMMAND, 6), command, slot);
        }
    }
}

void rebinding_list(Rebinding *rebinding, App *app, Rect *flow)
{
    list_scope(rebinding, &app->ui, flow, INPUT_IN_ROOMS, "settings.in_rooms");
    list_scope(rebinding, &app->ui, flow, INPUT_EVERYWHERE, "settings.everywhere");
    list_scope(rebinding, &app->ui, flow, INPUT_IN_MENUS, "settings.in_menus");
    list_scope(rebinding, &app->ui, flow, INPUT_AT_EASEL, "settings.at_easel");
    list_scope(rebinding, &app->ui, flow, INPUT_AT_BENCH, "settings.at_bench");
}

void rebinding_ask(Rebinding *rebinding, App *app)
{
    Ui *ui = &app->ui;
    if (!rebinding->waiting) {
        return;
    }
    ui_block(ui, ui->bounds);
    canvas_fill(ui->canvas, ui->bounds,
                colour_faded(THEME_NIGHT, ui_tween_from(ui, "settings.veil", 0, 0.6F, 0.15F)));
    Rect area = menu_sheet(ui, (Size){560, 270}, ui_command_name(ui, rebinding->command));
    Menu menu = menu_begin_across(ui, &area, 2);
    const char *key = !is_reserved(rebinding, SDL_SCANCODE_ESCAPE)   ? "settings.press_key.or_delete"
                      : !is_reserved(rebinding, SDL_SCANCODE_DELETE) ? "settings.press_key.or_escape"
                                                                     : "settings.press_key";
    text_draw_wrapped(ui->canvas, ui_text(ui, key), area, theme_text(ui, TEXT_BODY, ALIGN_CENTRE));
    if (menu_item(&menu, "settings.keep_key")) {
        stop_waiting(rebinding, ui);
    }
    if (menu_item(&menu, "settings.clear_key")) {
        bind(rebinding, app, NO_BINDING);
    }
}
