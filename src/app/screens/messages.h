/* The lines that say what has just happened, for a few seconds. */
#pragma once

#include "screens/app.h"

enum { MESSAGES_MAX = 6 };

typedef struct Message {
    char *words;
    const char *icon;
    bool harmful;
    double shown_at; /* negative until it is first drawn, since it may be heard under another screen */
} Message;

/* Zero is empty. */
typedef struct Messages {
    Message lines[MESSAGES_MAX]; /* oldest first */
    int count;
} Messages;

/* Adds a line if the event has wording. */
void messages_hear(Messages *messages, const App *app, const Event *event);

/* From the top left of `area`, the newest that fit. */
void messages_draw(Messages *messages, App *app, Rect area);

void messages_free(Messages *messages);
