/* For tests: a look at each line of lettering as it is drawn. */
#pragma once

#include "gfx/canvas.h"

typedef struct TextLine {
    const char *string;
    float size;    /* the em in units of the screen, after any shrinking */
    Rect ink;      /* in those units, from the top of the capitals to the baseline */
    Rect clip;     /* likewise */
    bool in_layer; /* and so in the layer's units */
} TextLine;

typedef struct TextWatch {
    void (*see)(void *self, const TextLine *line);
    void *self;
} TextWatch;

/* A watched canvas is never blind. */
void text_watch(Canvas *canvas, TextWatch watch);
