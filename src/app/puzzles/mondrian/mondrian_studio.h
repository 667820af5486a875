/* The view's own state, shared by its files. */
#pragma once

#include "meanderley/mondrian.h"
#include "puzzles/mondrian/mondrian_art.h"
#include "puzzles/mondrian/mondrian_view.h"

enum { SPARKS_MAX = 8 };

/* A stroke that is still spreading over its rectangle. */
typedef struct WetPaint {
    uint8_t under, over; /* each a Paint */
    float spread;
} WetPaint;

/* Points that rise from where they were won. */
typedef struct Spark {
    int points; /* 0 for none */
    int tag;
    float age;
} Spark;

typedef struct Studio {
    const Mondrian *game;
    const MondrianLevel *level, *stage;
    Rect left, picture, right; /* the instruments, the canvas, and the palette or a card */
    bool compact;

    Painting seen;   /* as last drawn, and so what a click hits */
    Painting sample; /* what hangs there at a title */
    int sample_stage;
    float motion; /* of the cuts, from 0 to 1 */
    float reveal; /* of the present phase, likewise */
    float dash;   /* of the flash between two canvases of a speed round */
    float loss;   /* of the last counter's fall */
    WetPaint wet[PANE_TAGS];
    Spark sparks[SPARKS_MAX];
    int next_spark;

    Paint brush;
    Point cursor; /* in the painting's units */
    Hotspot spot;
    bool by_keys;     /* the arrows have moved the cursor since the pointer did */
    bool takes_focus; /* the canvas or the card's button should, in the next update */

    Texture swatches[PAINT_COUNT];
    bool patterned;
    Layer wall;
} Studio;

/* mondrian_wall.c */
void studio_lay_out(Studio *studio, const PuzzleFrame *frame);
void studio_draw_wall(Studio *studio, Ui *ui);
/* A gallery's label. Returns the room on it. */
Rect studio_draw_label(Ui *ui, Rect rect);

/* mondrian_canvas.c */
void studio_mix_paints(Studio *studio, bool patterned);
void studio_draw_paint(const Studio *studio, Ui *ui, Paint paint, Rect rect);
void studio_draw_canvas(Studio *studio, const PuzzleFrame *frame);
void studio_draw_cursor(const Studio *studio, const PuzzleFrame *frame);

/* mondrian_hand.c */
bool studio_interpret(Studio *studio, PuzzleFrame *frame, PuzzleMove *move);
/* The index of the pane under the cursor, or NO_PANE if that is not shown. */
int studio_aim(const Studio *studio);

/* mondrian_instruments.c */
void studio_draw_instruments(Studio *studio, Ui *ui);
void studio_run_palette(Studio *studio, const PuzzleFrame *frame);

/* mondrian_cards.c */
void studio_run_card(Studio *studio, PuzzleFrame *frame);
