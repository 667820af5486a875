#include "screens/plan/fittings.h"

#include "screens/plan/room_card.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_LINE_BYTES = 160, PURSE_SLOT_WIDTH = 72, NARROW_PURSE_SLOT_WIDTH = 54 };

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

const char *words_capitalised(Ui *ui, const char *words)
{
    utf8proc_int32_t first = 0;
    utf8proc_uint8_t capital[5] = {0};
    const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)words, -1, &first);
    if (first <= 0) {
        return words;
    }
    utf8proc_encode_char(utf8proc_totitle(first), capital);
    return ui_printf(ui, "%s%s", (const char *)capital, words + length);
}

const char *words_folded(Ui *ui, const char *words)
{
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)words, 0, &folded,
                 UTF8PROC_NULLTERM | UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
    const char *kept = arena_string(&ui->arena, folded ? (const char *)folded : words);
    free(folded);
    return kept;
}

const char *words_within_bytes(Ui *ui, const char *words, int bytes)
{
    bytes = MIN(bytes, (int)strlen(words));
    while (bytes > 0 && (words[bytes] & 0xc0) == 0x80) {
        bytes--;
    }
    return ui_printf(ui, "%.*s", bytes, words);
}

const char *words_clipped(Ui *ui, const char *words, float width, TextStyle style)
{
    char *line = arena_string(&ui->arena, words_within_bytes(ui, words, LONGEST_LINE_BYTES));
    for (char *newline = line; (newline = strchr(newline, '\n'));) {
        *newline = ' ';
    }
    const char *shown = line;
    int bytes = (int)strlen(line);
    for (float wide; bytes > 0 && (wide = text_width(ui->canvas, shown, style)) > width;) {
        bytes = MIN(bytes - 1, (int)((float)bytes * width / wide));
        shown = UI_FORMAT(ui, "words.clipped", {"words", words_within_bytes(ui, line, bytes)});
    }
    return shown;
}

const char *date_words(Ui *ui, int date)
{
    return UI_FORMAT(ui, "date.whole", {"day", .number = date % 100},
                     {"month", ui_text(ui, ui_printf(ui, "date.month.%d", date / 100 % 100))},
                     {"year", .number = date / 10000});
}

const char *item_count_words(Ui *ui, const ItemDef *item, int count)
{
    return UI_FORMAT(ui, "ware.stack", {"count", .number = count}, {"item", item_name(item, count)});
}

const char *item_describe(Ui *ui, const ItemDef *item)
{
    if (item->kind == ITEM_FOOD) {
        return UI_FORMAT(ui, "ware.food", {"count", .number = item->steps});
    }
    return item->info ? item->info : "";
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
