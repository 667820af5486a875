/* What clues and mechanisms both draw, so that a player knows a thing from one in the other. */
#pragma once

#include "puzzles/locks/lock_art.h"

enum { CLUE_SIDE = 400 };

#define TURN 6.2831853F

/* Until the matching canvas_restore, a field of that size fills as much of `rect` as it can. */
void motif_begin_field(Ui *ui, Rect rect, Size field);

/* `turns` are clockwise from the top. */
Point motif_on_circle(Point centre, float turns, float radius);

void motif_emblem(Ui *ui, Emblem emblem, Point centre, float size);
void motif_words(Ui *ui, const char *words, Point centre, float size, Colour colour);
void motif_number(Ui *ui, int number, Point centre, float size, Colour colour);
/* From 0, for I. */
const char *motif_numeral(int index);

/* `time` is in five minutes past twelve. */
void motif_clock(Ui *ui, Point centre, float radius, float time);

/* Five lines that fill `rect`, and a note on one of them, from the lowest. */
void motif_stave(Ui *ui, Rect rect);
void motif_note(Ui *ui, Rect stave, float x, int note);

/* The scenic clues, in clue_scenes.c. Each fills a field of CLUE_SIDE. */
typedef void CluePainter(Ui *ui, const Clue *clue);
CluePainter paint_plate, paint_lake, paint_clock, paint_photograph, paint_chart, paint_figurine;
