/* The names of the small enums that every layer shares. */
#include "meanderley/direction.h"
#include "meanderley/refusal.h"
#include "meanderley/slots.h"

const char *const direction_names[] = {"north", "east", "south", "west", NULL};
const char *const slot_kind_names[] = {"loose", "drawer", "cover", "chest", "dig", NULL};
const char *const slot_state_names[] = {"absent", "locked", "shut", "open", NULL};

#define REFUSAL_KEY(code, name) "refusal." #name,

const char *refusal_key(Refusal refusal)
{
    static const char *const keys[] = {REFUSALS(REFUSAL_KEY)};
    return keys[refusal];
}
