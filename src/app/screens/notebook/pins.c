#include "screens/notebook/pins.h"

#include "platform/report.h"
#include "screens/menu.h"
#include "screens/words.h"

#include <stdio.h>
#include <stdlib.h>

enum { READY_LABELS = 4 };

typedef struct PinScreen {
    Pin pin;
    bool stuck; /* it is there already */
} PinScreen;

static void draw_pin(Ui *ui, const Plan *plan, const Pin *pin)
{
    const RoomSymbol symbol =
        plan_lay(plan, (RoomSymbol){.placement = plan->game->rooms[pin->place].placement});
    const Rect room = room_symbol_rect(&symbol);
    if (!rect_contains(rect_inset(plan->area, -plan->cell / 2, -plan->cell / 2), symbol.centre)) {
        return;
    }
    const float size = 14 + plan->cell * 0.2F;
    const Point point = {room.x + 3 + plan->cell * 0.05F, room.y + room.height - 3};
    if (pin->label[0]) {
        const TextStyle style = {FACE_LABEL_BOLD, plan->glance ? 11 : CLAMP(plan->cell * 0.3F, 13, 16),
                                 THEME_INK, ALIGN_CENTRE};
        const char *words = words_clipped(ui, pin->label, plan->glance ? 64 : 170, style);
        Rect tag = {point.x - 3, point.y - 1, text_width(ui->canvas, words, style) + style.size * 0.8F,
                    style.size * 1.3F};
        tag.x = MIN(tag.x, plan->area.x + plan->area.width - tag.width - 4);
        canvas_rounded(ui->canvas, rect_inset(tag, -1.5F, -1.5F), 4, THEME_INK);
        canvas_rounded(ui->canvas, tag, 3, THEME_RGB(0xfff3b8));
        text_draw(ui->canvas, words, tag, style);
    }
    canvas_icon(ui->canvas, "pin", (Rect){point.x - size * 0.75F, point.y - size * 0.85F, size, size},
                COLOUR_WHITE);
}

void pins_draw(App *app, const Plan *plan)
{
    const Annex *annex = session_annex(app->session);
    canvas_save(app->canvas);
    canvas_clip(app->canvas, rect_inset(plan->area, 4, 4));
    for (int i = 0; i < annex->pin_count; i++) {
        draw_pin(&app->ui, plan, &annex->pins[i]);
    }
    canvas_restore(app->canvas);
}

static void *open_pin(App *app, const char *argument)
{
    const Game *game = session_game(app->session);
    char *end = NULL;
    const long place = argument ? strtol(argument, &end, 10) : game->at;
    if ((end && *end) || place < 0 || place >= game->room_count) {
        report("a pin's room is a number below %d, not \"%s\"", game->room_count, argument);
        return NULL;
    }
    const Pin *old = annex_find_pin(session_annex(app->session), (Place)place);
    PinScreen *screen = memory_new(1, sizeof *screen);
    *screen = (PinScreen){old ? *old : (Pin){(Place)place}, old != NULL};
    return screen;
}

static void stick(App *app, const Pin *pin)
{
    if (annex_pin(session_annex(app->session), pin->place, pin->label)) {
        session_annex_changed(app->session);
    } else {
        app_notify(app, UI_FORMAT(&app->ui, "pin.none_left", {"count", .number = PINS_MAX}));
    }
    app_pop(app);
}

static void update_pin(void *self, App *app)
{
    PinScreen *screen = self;
    Pin *pin = &screen->pin;
    Ui *ui = &app->ui;
    const char *room = game_room_def(session_game(app->session), app->content, pin->place)->name;
    Rect area = menu_sheet(ui, (Size){600, 300}, UI_FORMAT(ui, "pin.heading", {"room", room}));
    ui_focus_default(ui, "pin.label");
    const bool entered = ui_text_field(ui, "pin.label", rect_cut_top(&area, THEME_ROW),
                                       (TextField){pin->label, sizeof pin->label, ui_text(ui, "pin.label")});
    rect_cut_top(&area, THEME_GAP);
    const Rect ready = rect_cut_top(&area, 34);
    for (int i = 0; i < READY_LABELS; i++) {
        const char *id = ui_printf(ui, "pin.ready.%d", i + 1);
        if (ui_button(ui, id, rect_column(ready, i, READY_LABELS, 8), (Button){ui_text(ui, id)})) {
            snprintf(pin->label, sizeof pin->label, "%s",
                     words_within_bytes(ui, ui_text(ui, id), PIN_LABEL_BYTES));
            stick(app, pin);
        }
    }
    Menu menu = menu_begin_across(ui, &area, 2 + screen->stuck);
    if (menu_item(&menu, "pin.stick") || entered) {
        stick(app, pin);
    }
    if (screen->stuck && menu_item(&menu, "pin.remove")) {
        annex_unpin(session_annex(app->session), pin->place);
        session_annex_changed(app->session);
        app_pop(app);
    }
    if (menu_item(&menu, "pin.cancel") || input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
    }
}

const Screen pin_screen = {.name = "pin",
                           .overlay = true,
                           .needs_game = true,
                           .open = open_pin,
                           .close = screen_free,
                           .update = update_pin};
