/* Changes to a scene's JSON. Parts are counted through the file, as in a Survey of the same version. */
#pragma once

#include "screens/edit/survey.h"
#include "screens/edit/tidy_json.h"

cJSON *part_node(const cJSON *root, int number);

/* Each returns the part's number afterwards. */

/* Takes over `part`. */
int part_add(cJSON *root, cJSON *part);

/* Formulas are added to. A part of plain numbers also joins the wall or the furniture that it is put on. */
int part_stand(cJSON *root, const Survey *survey, const Mark *mark, Stand stand);

void part_remove(cJSON *root, const Survey *survey, const Mark *mark);

/* A new part: a prop; or, if `prop` is NULL, the usual thing to serve that purpose. */
cJSON *part_new(const char *prop, Purpose purpose);
/* A new part that looks like that one, but holds nothing and serves as nothing. */
cJSON *part_copy(const cJSON *root, const Survey *survey, const Mark *mark);

/* The prop that part_new gives a purpose, or NULL for a bare one. */
const char *part_usual_prop(Purpose purpose);
