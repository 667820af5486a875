#include "gfx/text.h"

#include "gfx/canvas_record.h"
#include "meanderley/rng.h"

#include <math.h>
#include <string.h>

enum { MIN_PIXELS = 5, MAX_PIXELS = 600 };

/* Shares of the em. */
static const float line_pitch = 1.28F;
static const float half_cap_height = 0.31F;

static Font font_of(const Canvas *canvas, TextStyle style)
{
    const int pixels = (int)lroundf(style.size * canvas->pen.resolution);
    return (Font){style.face, CLAMP(pixels, MIN_PIXELS, MAX_PIXELS)};
}

static Picture *measure(Canvas *canvas, const char *string, Font font)
{
    const uint64_t key = hash_mix(hash_text(string), font.pixels * FACE_COUNT + font.face);
    Picture *picture = picture_cache_get(&canvas->pictures, key);
    if (!picture->known) {
        picture->width = fonts_width(canvas->fonts, font, string);
        picture->known = true;
    }
    return picture;
}

float text_width(Canvas *canvas, const char *string, TextStyle style)
{
    return measure(canvas, string, font_of(canvas, style))->width / canvas->pen.resolution;
}

float text_line_height(TextStyle style)
{
    return style.size * line_pitch;
}

static TextStyle made_stark(TextStyle style)
{
    const Colour colour = style.colour;
    const uint8_t level = 3 * colour.red + 6 * colour.green + colour.blue > 10 * 128 ? UINT8_MAX : 0;
    style.colour = (Colour){level, level, level, colour.alpha};
    style.shadow = level > 0;
    return style;
}

void text_watch(Canvas *canvas, TextWatch watch)
{
    canvas->watch = watch;
}

static void tell_watch(const Canvas *canvas, const char *string, Rect ink, float em)
{
    const float size = em * canvas_zoom(canvas) / canvas->pixels_per_unit;
    canvas->watch.see(canvas->watch.self, &(TextLine){string, size, canvas_placed(canvas, ink),
                                                      canvas_clip_rect(canvas), canvas->pen.layer != NULL});
}

void text_draw(Canvas *canvas, const char *string, Rect box, TextStyle style)
{
    if (canvas->blind || string[0] == '\0') {
        return;
    }
    const float scale = canvas->pen.resolution;
    const float room = box.width * scale + 1;
    Font font = font_of(canvas, style);
    Picture *picture = measure(canvas, string, font);
    while (picture->width > room && font.pixels > MIN_PIXELS) {
        const int in_proportion = (int)ceilf(font.pixels * room / picture->width);
        font.pixels = CLAMP(in_proportion, MIN_PIXELS, font.pixels - 1);
        picture = measure(canvas, string, font);
    }
    if (!picture->texture.name) {
        Image image = fonts_render(canvas->fonts, font, string, &picture->ascent);
        if (image.pixels) {
            picture_cache_fill(&canvas->pictures, picture, &image);
        }
        image_free(&image);
    }
    const Point corner = {box.x + (box.width - picture->width / scale) * (float)style.align / ALIGN_RIGHT,
                          rect_centre(box).y + (font.pixels * half_cap_height - picture->ascent) / scale};
    style = canvas->stark ? made_stark(style) : style;
    if (canvas->watch.see) {
        const float em = font.pixels / scale;
        tell_watch(canvas, string,
                   (Rect){corner.x, rect_centre(box).y - em * half_cap_height, picture->width / scale,
                          2 * em * half_cap_height},
                   em);
    }
    if (style.shadow) {
        const float drop = MAX(roundf(font.pixels / 22.0F), 1) / scale;
        canvas_stamp(canvas, &picture->texture, picture->key, (Point){corner.x + drop, corner.y + drop},
                     colour_faded((Colour){4, 8, 18, style.colour.alpha}, 0.85F));
    }
    canvas_stamp(canvas, &picture->texture, picture->key, corner, style.colour);
}

/* In bytes. Anything longer, such as a path, is better broken than made small. */
enum { LONGEST_WORD = 20 };

static float width_of_start(Canvas *canvas, char *string, size_t length, TextStyle style)
{
    const char kept = string[length];
    string[length] = '\0';
    const float width = text_width(canvas, string, style);
    string[length] = kept;
    return width;
}

static size_t next_character(const char *string, size_t at)
{
    do {
        at++;
    } while ((string[at] & 0xc0) == 0x80);
    return at;
}

/* How much of a word that is too long for a line, such as a path, goes on it. */
static size_t broken_word_length(Canvas *canvas, char *word, float width, TextStyle style)
{
    size_t length = next_character(word, 0);
    while (word[length] && width_of_start(canvas, word, next_character(word, length), style) <= width) {
        length = next_character(word, length);
    }
    return length;
}

static size_t line_length(Canvas *canvas, char *rest, float width, TextStyle style)
{
    size_t length = strcspn(rest, " \n");
    if (length > 0 && width_of_start(canvas, rest, length, style) > width) {
        return broken_word_length(canvas, rest, width, style);
    }
    while (rest[length] == ' ') {
        const size_t longer = length + 1 + strcspn(rest + length + 1, " \n");
        if (width_of_start(canvas, rest, longer, style) > width) {
            break;
        }
        length = longer;
    }
    return length;
}

static Size lay_out(Canvas *canvas, const char *string, Rect box, TextStyle style, bool draw)
{
    Size size = {0, 0};
    Rect line = {box.x, box.y, box.width, text_line_height(style)};
    for (char *rest = arena_string(&canvas->scratch, string); *rest;) {
        /* The slack lets a box that was sized by measuring hold the same lines. */
        const size_t length = line_length(canvas, rest, box.width + 0.01F, style);
        const char kept = rest[length];
        rest[length] = '\0';
        size.width = fmaxf(size.width, text_width(canvas, rest, style));
        const Rect seen = rect_overlap(canvas_placed(canvas, line), canvas_clip_rect(canvas));
        if (draw && seen.height > 0) {
            text_draw(canvas, rest, line, style);
        }
        rest[length] = kept;
        rest += length + (kept == ' ' || kept == '\n');
        line.y += line.height;
        size.height += line.height;
    }
    return size;
}

float text_draw_wrapped(Canvas *canvas, const char *string, Rect box, TextStyle style)
{
    return lay_out(canvas, string, box, style, true).height;
}

Size text_measure_wrapped(Canvas *canvas, const char *string, float width, TextStyle style)
{
    return lay_out(canvas, string, (Rect){.width = width}, style, false);
}

static bool breaks_a_word(Canvas *canvas, const char *string, float width, TextStyle style)
{
    for (char *rest = arena_string(&canvas->scratch, string); *rest; rest += strspn(rest, " \n")) {
        const size_t length = strcspn(rest, " \n");
        if (length > 0 && length <= LONGEST_WORD && width_of_start(canvas, rest, length, style) > width) {
            return true;
        }
        rest += length;
    }
    return false;
}

TextStyle text_fitted(Canvas *canvas, const char *string, Rect box, TextStyle style)
{
    while (font_of(canvas, style).pixels > MIN_PIXELS &&
           (breaks_a_word(canvas, string, box.width, style) ||
            text_measure_wrapped(canvas, string, box.width, style).height > box.height)) {
        style.size *= 0.93F;
    }
    return style;
}

void text_draw_within(Canvas *canvas, const char *string, Rect box, TextStyle style)
{
    style = text_fitted(canvas, string, box, style);
    const float height = text_measure_wrapped(canvas, string, box.width, style).height;
    text_draw_wrapped(canvas, string, rect_centred(box, box.width, height), style);
}
