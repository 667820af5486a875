/* What the player adds to a saved game by hand. No rule reads it, and it is in neither hash nor journal. */
#pragma once

#include "meanderley/fields.h"
#include "meanderley/torus_map.h"

enum { JOTTINGS_MAX = 60, JOTTING_BYTES = 3000, PINS_MAX = 60, PIN_LABEL_BYTES = 48 };

typedef struct Jotting {
    Place place; /* where it was begun */
    char text[JOTTING_BYTES + 1];
} Jotting;

typedef struct Pin {
    Place place;
    char label[PIN_LABEL_BYTES + 1];
} Pin;

/* Both lists are oldest first. */
typedef struct Annex {
    Jotting jottings[JOTTINGS_MAX];
    int jotting_count;
    Pin pins[PINS_MAX];
    int pin_count;
    bool win_counted;   /* by the profile, so that leaving again is not another win */
    bool asked_to_stay; /* by the open exit, which asks only once */
} Annex;

extern const Schema annex_schema;

/* A blank one, or NULL if the notebook is full. */
Jotting *annex_add_jotting(Annex *annex, Place place);
void annex_remove_jotting(Annex *annex, int index);

/* A room has one pin at most. NULL if it has none. */
Pin *annex_find_pin(Annex *annex, Place place);
/* Pins a room, or relabels its pin. False if there is no pin left. */
bool annex_pin(Annex *annex, Place place, const char *label);
void annex_unpin(Annex *annex, Place place);

/* Whether all of it belongs to a house of so many rooms. */
bool annex_fits(const Annex *annex, int room_count);
