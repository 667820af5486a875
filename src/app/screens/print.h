/* A texture shown flat on a screen: painted on a job at its own size, and then again, finer, if it would be
 * stretched over many more pixels than it has. Zero is empty; it must not move while it is not. */
#pragma once

#include "gfx/mipmaps.h"
#include "screens/app.h"

typedef struct Print {
    const Content *content;
    Ref texture;
    unsigned flags;
    float fineness; /* of the last painting to be begun, or 0 */
    JobId job;
    Image painted;
    Mipmaps halvings; /* of that, if its flags ask for them */
    Faults faults;
    Texture picture;
} Print;

typedef struct PrintOrder {
    Ref texture;
    float width;    /* at which it is shown, in units */
    unsigned flags; /* TEXTURE_OPAQUE, or TEXTURE_MIPMAPS if it may be shown much smaller than it is */
    JobUrgency urgency;
} PrintOrder;

/* NULL until it is painted, and for NO_REF. */
const Texture *print_want(Print *print, App *app, PrintOrder order);
void print_free(Print *print, App *app);

/* How a picture is cropped beyond what its shape needs. Zero shows as much as can be. */
typedef struct Framing {
    float lost;  /* the share of each side that is cut away */
    Point about; /* what stays in place meanwhile, from 0 to 1 */
} Framing;

/* Fills `screen` with the picture, unstretched. */
void print_cover(Canvas *canvas, const Texture *picture, Rect screen, Framing framing, Colour tint);
