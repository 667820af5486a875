/* The standard widgets. Labels are finished strings, from ui_text. Each takes focus by Tab and the arrows. */
#pragma once

#include "ui/theme.h"

typedef struct Button {
    const char *label;
    const char *icon; /* a name in assets/icons/; with no label, the button is a round fitting */
    const char *tip;
    const char *disabled; /* the reason, if it is */
    bool primary;         /* brass: the thing most likely wanted */
    bool selected;        /* the current one of a set */
} Button;

/* True when activated. */
bool ui_button(Ui *ui, const char *id, Rect rect, Button button);
/* The width that it needs at the height THEME_ROW. */
float ui_button_width(Ui *ui, Button button);

/* Rows with a label at the left and the control at the right. Each is true when it changes the value. */
bool ui_toggle(Ui *ui, const char *id, Rect rect, const char *label, bool *value);

typedef struct Slider {
    const char *label;
    const char *reading; /* the value in words, such as "80%" */
    int min, max, step;
} Slider;

bool ui_slider(Ui *ui, const char *id, Rect rect, Slider slider, int *value);

typedef struct Choice {
    const char *label; /* or NULL, for the control alone */
    const char *const *options;
    int count;
} Choice;

bool ui_choice(Ui *ui, const char *id, Rect rect, Choice choice, int *index);

typedef struct TextField {
    char *text;   /* UTF-8, edited in place */
    int capacity; /* in bytes, with the NUL */
    const char *placeholder;
} TextField;

/* Takes typing while it has the focus. True when Enter is pressed in it. */
bool ui_text_field(Ui *ui, const char *id, Rect rect, TextField field);

/* The same for many lines, which wrap and scroll. True when the text changes. */
bool ui_text_area(Ui *ui, const char *id, Rect rect, TextField field);

enum { UI_SCROLL_BAR = 20 }; /* the width that one takes */

/* Clips to `rect` and returns an area `content_height` tall, shifted by the scroll, to lay things out in. It
 * follows the wheel, its bar and the focus. Scroll areas do not nest. */
Rect ui_scroll_begin(Ui *ui, const char *id, Rect rect, float content_height);
/* Before the end: scrolls until `rect` can be seen. */
void ui_scroll_reveal(Ui *ui, Rect rect);
void ui_scroll_end(Ui *ui);

/* The same for things whose height is known only once they are laid out: cut them from the top of the endless
 * area that this returns, and hand back what is left. */
Rect ui_flow_begin(Ui *ui, const char *id, Rect rect);
void ui_flow_end(Ui *ui, Rect rest);
