/* A field's storage, for the walkers that read and write it. */
#pragma once

#include "meanderley/fields.h"

/* Any bool, integer, enum or float, as a double, which holds them all exactly. */
double field_number(const Field *field, const void *element);
void field_set_number(const Field *field, void *element, double number);
double field_preset_number(const Field *field);

/* Where a field's elements begin in `owner`, and in `count` how many there are. */
const char *field_elements(const Field *field, const void *owner, int *count);

/* Sets one element as if its key were absent. */
void field_preset(const Field *field, void *element);

const Catalogue *field_catalogue(const Field *field, Catalogues catalogues);
