/* What the canvas draws with hard edges: rectangles, textures, icons and bare triangles. */
#include "gfx/canvas_record.h"

#include "meanderley/rng.h"
#include "platform/assets.h"
#include "platform/report.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

/* Below this many pixels, ending a batch costs more than blending does. */
enum { WORTH_NOT_BLENDING = 96 * 96 };

static const Rect whole_texture = {0, 0, 1, 1};

static Point texture_point(const Texture *texture, Point uv)
{
    return texture && (texture->flags & TEXTURE_BOTTOM_UP) ? (Point){uv.x, 1 - uv.y} : uv;
}

static Point rect_corner(Rect rect, int index)
{
    return (Point){rect.x + (index == 1 || index == 2 ? rect.width : 0),
                   rect.y + (index >= 2 ? rect.height : 0)};
}

/* `colours` go clockwise from the top left. */
static void add_rect(Canvas *canvas, const Texture *texture, Rect part, Rect rect, const Colour colours[4],
                     bool unfiltered)
{
    const float zoom = canvas_zoom(canvas);
    bool opaque = texture ? (texture->flags & TEXTURE_OPAQUE) != 0
                          : rect.width * rect.height * zoom * zoom > WORTH_NOT_BLENDING;
    CanvasVertex corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] =
            (CanvasVertex){canvas_to_pixels(canvas, rect_corner(rect, i)),
                           texture_point(texture, rect_corner(part, i)), canvas_ink(canvas, colours[i])};
        opaque = opaque && corners[i].colour.alpha == UINT8_MAX;
    }
    canvas_quad(canvas, (Paint){texture ? texture->name : 0, opaque, unfiltered}, corners);
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour)
{
    canvas_gradient(canvas, rect, colour, colour);
}

void canvas_gradient(Canvas *canvas, Rect rect, Colour top, Colour bottom)
{
    add_rect(canvas, NULL, whole_texture, canvas_snapped(canvas, rect), (Colour[]){top, top, bottom, bottom},
             false);
}

void canvas_gradient_across(Canvas *canvas, Rect rect, Colour left, Colour right)
{
    add_rect(canvas, NULL, whole_texture, canvas_snapped(canvas, rect), (Colour[]){left, right, right, left},
             false);
}

void canvas_image(Canvas *canvas, const Texture *texture, Rect rect, Colour tint)
{
    canvas_image_part(canvas, texture, whole_texture, rect, tint);
}

void canvas_image_part(Canvas *canvas, const Texture *texture, Rect part, Rect rect, Colour tint)
{
    if (texture->name) {
        add_rect(canvas, texture, part, rect, (Colour[]){tint, tint, tint, tint}, false);
    }
}

void canvas_stamp(Canvas *canvas, const Texture *texture, uint64_t contents, Point corner, Colour tint)
{
    if (!texture->name) {
        return;
    }
    const float scale = canvas->pen.resolution;
    const bool exact = canvas_upright(canvas) && canvas->pen.factor.x == scale;
    Rect rect = {corner.x, corner.y, texture->width / scale, texture->height / scale};
    if (exact) {
        const Rect snapped = canvas_snapped(canvas, rect);
        rect.x = snapped.x;
        rect.y = snapped.y;
    }
    canvas->contents = hash_mix(canvas->contents, contents);
    add_rect(canvas, texture, whole_texture, rect, (Colour[]){tint, tint, tint, tint}, exact);
}

static void load_icon(Canvas *canvas, Picture *picture, const char *name, int width, int height)
{
    char *path = assets_find("icons/%s.svg", name);
    Image image = image_load_svg(path, width, height);
    if (image.pixels) {
        picture_cache_fill(&canvas->pictures, picture, &image);
    } else {
        Picture *complaint = picture_cache_get(&canvas->pictures, hash_text(name));
        if (!complaint->known) {
            report("cannot load the icon %s: %s", name, SDL_GetError());
        }
        complaint->known = true;
    }
    picture->known = true;
    image_free(&image);
    free(path);
}

void canvas_forget_pictures(Canvas *canvas)
{
    picture_cache_free(&canvas->pictures);
    canvas->pictures = (PictureCache){0};
}

void canvas_icon(Canvas *canvas, const char *name, Rect rect, Colour tint)
{
    const float scale = canvas->pen.resolution;
    const int width = (int)lroundf(rect.width * scale);
    const int height = (int)lroundf(rect.height * scale);
    if (canvas->blind || width < 1 || height < 1) {
        return;
    }
    Picture *picture = picture_cache_get(&canvas->pictures, hash_mix(hash_text(name), width << 16 | height));
    if (!picture->known) {
        load_icon(canvas, picture, name, width, height);
    }
    const Texture *texture = &picture->texture;
    const Rect placed = rect_around(rect_centre(rect), texture->width / scale, texture->height / scale);
    canvas_stamp(canvas, texture, picture->key, (Point){placed.x, placed.y}, tint);
}

void canvas_triangles(Canvas *canvas, const Texture *texture, const CanvasVertex *vertices, int count)
{
    if (count == 0) {
        return;
    }
    bool opaque = texture && (texture->flags & TEXTURE_OPAQUE) && canvas->pen.opacity == 1;
    for (int i = 0; i < count; i++) {
        opaque = opaque && vertices[i].colour.alpha == UINT8_MAX;
    }
    CanvasVertex *added = canvas_extend(canvas, (Paint){texture ? texture->name : 0, opaque, false}, count);
    for (int i = 0; i < count; i++) {
        added[i] =
            (CanvasVertex){canvas_to_pixels(canvas, vertices[i].at), texture_point(texture, vertices[i].uv),
                           canvas_ink(canvas, vertices[i].colour)};
    }
}
