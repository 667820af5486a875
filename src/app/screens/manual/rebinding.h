/* The settings' page of commands, where each key can be changed. */
#pragma once

#include "screens/app.h"

/* Zero is at rest. */
typedef struct Rebinding {
    bool waiting; /* for the key that is to go in this slot */
    InputCommand command;
    int slot;
} Rebinding;

/* First in the update, so that the awaited key does nothing else. */
void rebinding_listen(Rebinding *rebinding, App *app);
void rebinding_list(Rebinding *rebinding, App *app, Rect *flow);
/* Last in the update: the slip that asks for a key. */
void rebinding_ask(Rebinding *rebinding, App *app);
