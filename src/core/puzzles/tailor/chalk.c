/* Reading a chalk drawing from its path. */
#include "puzzles/tailor/tailor_parts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_CM = 99 };

typedef struct Pen {
    const char *next;
    Dot at, stroke_start;
    bool down;
    LIST_OF(Seam) seams;
    int strokes;
} Pen;

static void skip_gaps(Pen *pen)
{
    pen->next += strspn(pen->next, " ,");
}

/* Centimetres, to one decimal place. */
static bool read_length(Pen *pen, int32_t *length)
{
    skip_gaps(pen);
    const bool negative = *pen->next == '-';
    const char *at = pen->next + negative;
    int whole = 0;
    if (!isdigit((unsigned char)*at)) {
        return false;
    }
    while (isdigit((unsigned char)*at) && whole <= LARGEST_CM) {
        whole = whole * 10 + (*at++ - '0');
    }
    *length = whole * FINE_CM;
    if (at[0] == '.' && isdigit((unsigned char)at[1])) {
        *length += (at[1] - '0') * FINE_MM;
        at += 2;
    }
    *length *= negative ? -1 : 1;
    if (whole > LARGEST_CM || *at == '.' || isdigit((unsigned char)*at)) {
        return false;
    }
    pen->next = at;
    return true;
}

static bool read_dot(Pen *pen, Dot *dot)
{
    return read_length(pen, &dot->x) && read_length(pen, &dot->y);
}

/* Returns what is wrong, or NULL. */
static const char *draw_next(Pen *pen, char command)
{
    Dot pull = {0};
    Dot to = pen->stroke_start;
    if (command != 'M' && !pen->down) {
        return "a stroke begins with M";
    }
    if ((command == 'Q' && !read_dot(pen, &pull)) || (command != 'Z' && !read_dot(pen, &to))) {
        return "a point is x,y in centimetres, below 100 and to one decimal place";
    }
    if (command == 'M') {
        pen->stroke_start = to;
        pen->strokes++;
    } else if (command != 'Z' || !dot_near(pen->at, to, 0)) {
        LIST_PUSH(pen->seams, command == 'Q' ? seam_pulled(pen->at, pull, to) : seam_between(pen->at, to));
    }
    pen->down = command != 'Z';
    pen->at = to;
    return NULL;
}

static void chalk_from_text(void *value, const char *text, Where where, const Reader *reader)
{
    Pen pen = {text};
    const char *fault = NULL;
    char command = 'L';
    for (skip_gaps(&pen); *pen.next && !fault; skip_gaps(&pen)) {
        if (strchr("MLQZ", *pen.next)) {
            command = *pen.next++;
        }
        fault = isalpha((unsigned char)*pen.next) && !strchr("MLQZ", *pen.next)
                    ? "the commands are M, L, Q and Z"
                    : draw_next(&pen, command);
        command = command == 'Q' ? 'Q' : 'L';
    }
    if (fault || pen.seams.count == 0) {
        faults_add(reader->faults, where, "at character %d of the path: %s", (int)(pen.next - text) + 1,
                   fault ? fault : "it draws nothing");
    } else {
        Seam *seams = arena_new(reader->arena, pen.seams.count, sizeof *seams);
        memcpy(seams, pen.seams.items, pen.seams.count * sizeof *seams);
        *(Chalk *)value = (Chalk){seams, pen.seams.count, pen.strokes, arena_string(reader->arena, text)};
    }
    free(pen.seams.items);
}

static char *chalk_to_text(const void *value)
{
    const Chalk *chalk = value;
    return memory_printf("%s", chalk->text ? chalk->text : "");
}

const Codec chalk_codec = {.from_text = chalk_from_text, .to_text = chalk_to_text};
