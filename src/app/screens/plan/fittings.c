#include "screens/plan/fittings.h"

#include "screens/plan/room_card.h"

enum { PURSE_SLOT_WIDTH = 72, NARROW_PURSE_SLOT_WIDTH = 54 };

void purse_draw(App *app, Rect *area)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    int count = ITEM_COINS + 1;
    float slot = area->width > 900 ? PURSE_SLOT_WIDTH : NARROW_PURSE_SLOT_WIDTH;
    Rect plate = rect_cut_right(area, slot * count + 16);
    plate = rect_centred(plate, plate.width, 38);
    rect_cut_right(area, THEME_GAP);
    canvas_rounded(ui->canvas, plate, plate.height / 2, THEME_NIGHT);
    canvas_frame(ui->canvas, plate, plate.height / 2, 1.5F, THEME_BRASS);
    for (ItemKind kind = ITEM_STEPS; kind <= ITEM_COINS; kind++) {
        const ItemDef *item = content_item(app->content, game_estate(game, app->content)->sole_items[kind]);
        Remark amount = {item->icon, ui_printf(ui, "%d", game->purse[kind])};
        remark_draw(ui, amount, rect_column(rect_inset(plate, 8, 0), kind, count, 0),
                    (TextStyle){FACE_LABEL_BOLD, slot > 60 ? 20 : 17, THEME_BRASS_LIGHT, ALIGN_CENTRE});
    }
}

const char *action_objection(App *app, Action action)
{
    Refusal refusal = session_check(app->session, action);
    return refusal == REFUSAL_NONE ? NULL : ui_text(&app->ui, refusal_key(refusal));
}

bool close_button(Ui *ui, const char *id, Rect *row)
{
    Rect rect = rect_cut_right(row, row->height);
    rect_cut_right(row, THEME_GAP);
    return ui_button(ui, id, rect, (Button){.icon = "close"}) || input_take(ui->input, INPUT_BACK);
}

bool sheet_close_button(Ui *ui, const char *id, Rect *row)
{
    const Pointer *pointer = &ui->input->pointer;
    return close_button(ui, id, row) || (pointer->released && !pointer->dragged && !ui_has_pointer(ui));
}

bool row_button(Ui *ui, const char *id, Rect *row, Button button)
{
    Rect rect = rect_cut_left(row, button.label ? ui_button_width(ui, button) : row->height);
    rect_cut_left(row, 8);
    return ui_button(ui, id, rect, button);
}

Rect sheet_rect(Ui *ui, Size size)
{
    float drop = ui_tween_from(ui, "sheet.drop", 24, 0, 0.2F);
    return rect_moved(rect_centred(rect_inset(ui->bounds, 6, 6), size.width, size.height), 0, drop);
}

Rect sheet_open(Ui *ui, Size size, Surface surface)
{
    return theme_panel(ui, sheet_rect(ui, size), surface);
}

Ref *held_items(App *app, unsigned kinds, int *count)
{
    const Game *game = session_game(app->session);
    Ref *items = arena_new(&app->ui.arena, game->held_count + 1, sizeof *items);
    *count = 0;
    for (int index = game->held_count - 1; index >= 0; index--) {
        Held held = game->held[index];
        if (held.count > 0 && (kinds >> content_item(app->content, held.item)->kind & 1)) {
            items[(*count)++] = held.item;
        }
    }
    return items;
}
