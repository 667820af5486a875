/* Just enough of XML to find an SVG file's elements and read their attributes. Nothing is copied. */
#pragma once

#include "meanderley/faults.h"

#include <stdbool.h>

/* A stretch of text. It is absent if `start` is NULL. */
typedef struct Span {
    const char *start, *end;
} Span;

typedef struct Element {
    Span whole, name, attributes, body;
} Element;

static inline int span_length(Span span)
{
    return (int)(span.end - span.start);
}

Span span_of(const char *text);
bool span_is(Span span, const char *text);

/* The next '<' that opens an element within `span`, passing over comments and declarations, or NULL. */
const char *markup_next_tag(Span span);

/* Reads the element that opens at `tag`. False if it is never closed. */
bool markup_read_element(const char *tag, Element *element);

/* The value between the double quotes. */
Span markup_attribute(const Element *element, const char *name);

/* `absent` if there is no such attribute, and NAN if it is not a number. */
float markup_number(const Element *element, const char *name, float absent);

bool markup_find_id(const char *text, Span id, Element *element);

Where markup_where(const char *file, const char *text, const char *at);
