/* Finds content that loads, and yet could never do what it says. */
#pragma once

#include "meanderley/content.h"

/* Rooms that no game can offer, and effects that can never fire or have nothing to act on. */
void audit_rules(const Content *content, Faults *faults);

/* Whether some game could come by each item; `found` has an entry for each, by Ref. */
void audit_findable_items(const Content *content, bool *found);

/* Has each puzzle's solver prove those of its levels that were read from one of `files`. */
void audit_levels(const Content *content, const char *const *files, int file_count, Faults *faults);

/* As content_load, but a mod's faulty files are set aside and the rest loaded without them, so that one run
 * also finds what only cross-checks and audits can. There may be content and faults both. */
Content *audit_load(const ContentFile *files, int file_count, Faults *faults);
