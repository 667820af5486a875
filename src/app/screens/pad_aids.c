/* What a player without a mouse or a keyboard needs over any screen: a pointer to see, and keys to type on.
 */
#include "screens/app_state.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { KEY_SIZE = 40, KEY_ROWS = 4, KEYS_ACROSS = 11, TOGGLE_WIDTH = 96, LOW_KEY = 28, ROOMY_HEIGHT = 400 };

static bool run_key(Ui *ui, const char *id, Rect rect, const char *label)
{
    const Hotspot spot = ui_hotspot(ui, id, rect, (HotspotSpec){.pointer_only = true, .spares_focus = true});
    theme_key(ui, rect_moved(rect_inset(rect, 2, 2), 0, 2 * spot.sink), label, spot.glow);
    return spot.activated;
}

/* The letters are the string "keypad.ROW", so that a translation brings its own. */
static void run_letters(Keypad *keypad, Ui *ui, Rect row, int number)
{
    const char *letters =
        ui_text(ui, ui_printf(ui, keypad->shifted ? "keypad.%d.shifted" : "keypad.%d", number));
    int32_t code = 0;
    for (int length = 0; *letters && row.width >= KEY_SIZE; letters += length) {
        length = (int)utf8proc_iterate((const uint8_t *)letters, -1, &code);
        const char *letter = ui_printf(ui, "%.*s", length, letters);
        if (run_key(ui, ui_printf(ui, "keypad.key.%s", letter), rect_cut_left(&row, KEY_SIZE), letter)) {
            snprintf(keypad->typed, sizeof keypad->typed, "%s", letter);
        }
    }
}

static void run_keys(Keypad *keypad, Ui *ui, Rect area)
{
    Rect side = rect_cut_right(&area, TOGGLE_WIDTH);
    for (int row = 1; row <= KEY_ROWS; row++) {
        run_letters(keypad, ui, rect_cut_top(&area, KEY_SIZE), row);
    }
    keypad->erasing |=
        run_key(ui, "keypad.erase", rect_cut_top(&side, KEY_SIZE), ui_text(ui, "keypad.erase"));
    keypad->shifted ^=
        run_key(ui, "keypad.shift", rect_cut_top(&side, KEY_SIZE), ui_text(ui, "keypad.shift"));
    if (run_key(ui, "keypad.space", rect_cut_top(&side, KEY_SIZE), ui_text(ui, "keypad.space"))) {
        snprintf(keypad->typed, sizeof keypad->typed, " ");
    }
    keypad->open &= !run_key(ui, "keypad.close", side, ui_text(ui, "keypad.close"));
}

static void update_keypad(Keypad *keypad, Ui *ui)
{
    Rect area = rect_inset(ui->bounds, 8, 8);
    if (!keypad->open) {
        /* With large text there is only a narrow margin round a sheet. */
        const bool cramped = ui->bounds.height < ROOMY_HEIGHT;
        area = cramped ? rect_inset(ui->bounds, 8, 0) : area;
        Rect corner = rect_cut_bottom(&area, cramped ? LOW_KEY : KEY_SIZE);
        keypad->open =
            run_key(ui, "keypad.open", rect_cut_right(&corner, TOGGLE_WIDTH), ui_text(ui, "keypad.open"));
        return;
    }
    const Size size = {KEYS_ACROSS * KEY_SIZE + TOGGLE_WIDTH + 12, KEY_ROWS * KEY_SIZE + 12};
    const Rect board = rect_centred(rect_cut_bottom(&area, size.height), size.width, size.height);
    theme_panel(ui, board, SURFACE_NIGHT);
    run_keys(keypad, ui, rect_inset(board, 6, 6));
}

static void draw_pointer(Canvas *canvas, Point at)
{
    const Point arrow[] = {at, {at.x + 17, at.y + 17}, {at.x + 7, at.y + 17}, {at.x, at.y + 24}};
    canvas_polygon(canvas, arrow, COUNT_OF(arrow), THEME_BRASS_LIGHT);
    canvas_outline(canvas, arrow, COUNT_OF(arrow), 2, THEME_INK);
}

void pad_aids_update(App *app)
{
    Keypad *keypad = &app->state->keypad;
    if (app->input.typing) {
        update_keypad(keypad, &app->ui);
    } else {
        keypad->open = false;
    }
    if (app->input.pad.pointing && app->ui.cursor != CURSOR_NONE) {
        draw_pointer(app->canvas, app->input.pointer.at);
    }
}

void pad_aids_type(App *app)
{
    Keypad *keypad = &app->state->keypad;
    if (keypad->typed[0] || keypad->erasing) {
        memcpy(app->input.typed, keypad->typed, sizeof keypad->typed);
        app->input.edit = keypad->erasing ? EDIT_BACKSPACE : EDIT_NONE;
        keypad->typed[0] = '\0';
        keypad->erasing = false;
        app_keep_awake(app);
    }
}
