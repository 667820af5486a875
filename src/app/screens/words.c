#include "screens/words.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_LINE_BYTES = 160 };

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

const char *category_words(Ui *ui, Category category)
{
    return ui_text(ui, ui_printf(ui, "category.%s", category_names[category]));
}

const char *rarity_words(Ui *ui, Rarity rarity)
{
    return ui_text(ui, ui_printf(ui, "rarity.%s", rarity_names[rarity]));
}

const char *layout_words(Ui *ui, const RoomDef *room)
{
    return ui_text(ui,
                   ui_printf(ui, "layout.%s%s", layout_names[room->layout], room->is_long ? ".long" : ""));
}

const char *rank_words(Ui *ui, int rank)
{
    return ui_text(ui, ui_printf(ui, "rank.%d", rank + 1));
}
