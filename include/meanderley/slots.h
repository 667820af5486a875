/* Where things lie in a room. Every room has the same ten slots and every scene binds them all to its own
 * furniture, so redressing a room changes no balance. */
#pragma once

#include "meanderley/fields.h"

typedef enum SlotKind { SLOT_LOOSE, SLOT_DRAWER, SLOT_COVER, SLOT_CHEST, SLOT_DIG, SLOT_KIND_COUNT } SlotKind;

enum {
    FIRST_LOOSE_SLOT = 0,
    FIRST_DRAWER_SLOT = 4,
    COVER_SLOT = 6,
    CHEST_SLOT = 7,
    FIRST_DIG_SLOT = 8,
    SLOT_COUNT = 10
};

/* A loose slot is always open. Only a chest or a dig spot can be absent, and only a chest locked. */
typedef enum SlotState { SLOT_ABSENT, SLOT_LOCKED, SLOT_SHUT, SLOT_OPEN } SlotState;

/* One stack, which the player sees only while the slot is open. */
typedef struct Slot {
    Ref item;       /* NO_REF if empty */
    uint8_t amount; /* 0 if empty */
    uint8_t state;  /* a SlotState */
} Slot;

/* Both are indexed by their enum and end in NULL. */
extern const char *const slot_kind_names[];
extern const char *const slot_state_names[];

static inline SlotKind slot_kind(int slot)
{
    if (slot < COVER_SLOT) {
        return slot < FIRST_DRAWER_SLOT ? SLOT_LOOSE : SLOT_DRAWER;
    }
    if (slot < FIRST_DIG_SLOT) {
        return slot == COVER_SLOT ? SLOT_COVER : SLOT_CHEST;
    }
    return SLOT_DIG;
}

static inline bool slot_shows_item(Slot slot)
{
    return slot.state == SLOT_OPEN && slot.amount > 0;
}
