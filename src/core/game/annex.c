#include "meanderley/annex.h"

#include <stdio.h>
#include <string.h>

static const Field jotting_fields[] = {
    FIELD(Jotting, place, .max = MAP_MAX_CELLS - 1, .required = true,
          .doc = "The room that it was begun in."),
    FIELD(Jotting, text, .doc = "What the player typed."),
};
static const Schema jotting_schema = SCHEMA(Jotting, jotting_fields, .check = NULL);

static const Field pin_fields[] = {
    FIELD(Pin, place, .max = MAP_MAX_CELLS - 1, .required = true, .doc = "The room that it is stuck in."),
    FIELD(Pin, label, .doc = "Its words on the map."),
};
static const Schema pin_schema = SCHEMA(Pin, pin_fields, .check = NULL);

static const Field annex_fields[] = {
    FIELD_BOUNDED(Annex, jottings, jotting_count, .schema = &jotting_schema,
                  .doc = "The player's own notes."),
    FIELD_BOUNDED(Annex, pins, pin_count, .schema = &pin_schema, .doc = "The pins in the map."),
    FIELD(Annex, win_counted, .doc = "The profile has counted this game as won."),
    FIELD(Annex, asked_to_stay, .doc = "The exit has asked whether to leave without the Artefact."),
};
const Schema annex_schema = SCHEMA(Annex, annex_fields, .check = NULL);

Jotting *annex_add_jotting(Annex *annex, Place place)
{
    if (annex->jotting_count == JOTTINGS_MAX) {
        return NULL;
    }
    Jotting *jotting = &annex->jottings[annex->jotting_count++];
    *jotting = (Jotting){place};
    return jotting;
}

void annex_remove_jotting(Annex *annex, int index)
{
    Jotting *jotting = &annex->jottings[index];
    memmove(jotting, jotting + 1, (--annex->jotting_count - index) * sizeof *jotting);
}

Pin *annex_find_pin(Annex *annex, Place place)
{
    for (Pin *pin = annex->pins; pin < annex->pins + annex->pin_count; pin++) {
        if (pin->place == place) {
            return pin;
        }
    }
    return NULL;
}

bool annex_pin(Annex *annex, Place place, const char *label)
{
    Pin *pin = annex_find_pin(annex, place);
    if (!pin && annex->pin_count == PINS_MAX) {
        return false;
    }
    pin = pin ? pin : &annex->pins[annex->pin_count++];
    pin->place = place;
    snprintf(pin->label, sizeof pin->label, "%s", label);
    return true;
}

void annex_unpin(Annex *annex, Place place)
{
    Pin *pin = annex_find_pin(annex, place);
    if (pin) {
        memmove(pin, pin + 1, (--annex->pin_count - (pin - annex->pins)) * sizeof *pin);
    }
}

bool annex_fits(const Annex *annex, int room_count)
{
    bool fits = true;
    for (int i = 0; i < annex->jotting_count; i++) {
        fits &= annex->jottings[i].place < room_count;
    }
    for (int i = 0; i < annex->pin_count; i++) {
        fits &= annex->pins[i].place < room_count;
    }
    return fits;
}
