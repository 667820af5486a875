/* Wording that several screens share. Each string lasts until the update ends. */
#pragma once

#include "meanderley/item.h"
#include "meanderley/room.h"
#include "ui/ui.h"

/* Items are named as in a sentence, so a heading needs this. */
const char *words_capitalised(Ui *ui, const char *words);
/* Without case or accents, for searching. */
const char *words_folded(Ui *ui, const char *words);
/* As many whole characters as so many bytes hold. */
const char *words_within_bytes(Ui *ui, const char *words, int bytes);
/* On one line, ending in an ellipsis if they would be wider than `width`. */
const char *words_clipped(Ui *ui, const char *words, float width, TextStyle style);
/* Of a date as YYYYMMDD. */
const char *date_words(Ui *ui, int date);
/* "3 gems", or the name alone for one. */
const char *item_count_words(Ui *ui, const ItemDef *item, int count);
/* What it does, in a sentence. */
const char *item_describe(Ui *ui, const ItemDef *item);

const char *category_words(Ui *ui, Category category);
const char *rarity_words(Ui *ui, Rarity rarity);
/* Such as "Corner", or "Long corner". */
const char *layout_words(Ui *ui, const RoomDef *room);
/* From 0, as in Game. */
const char *rank_words(Ui *ui, int rank);
