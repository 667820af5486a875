/* Conversations, as writers write them: data/dialogue/. docs/dialogue.md is the manual. */
#pragma once

#include "meanderley/content.h"
#include "meanderley/effect.h"

enum { CHOICES_MAX = 6, FLAGS_MAX = 256, NO_LINE = -1 };

typedef struct Conditions {
    Tally items[CONDITIONS_MAX + 1];
    int count;
} Conditions;

/* Where the talk goes on: the first of these lines that can be said or, with `by`, each of them in its turn.
 * If none can, it ends. */
typedef struct Onward {
    const char **ids;
    int count;
    Tally by;
    int *lines; /* derived: their places in the conversation */
} Onward;

typedef struct Speaker {
    const char *id;
    const char *name;
    Ref portrait; /* a texture, or NO_REF */
} Speaker;

typedef struct Reply {
    Where where;
    const char *text;
    const char *barred; /* why it cannot be given while its conditions fail; NULL hides it then */
    Conditions conditions;
    Onward next;
} Reply;

typedef enum Parting { PARTING_PLAIN, PARTING_RETURN } Parting;

typedef struct Line {
    const char *id;
    Where where;
    const char *speaker_id;
    const char *text, *aside; /* what is said, and what is seen meanwhile; either may be NULL */
    Tally count;              /* fills {count} */
    Conditions conditions;
    Effect *effects;
    int effect_count;
    const char **raises, **clears;
    int raise_count, clear_count;
    Reply *replies;
    int reply_count;
    Onward next;
    uint8_t parting; /* a Parting: what happens when the talk ends here */
    int speaker;     /* derived */
} Line;

typedef struct DialogueDef {
    const char *id;
    Where where;
    Ref figure;        /* the prop that stands for it */
    const char *aloof; /* what is seen while no opening line can be said, or NULL */
    Speaker *speakers; /* the first is the figure */
    int speaker_count;
    Onward start, hail; /* when the player speaks first, and when the game does */
    Line *lines;
    int line_count;
} DialogueDef;

extern const Schema dialogue_schema;

/* NO_LINE if there is none. */
int dialogue_find_line(const DialogueDef *dialogue, const char *id);

static inline const DialogueDef *content_dialogue(const Content *content, Ref dialogue)
{
    return content_definition(content, KIND_DIALOGUE, dialogue);
}
