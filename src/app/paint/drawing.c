#include "paint/drawing.h"

#include "paint/lettering.h"
#include "platform/assets.h"
#include "platform/files.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAWING_MAX_DEPTH = 40,
    DRAWING_MAX_BYTES = 8 << 20,
    DRAWING_MAX_REPEAT = 360,
    DRAWING_MAX_SIDE = 4096
};

typedef struct Sheet {
    const char *path, *text;
} Sheet;

/* Every function below that returns false has reported why. */
typedef struct Copier {
    const TextureDef *texture;
    Faults *faults;
    FILE *out;
    LIST_OF(Sheet) sheets;
    Arena arena;
    int depth;
} Copier;

/* A place in a sheet, turned into a line and column only if there is a fault to report. */
typedef struct Mention {
    Sheet sheet;
    const char *at;
    Where layer; /* used if there is no sheet */
} Mention;

static Where where_in(Sheet sheet, const char *at)
{
    return markup_where(sheet.path, sheet.text, at);
}

static Where where_of(Mention mention)
{
    return mention.at ? where_in(mention.sheet, mention.at) : mention.layer;
}

static bool open_sheet(Copier *copier, Span file, Mention mention, Sheet *sheet)
{
    char *path = assets_find("art/%.*s", span_length(file), file.start);
    *sheet = (Sheet){0};
    if (!path) {
        faults_add(copier->faults, where_of(mention), "%s", SDL_GetError());
        return false;
    }
    for (int i = 0; i < copier->sheets.count; i++) {
        if (strcmp(copier->sheets.items[i].path, path) == 0) {
            *sheet = copier->sheets.items[i];
        }
    }
    Source source;
    if (!sheet->text && files_read(path, &copier->arena, &source, copier->faults)) {
        *sheet = (Sheet){source.name, source.bytes};
        LIST_PUSH(copier->sheets, *sheet);
    }
    free(path);
    return sheet->text != NULL;
}

/* Finds "file.svg", "file.svg#part" or "#part". A whole file is its <svg> element. */
static bool follow(Copier *copier, Span link, Mention mention, Sheet *sheet, Element *element)
{
    const char *hash = memchr(link.start, '#', span_length(link));
    *sheet = mention.sheet;
    if ((hash != link.start || !sheet->text) &&
        !open_sheet(copier, (Span){link.start, hash ? hash : link.end}, mention, sheet)) {
        return false;
    }
    if (hash) {
        const Span id = {hash + 1, link.end};
        if (markup_find_id(sheet->text, id, element)) {
            return true;
        }
        faults_add(copier->faults, where_of(mention), "%s has no element with the id \"%.*s\"", sheet->path,
                   span_length(id), id.start);
        return false;
    }
    const char *tag = markup_next_tag(span_of(sheet->text));
    if (tag && markup_read_element(tag, element) && span_is(element->name, "svg")) {
        return true;
    }
    faults_add(copier->faults, where_in(*sheet, tag ? tag : sheet->text),
               "expected an <svg> element with every tag closed");
    return false;
}

static bool copy_coloured(Copier *copier, Sheet sheet, Span span)
{
    for (const char *at = span.start; at < span.end;) {
        const char *dollar = memchr(at, '$', span.end - at);
        fwrite(at, 1, (dollar ? dollar : span.end) - at, copier->out);
        if (!dollar) {
            break;
        }
        const int length = (int)strspn(dollar + 1, "abcdefghijklmnopqrstuvwxyz0123456789_");
        char *name = memory_printf("%.*s", length, dollar + 1);
        Colour colour;
        const bool known = texture_swatch(copier->texture, name, &colour);
        free(name);
        if (!known) {
            faults_add(copier->faults, where_in(sheet, dollar),
                       "the palette of \"%s\" has no colour \"%.*s\"", copier->texture->id, length,
                       dollar + 1);
            return false;
        }
        fprintf(copier->out, "#%02x%02x%02x", colour.red, colour.green, colour.blue);
        at = dollar + 1 + length;
    }
    return true;
}

static bool check_numbers(Copier *copier, Sheet sheet, const Element *element)
{
    static const char *const names[] = {"x", "y", "font-size", "letter-spacing"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (isnan(markup_number(element, names[i], 0))) {
            faults_add(copier->faults, where_in(sheet, element->whole.start), "%s must be a plain number",
                       names[i]);
            return false;
        }
    }
    return true;
}

/* Writes the element's paint and transform in a start tag called `name`, all but its last bracket. Each copy
 * lies one data-step on from the last, in the element's own frame. */
static bool open_tag(Copier *copier, Sheet sheet, const Element *element, Span name, int copy)
{
    const Span all = element->attributes;
    const Span own = copy > 0 ? markup_attribute(element, "transform") : (Span){0};
    const char *steps_at = own.start ? own.end : all.end;
    const char *opening = copy > 0 && !own.start ? " transform=\"" : "";
    fprintf(copier->out, "<%.*s", span_length(name), name.start);
    if (!copy_coloured(copier, sheet, (Span){all.start, steps_at})) {
        return false;
    }
    fputs(opening, copier->out);
    for (int i = 0; i < copy; i++) {
        const Span step = markup_attribute(element, "data-step");
        fprintf(copier->out, " %.*s", span_length(step), step.start);
    }
    fputs(*opening ? "\"" : "", copier->out);
    return copy_coloured(copier, sheet, (Span){steps_at, all.end});
}

static bool copy_element(Copier *copier, Sheet sheet, const Element *element);

static bool copy_children(Copier *copier, Sheet sheet, const Element *parent)
{
    Span rest = parent->body;
    Element child;
    for (const char *tag; (tag = markup_next_tag(rest)) && markup_read_element(tag, &child);) {
        if (!copy_element(copier, sheet, &child)) {
            return false;
        }
        rest.start = child.whole.end;
    }
    return true;
}

static bool copy_use(Copier *copier, Sheet sheet, const Element *use)
{
    const Mention mention = {sheet, use->whole.start};
    const Span link = markup_attribute(use, "href");
    if (!link.start) {
        faults_add(copier->faults, where_of(mention), "<use> needs an href");
        return false;
    }
    Sheet source;
    Element original;
    fprintf(copier->out, "<g transform=\"translate(%g %g)\">", markup_number(use, "x", 0),
            markup_number(use, "y", 0));
    const bool copied =
        follow(copier, link, mention, &source, &original) && copy_element(copier, source, &original);
    fputs("</g>", copier->out);
    return copied;
}

static bool copy_text(Copier *copier, Sheet sheet, const Element *text)
{
    static const char file[] = "alphabet.svg";
    Sheet alphabet;
    if (!open_sheet(copier, span_of(file), (Mention){sheet, text->whole.start}, &alphabet)) {
        return false;
    }
    const char *unknown = lettering_write(copier->out, text, alphabet.text);
    if (unknown) {
        faults_add(copier->faults, where_in(sheet, unknown), "%s has no letter for this character", file);
    }
    return !unknown;
}

static bool is_one_of(Span name, const char *const *names)
{
    while (*names && !span_is(name, *names)) {
        names++;
    }
    return *names != NULL;
}

/* What is not a plain shape becomes a group that holds this. */
static bool copy_contents(Copier *copier, Sheet sheet, const Element *element)
{
    const Span name = element->name;
    if (span_is(name, "g") || span_is(name, "svg")) {
        return copy_children(copier, sheet, element);
    }
    if (span_is(name, "use")) {
        return check_numbers(copier, sheet, element) && copy_use(copier, sheet, element);
    }
    if (span_is(name, "text")) {
        return check_numbers(copier, sheet, element) && copy_text(copier, sheet, element);
    }
    faults_add(copier->faults, where_in(sheet, element->whole.start), "<%.*s> cannot be drawn",
               span_length(name), name.start);
    return false;
}

static bool copy_once(Copier *copier, Sheet sheet, const Element *element, int copy)
{
    static const char *const shapes[] = {"path", "rect",     "circle",  "ellipse",
                                         "line", "polyline", "polygon", NULL};
    if (copier->depth == DRAWING_MAX_DEPTH || ftell(copier->out) > DRAWING_MAX_BYTES) {
        faults_add(copier->faults, where_in(sheet, element->whole.start),
                   "the drawing grows too deep or too large here: does a <use> lead back to itself?");
        return false;
    }
    const bool is_shape = is_one_of(element->name, shapes);
    bool copied = open_tag(copier, sheet, element, is_shape ? element->name : span_of("g"), copy);
    fputs(is_shape ? "/>" : ">", copier->out);
    if (copied && !is_shape) {
        copier->depth++;
        copied = copy_contents(copier, sheet, element);
        copier->depth--;
        fputs("</g>", copier->out);
    }
    return copied;
}

static bool copy_element(Copier *copier, Sheet sheet, const Element *element)
{
    static const char *const unseen[] = {"defs", "linearGradient", "radialGradient", "title", "desc", NULL};
    if (is_one_of(element->name, unseen)) {
        return true;
    }
    const float repeat = markup_number(element, "data-repeat", 1);
    if (!(repeat >= 1 && repeat <= DRAWING_MAX_REPEAT) ||
        (repeat > 1 && !markup_attribute(element, "data-step").start)) {
        faults_add(copier->faults, where_in(sheet, element->whole.start),
                   "data-repeat must be a number from 1 to %d, and needs a data-step", DRAWING_MAX_REPEAT);
        return false;
    }
    bool copied = true;
    for (int copy = 0; copied && copy < (int)repeat; copy++) {
        copied = copy_once(copier, sheet, element, copy);
    }
    return copied;
}

/* A part may use any gradient in its file, so all of them go first. */
static bool copy_gradients(Copier *copier, Sheet sheet)
{
    const int prefix = (int)strlen("<linear");
    Element gradient;
    for (const char *at = sheet.text; (at = strstr(at, "Gradient ")); at++) {
        if (at - sheet.text >= prefix && at[-prefix] == '<' && markup_read_element(at - prefix, &gradient) &&
            !copy_coloured(copier, sheet, gradient.whole)) {
            return false;
        }
    }
    return true;
}

static bool read_view_box(Copier *copier, Sheet sheet, Drawing *drawing)
{
    static const char key[] = " viewBox=\"";
    const char *found = strstr(sheet.text, key);
    const char *at = found ? found + strlen(key) : "";
    float *const sides[] = {&drawing->left, &drawing->top, &drawing->width, &drawing->height};
    bool fits = true;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        char *end;
        *sides[i] = strtof(at, &end);
        fits = fits && fabsf(*sides[i]) <= DRAWING_MAX_SIDE;
        at = end;
    }
    if (fits && drawing->width >= 1 && drawing->height >= 1) {
        return true;
    }
    faults_add(copier->faults, where_in(sheet, found ? found + 1 : sheet.text),
               "expected viewBox=\"left top width height\", with sides from 1 to %d", DRAWING_MAX_SIDE);
    return false;
}

static bool copy_drawing(Copier *copier, const ArtLayer *art, Drawing *drawing)
{
    Sheet sheet;
    Element element;
    if (!follow(copier, span_of(art->file), (Mention){.layer = art->where}, &sheet, &element) ||
        !read_view_box(copier, sheet, drawing)) {
        return false;
    }
    if (MAX(drawing->width, drawing->height) * drawing_resolution(art) > DRAWING_MAX_SIDE) {
        faults_add(copier->faults, art->where, "at this scale %s is over %d pixels long", art->file,
                   DRAWING_MAX_SIDE);
        return false;
    }
    /* Moved by a group, since the loader misplaces gradients under a viewBox that does not start at 0. */
    fprintf(copier->out, "<svg width=\"%g\" height=\"%g\"><g transform=\"translate(%g %g)\">", drawing->width,
            drawing->height, -drawing->left, -drawing->top);
    const bool copied = copy_gradients(copier, sheet) && copy_element(copier, sheet, &element);
    fputs("</g></svg>", copier->out);
    return copied;
}

static bool is_png(const char *file)
{
    const char *dot = strrchr(file, '.');
    return dot && SDL_strcasecmp(dot, ".png") == 0;
}

static Drawing load_png(const ArtLayer *art, Faults *faults)
{
    char *path = assets_find("art/%s", art->file);
    const Image image = image_load_png(path, DRAWING_MAX_SIDE);
    free(path);
    if (!image.pixels) {
        faults_add(faults, art->where, "cannot use %s: %s", art->file, SDL_GetError());
    }
    return (Drawing){.image = image, .width = image.width, .height = image.height};
}

void drawing_free(Drawing *drawing)
{
    free(drawing->svg);
    image_free(&drawing->image);
}

Drawing drawing_load(const TextureDef *texture, const ArtLayer *art, Faults *faults)
{
    if (is_png(art->file)) {
        return load_png(art, faults);
    }
    Drawing drawing = {0};
    size_t length;
    Copier copier = {texture, faults, open_memstream(&drawing.svg, &length)};
    if (!copier.out) {
        abort(); /* out of memory, as in memory.h */
    }
    const bool copied = copy_drawing(&copier, art, &drawing);
    fclose(copier.out);
    free(copier.sheets.items);
    arena_free(&copier.arena);
    if (!copied) {
        free(drawing.svg);
        drawing.svg = NULL;
    }
    return drawing;
}
