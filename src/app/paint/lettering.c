#include "paint/lettering.h"

/* In the alphabet's units, where a capital is 14 high. */
static const float em = 20;
static const float hairline = 0.8F;
static const float nib = 0.75F;

static bool find_letter(const char *alphabet, char character, Element *letter)
{
    const char id[] = {'_', character};
    return markup_find_id(alphabet, (Span){id, id + sizeof id}, letter);
}

static float anchor_share(const Element *text)
{
    const Span anchor = markup_attribute(text, "text-anchor");
    if (span_is(anchor, "middle")) {
        return 0.5F;
    }
    return span_is(anchor, "end") ? 1 : 0;
}

const char *lettering_write(FILE *out, const Element *text, const char *alphabet)
{
    const float scale = markup_number(text, "font-size", em) / em;
    const float spacing = markup_number(text, "letter-spacing", 0) / scale;
    Element letter;
    float width = -spacing;
    for (const char *at = text->body.start; at < text->body.end; at++) {
        if (!find_letter(alphabet, *at, &letter)) {
            return at;
        }
        width += markup_number(&letter, "data-width", 0) + spacing;
    }
    const int slant = span_is(markup_attribute(text, "font-style"), "italic") ? -14 : 0;
    /* Small lettering would fade away if its hairlines shrank with it. */
    const float weight = MAX(hairline, 0.6F / scale);
    fprintf(out,
            "<g fill=\"none\" stroke-width=\"%g\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
            "transform=\"translate(%g %g) scale(%g) skewX(%d)\">",
            weight, markup_number(text, "x", 0), markup_number(text, "y", 0), scale, slant);
    float pen = -width * anchor_share(text);
    for (const char *at = text->body.start; at < text->body.end && find_letter(alphabet, *at, &letter);
         at++) {
        const Span path = markup_attribute(&letter, "d");
        /* Two passes side by side thicken the uprights and leave the level strokes fine. */
        for (int pass = 0; pass < 2 && path.start; pass++) {
            fprintf(out, "<path transform=\"translate(%g 0)\" d=\"%.*s\"/>", pen + nib * pass,
                    span_length(path), path.start);
        }
        pen += markup_number(&letter, "data-width", 0) + spacing;
    }
    fputs("</g>", out);
    return NULL;
}
