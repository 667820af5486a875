/* Finds content that loads, and yet could never do what it says. */
#pragma once

#include "meanderley/content.h"

/* Rooms that no game can offer, and effects that can never fire or have nothing to act on. */
void audit_rules(const Content *content, Faults *faults);

/* Whether some game could come by each item; `found` has an entry for each, by Ref. */
void audit_findable_items(const Content *content, bool *found);
