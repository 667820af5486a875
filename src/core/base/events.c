#include "meanderley/events.h"

#include <string.h>

void events_push(Events *events, Event event)
{
    if (!events) {
        return;
    }
    if (events->count == EVENTS_MAX) {
        events->count--;
        memmove(events->items, events->items + 1, events->count * sizeof *events->items);
    }
    events->items[events->count++] = event;
}

#define EVENT_KEY(code, name) "event." #name,

const char *event_key(EventKind kind)
{
    static const char *const keys[] = {EVENT_KINDS(EVENT_KEY)};
    return keys[kind];
}

#define EVENT_NAME(code, name) #name,
const char *const event_names[] = {EVENT_KINDS(EVENT_NAME) NULL};
