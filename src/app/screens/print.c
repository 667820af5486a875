#include "screens/print.h"

#include "paint/painter.h"
#include "platform/report.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_SIDE = 3840 };

#define UNNOTICED_STRETCH 1.15F

static void paint(void *data, const Job *job)
{
    (void)job;
    Print *print = data;
    print->painted = texture_paint_finely(print->content, print->texture, print->fineness, &print->faults);
    if (print->flags & TEXTURE_MIPMAPS) {
        print->halvings = mipmaps_new(&print->painted, false);
    }
}

static void hang(void *data, bool cancelled)
{
    Print *print = data;
    /* A drawing that could be used at its own size may be too large at this, and the first is then better. */
    const bool worse = print->picture.name && print->faults.count > 0;
    if (!cancelled && !worse && print->painted.pixels) {
        texture_free(&print->picture);
        print->picture = print->halvings.bytes ? mipmaps_upload(&print->halvings)
                                               : texture_new(&print->painted, print->flags);
    }
    image_free(&print->painted);
    free(print->halvings.bytes);
    print->halvings = (Mipmaps){0};
    (worse ? faults_free : report_faults)(&print->faults);
    print->job = NO_JOB;
}

/* In halves, so that dragging the window's edge does not paint it again and again. */
static float fineness_for(const TextureDef *texture, float pixels)
{
    const float wanted = ceilf(2 * pixels / UNNOTICED_STRETCH / (float)texture->size[0]) / 2;
    return CLAMP(wanted, 1, LONGEST_SIDE / (float)MAX(texture->size[0], texture->size[1]));
}

const Texture *print_want(Print *print, App *app, PrintOrder order)
{
    if (print->fineness > 0 && print->texture != order.texture) {
        print_free(print, app);
    }
    if (order.texture == NO_REF || app->blind) {
        return NULL;
    }
    const float fineness = fineness_for(content_texture(app->content, order.texture),
                                        order.width * canvas_pixels_per_unit(app->canvas));
    if (print->job == NO_JOB && fineness > print->fineness) {
        *print = (Print){app->content, order.texture, order.flags, print->fineness > 0 ? fineness : 1,
                         .picture = print->picture};
        print->job = jobs_submit(
            app->jobs, (JobSpec){paint, hang, print, print->picture.name ? JOB_IDLE : order.urgency});
    }
    return print->picture.name ? &print->picture : NULL;
}

void print_free(Print *print, App *app)
{
    const JobId job = print->job;
    jobs_cancel(app->jobs, job);
    jobs_wait(app->jobs, job);
    texture_free(&print->picture);
    *print = (Print){0};
}

void print_cover(Canvas *canvas, const Texture *picture, Rect screen, Framing framing, Colour tint)
{
    const Rect whole = {0, 0, picture->width, picture->height};
    const Rect seen = rect_fitted(whole, screen.width / screen.height);
    const float lost = framing.lost;
    const Rect part = {(seen.x + seen.width * lost * framing.about.x) / whole.width,
                       (seen.y + seen.height * lost * framing.about.y) / whole.height,
                       seen.width * (1 - lost) / whole.width, seen.height * (1 - lost) / whole.height};
    canvas_image_part(canvas, picture, part, screen, tint);
}
