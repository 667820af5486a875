/* The pointer and the keys: choosing a colour and a rectangle. */
#include "puzzles/mondrian/mondrian_studio.h"

#include <math.h>

static const char canvas_id[] = "mondrian.canvas";
/* Of a card's arrival: until then, the hand is still painting. */
static const float deaf_share = 0.35F;

static int pane_under(const Studio *studio, Point point)
{
    return painting_pane_at(&studio->seen, (int)floorf(point.x), (int)floorf(point.y));
}

int studio_aim(const Studio *studio)
{
    return studio->spot.hovered || studio->spot.focused || studio->by_keys
               ? pane_under(studio, studio->cursor)
               : NO_PANE;
}

/* Over the edge that lies that way, into the nearer side of the next rectangle. */
static void step_cursor(Studio *studio, int right, int down)
{
    const Pane *pane = &studio->seen.panes[MAX(pane_under(studio, studio->cursor), 0)];
    Point beyond = studio->cursor;
    if (right != 0) {
        beyond.x = right > 0 ? pane->x + pane->width + CELL_FINE : pane->x - CELL_FINE;
    } else {
        beyond.y = down > 0 ? pane->y + pane->height + CELL_FINE : pane->y - CELL_FINE;
    }
    /* Against the frame it goes to the edge of its own, so that it can set out along another line. */
    studio->cursor.x = CLAMP(beyond.x, CELL_FINE, (studio->seen.width - 1) * CELL_FINE);
    studio->cursor.y = CLAMP(beyond.y, CELL_FINE, (studio->seen.height - 1) * CELL_FINE);
}

static void choose_brush(Studio *studio, Ui *ui)
{
    const Paint before = studio->brush;
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        studio->brush = input_take(ui->input, INPUT_WHITE + paint) ? paint : studio->brush;
    }
    const float wheel = studio->spot.hovered ? ui->input->pointer.wheel : 0;
    if (input_take(ui->input, INPUT_NEXT_COLOUR) || wheel < 0) {
        studio->brush = (studio->brush + 1) % PAINT_COUNT;
    } else if (wheel > 0) {
        studio->brush = (studio->brush + PAINT_COUNT - 1) % PAINT_COUNT;
    }
    ui->sound = studio->brush != before ? "tick" : ui->sound;
}

static void aim(Studio *studio, Ui *ui)
{
    const Pointer *pointer = &ui->input->pointer;
    if (studio->spot.hovered &&
        (!studio->by_keys || pointer->pressed || pointer->moved.x != 0 || pointer->moved.y != 0)) {
        const float scale = studio->seen.width * CELL_FINE / studio->picture.width;
        studio->cursor =
            (Point){(pointer->at.x - studio->picture.x) * scale, (pointer->at.y - studio->picture.y) * scale};
        studio->by_keys = false;
    }
    for (Direction way = NORTH; way < DIRECTION_COUNT && ui_is_focused(ui, canvas_id); way++) {
        if (input_take_arrow(ui->input, way)) {
            step_cursor(studio, direction_dx(way), direction_dy(way));
            studio->by_keys = true;
        }
    }
}

bool studio_interpret(Studio *studio, PuzzleFrame *frame, PuzzleMove *move)
{
    Ui *ui = frame->ui;
    const bool at_work = mondrian_at_work(studio->game);
    const bool listens = studio->game->phase == MONDRIAN_TITLE || studio->reveal > deaf_share;
    const bool confirmed =
        (at_work ? ui_is_focused(ui, canvas_id) : !listens) && input_take(ui->input, INPUT_CONFIRM);
    studio->spot =
        ui_hotspot(ui, canvas_id, studio->picture,
                   (HotspotSpec){.pointer_only = !at_work,
                                 .keeps_arrows = true,
                                 .silent = true,
                                 .cursor = at_work && !studio->by_keys ? CURSOR_NONE : CURSOR_HAND});
    choose_brush(studio, ui);
    if (!at_work) {
        *move = (PuzzleMove){VERB_GO};
        return studio->spot.pressed && listens;
    }
    if (studio->takes_focus) {
        studio->takes_focus = false;
        ui_focus(ui, canvas_id);
    }
    ui_focus_default(ui, canvas_id);
    aim(studio, ui);
    studio->by_keys |= confirmed && !studio->spot.hovered;
    const int pane = pane_under(studio, studio->cursor);
    if (pane == NO_PANE || !(studio->spot.pressed || confirmed)) {
        return false;
    }
    *move = (PuzzleMove){VERB_LAY, studio->seen.panes[pane].tag, .value = (int16_t)studio->brush};
    return true;
}
