/* What the interface remembers between updates, shared by the files of this folder. Ids are kept as hashes.
 */
#pragma once

#include "ui/theme.h"

typedef struct Widget {
    uint64_t id; /* 0 for a mere block */
    Rect whole, visible;
    bool takes_pointer, takes_focus, spares_focus, keeps_sideways, keeps_arrows;
    bool scrolled; /* it lies in a scroll area */
    Rect scroll_area;
} Widget;

typedef LIST_OF(Widget) Widgets;

typedef struct Tween {
    uint64_t id;
    float from, to, progress;
    bool used;
} Tween;

typedef struct UiState {
    Widgets widgets, last_widgets;
    LIST_OF(Tween) tweens;

    uint64_t hovered, held, focused;
    bool pointer_covered, held_on_cover;
    bool keyboard_in_use;
    bool focus_moved; /* by the keyboard, since the last update */
    bool arrows_kept;
    bool typing;
    Surface surface;

    struct {
        const char *string;
        Rect anchor;
        float opacity;
        bool above;
    } tooltip;
    struct {
        uint64_t field;
        int at; /* in bytes */
    } caret;
    struct {
        const char *id;
        Rect rect;
        float content_height, offset;
        int first_widget;
        Surface surface; /* on which it lies */
    } scroll;
} UiState;

const Widget *widgets_find(const Widgets *widgets, uint64_t id);

/* Tab and the arrows, if nothing else has taken them. */
void focus_navigate(Ui *ui);

/* The tween of that id, made at rest on `first` if there is none. Good until the next is made. */
Tween *tween_get(Ui *ui, uint64_t id, float first);
/* Eases between 0 and 1, and keeps no tween while at rest on 0. */
float tween_switch(Ui *ui, uint64_t id, bool on, float seconds);
void tweens_sweep(UiState *state);

void tooltip_draw(Ui *ui);

struct Sheets *sheets_new(void);
void sheets_free(struct Sheets *sheets);
