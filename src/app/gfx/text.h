/* Lettering on the canvas. Whole strings are rendered, for their kerning, and cached under a byte budget. */
#pragma once

#include "gfx/canvas.h"

typedef enum Face {
    FACE_LABEL, /* Biolinum */
    FACE_LABEL_BOLD,
    FACE_BOOK, /* Libertine */
    FACE_BOOK_ITALIC,
    FACE_TITLE, /* Libertine, semibold */
    FACE_COUNT
} Face;

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    Face face;
    float size; /* the em, in units */
    Colour colour;
    Align align;
    bool shadow; /* for reading over a picture */
} TextStyle;

/* One line, centred from top to bottom in `box`, and made smaller if it would be wider. */
void text_draw(Canvas *canvas, const char *string, Rect box, TextStyle style);
float text_width(Canvas *canvas, const char *string, TextStyle style);
float text_line_height(TextStyle style);

/* Lines from the top of `box`, broken at newlines and between words. Returns the height that they take,
 * whatever the height of the box. */
float text_draw_wrapped(Canvas *canvas, const char *string, Rect box, TextStyle style);
Size text_measure_wrapped(Canvas *canvas, const char *string, float width, TextStyle style);

/* `style`, made smaller if need be so that the wrapped string fits in `box`. */
TextStyle text_fitted(Canvas *canvas, const char *string, Rect box, TextStyle style);

/* Fitted, wrapped, and centred from top to bottom in `box`. */
void text_draw_within(Canvas *canvas, const char *string, Rect box, TextStyle style);
