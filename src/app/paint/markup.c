#include "paint/markup.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

Span span_of(const char *text)
{
    return (Span){text, text + strlen(text)};
}

bool span_is(Span span, const char *text)
{
    return span.start && (int)strlen(text) == span_length(span) &&
           memcmp(span.start, text, strlen(text)) == 0;
}

/* The next '<' outside a comment or declaration. */
static const char *next_bracket(const char *text)
{
    const char *at = strchr(text, '<');
    while (at && (at[1] == '!' || at[1] == '?')) {
        at = strstr(at, strncmp(at, "<!--", 4) == 0 ? "-->" : ">");
        at = at ? strchr(at, '<') : NULL;
    }
    return at;
}

const char *markup_next_tag(Span span)
{
    const char *tag = next_bracket(span.start);
    return tag && tag < span.end ? tag : NULL;
}

bool markup_read_element(const char *tag, Element *element)
{
    const char *close = strchr(tag, '>');
    if (!close || tag[1] == '/') {
        return false;
    }
    const bool empty = close[-1] == '/';
    element->name = (Span){tag + 1, tag + 1 + strcspn(tag + 1, " \t\r\n/>")};
    element->attributes = (Span){element->name.end, empty ? close - 1 : close};
    element->body = (Span){close + 1, close + 1};
    for (int depth = empty ? 0 : 1; depth > 0;) {
        const char *next = next_bracket(close);
        close = next ? strchr(next, '>') : NULL;
        if (!close) {
            return false;
        }
        if (next[1] == '/') {
            depth--;
        } else if (close[-1] != '/') {
            depth++;
        }
        element->body.end = next;
    }
    element->whole = (Span){tag, close + 1};
    return true;
}

Span markup_attribute(const Element *element, const char *name)
{
    const char *end = element->attributes.end;
    const char *at = element->attributes.start;
    while (at < end) {
        const char *opening = memchr(at, '"', end - at);
        const char *closing = opening ? memchr(opening + 1, '"', end - opening - 1) : NULL;
        if (!closing) {
            break;
        }
        while (isspace((unsigned char)*at)) {
            at++;
        }
        if (span_is((Span){at, at + strcspn(at, " =")}, name)) {
            return (Span){opening + 1, closing};
        }
        at = closing + 1;
    }
    return (Span){0};
}

float markup_number(const Element *element, const char *name, float absent)
{
    const Span value = markup_attribute(element, name);
    if (!value.start) {
        return absent;
    }
    char *end;
    const float number = strtof(value.start, &end);
    return end == value.end && end != value.start && isfinite(number) ? number : NAN;
}

bool markup_find_id(const char *text, Span id, Element *element)
{
    char *pattern = memory_printf(" id=\"%.*s\"", span_length(id), id.start);
    const char *at = strstr(text, pattern);
    free(pattern);
    while (at && at > text && *at != '<') {
        at--;
    }
    return at && *at == '<' && markup_read_element(at, element);
}

Where markup_where(const char *file, const char *text, const char *at)
{
    Where where = {file, 1, 1};
    for (; text < at; text++) {
        if (*text == '\n') {
            where = (Where){file, where.line + 1, 1};
        } else if ((*text & 0xc0) != 0x80) {
            where.column++;
        }
    }
    return where;
}
