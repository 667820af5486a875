/* The field tables and cross-checks of materials, props and scenes. */
#pragma once

#include "meanderley/scene.h"

#include <math.h>

extern const Schema material_schema, part_schema, prop_schema, scene_schema;
extern const char *const surface_flag_names[];

const char *shell_part_name(ShellPart part);

/* Reports a formula that is given and has too few or too many nameless terms. */
void formula_check_count(const Formula *formula, const char *key, int least, int most, Where where,
                         Faults *faults);

/* Likewise if it has any. */
void formula_check_named(const Formula *formula, const char *key, Where where, Faults *faults);

void props_link(Content *content, Faults *faults);
void scenes_link(Content *content, Faults *faults);
