/* The immediate-mode interface: pointer, focus, tweens and strings. Widgets are in widgets.h, the look in
 * theme.h, and layout is rect.h's cutting.
 *
 * Everything is measured in units, which grow with the window and with the text size. The screen is at least
 * 1280 by 720 units at the usual text size, and only 640 by 360 at the largest, so cut layouts from `bounds`.
 * An id, such as "title.continue", is unique on its screen and stays the same from update to update. */
#pragma once

#include "gfx/text.h"
#include "meanderley/text.h"
#include "platform/input.h"
#include "platform/window.h"

typedef struct Ui {
    Canvas *canvas;
    Input *input;
    const TextTable *strings;
    Rect bounds;
    float seconds; /* since the last update; 0 after a rest, and in all but the first update of a frame */
    bool instant;  /* animations are to jump to their ends */
    Arena arena;   /* emptied before each update */

    /* What this update asks of the loop. */
    Cursor cursor;
    const char *sound; /* an id in data/sounds/ */
    bool animating;    /* something is in motion, so another frame must follow */

    struct UiState *state;
    struct Sheets *sheets;
} Ui;

/* Strings, good until the update ends. UI_FORMAT(ui, "hud.steps", {"count", .number = 3}) fills blanks. */
const char *ui_text(const Ui *ui, const char *key);
#define UI_FORMAT(ui, key, ...) text_format(&(ui)->arena, (ui)->strings, key, TEXT_ARGS(__VA_ARGS__))
PRINTF_LIKE(2) const char *ui_printf(Ui *ui, const char *format, ...);
/* The key or button that now gives a command, for prompts. */
const char *ui_command_label(Ui *ui, InputCommand command);
const char *ui_binding_label(Ui *ui, Binding binding);
/* Fills blanks from `args`, and those such as {key_confirm} with the key that now gives that command. */
const char *ui_format_keys(Ui *ui, const char *key, const TextArg *args, int arg_count);
/* What the command does, in a few words. */
const char *ui_command_name(Ui *ui, InputCommand command);

typedef struct HotspotSpec {
    const char *tip;      /* shown after a moment's hover or focus */
    const char *disabled; /* why it cannot be used; it still takes focus, and shows this */
    bool focus_only;      /* the pointer passes through: for things that are picked some other way */
    bool pointer_only;    /* the focus passes it by */
    bool spares_focus;    /* a press on it leaves the focus where it is */
    bool keeps_sideways;  /* while it has the focus, left and right are its own */
    bool keeps_arrows;    /* and likewise all four */
    bool silent;
    bool says_why; /* its own face tells why it is disabled, so no tip repeats that */
    Cursor cursor; /* the hand unless told */
} HotspotSpec;

typedef struct Hotspot {
    bool hovered;
    bool focused;   /* and the keyboard is in use, so that it should show */
    bool pressed;   /* the pointer has just gone down on it */
    bool held;      /* and has not come up, wherever it now is */
    bool activated; /* by a click or by the confirm command; never when disabled */
    float glow;     /* eases from 0 to 1 while it is hovered or focused */
    float sink;     /* likewise while it is held */
} Hotspot;

/* Anything that can be clicked and focused; it draws nothing. Later ones lie over earlier ones. */
Hotspot ui_hotspot(Ui *ui, const char *id, Rect rect, HotspotSpec spec);

/* Keeps the pointer from what was declared earlier, and from the scene. Panels do this themselves. */
void ui_block(Ui *ui, Rect rect);
/* Whether the pointer is over a widget or panel, or is held down on one. */
bool ui_has_pointer(const Ui *ui);
/* Whether the last thing used was the keyboard. */
bool ui_keyboard_in_use(const Ui *ui);

/* Whether the pointer is over it or, while the keyboard is in use, it has the focus. */
bool ui_is_noticed(const Ui *ui, const char *id);

void ui_focus(Ui *ui, const char *id);
/* Gives `id` the focus unless something on screen has it. */
void ui_focus_default(Ui *ui, const char *id);
void ui_focus_clear(Ui *ui);
/* For this update the arrows are the screen's own, and only Tab moves the focus. */
void ui_keep_arrows(Ui *ui);

/* Shows a note beside `anchor`, over everything, for this update. */
void ui_tooltip(Ui *ui, Rect anchor, const char *string);
/* The same, over it rather than under it where there is room. */
void ui_tooltip_above(Ui *ui, Rect anchor, const char *string);
/* For what is drawn over a screen afterwards: if the note would cover `rect`, it goes below it instead. */
void ui_tooltip_keep_off(Ui *ui, Rect rect);

/* A value that eases to `target` over `seconds` whenever the target changes, asking for frames meanwhile. It
 * is forgotten if an update does not ask for it. A new one starts at the target, or at `first`. */
float ui_tween(Ui *ui, const char *id, float target, float seconds);
float ui_tween_from(Ui *ui, const char *id, float first, float target, float seconds);

/* For animations that a screen keeps itself: moves `*progress` steadily to 1 over `seconds`, and returns it.
 */
float ui_advance(Ui *ui, float *progress, float seconds);
float ease_out(float progress);
float ease_in_out(float progress);

/* For the loop. */
void ui_init(Ui *ui, Canvas *canvas, Input *input, const TextTable *strings);
void ui_free(Ui *ui);
void ui_begin(Ui *ui, float seconds);
void ui_end(Ui *ui);
/* Forgets the last screen's widgets and tweens, takes up `focus` (0 for none), and returns the old one. */
uint64_t ui_change_screen(Ui *ui, uint64_t focus);
/* Runs `update` as a picture only: with no input, no animation, and no effect on the live screen. */
void ui_pose(Ui *ui, void (*update)(void *context), void *context);

/* For tests: where a hotspot lay in the last update, and how much of that was not clipped away. */
bool ui_find(const Ui *ui, const char *id, Rect *whole, Rect *visible);
/* The scroll area in which it lay, if any. */
bool ui_find_scroll(const Ui *ui, const char *id, Rect *area);
bool ui_is_focused(const Ui *ui, const char *id);
