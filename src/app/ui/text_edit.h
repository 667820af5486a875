/* What the text field and the text area share. Positions are in bytes. */
#pragma once

#include "ui/widgets.h"

/* Past one character as a reader counts them, accents and all. */
int text_step_forward(const char *text, int at);

float text_caret_offset(Ui *ui, const char *text, int at, TextStyle style);
int text_caret_nearest(Ui *ui, const char *text, float offset, TextStyle style);

/* Gives the keyboard to the field with the focus, for this update, and returns its caret. */
NEVER_NULL int *text_take_caret(Ui *ui, const char *id, const char *text);

/* Takes `added`, or without `many_lines` its first line, whole or not at all. */
void text_insert(Ui *ui, TextField field, int *caret, const char *added, bool many_lines);
/* Does what this update's key or typing asks. */
void text_edit(Ui *ui, TextField field, int *caret, bool many_lines);
