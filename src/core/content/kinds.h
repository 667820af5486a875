/* What the loader knows of each kind of content. */
#pragma once

#include "meanderley/content.h"

typedef struct KindInfo {
    const char *folder;
    const char *noun;     /* in faults, and in a field's `.refers_to` */
    const Schema *schema; /* its struct begins with `const char *id` */
    bool is_rules;        /* part of the rules hash */
    /* Cross-checks one definition and derives what it needs. It runs once every file has read well, in the
     * order of the kinds. */
    void (*link)(Content *content, void *definition, Faults *faults);
    /* Runs after the kind's last link, if none has failed: for indexes and rules about the whole kind. */
    void (*finish)(Content *content, Faults *faults);
} KindInfo;

extern const KindInfo content_kinds[KIND_COUNT];
