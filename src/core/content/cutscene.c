#include "meanderley/cutscene.h"

#include "content/scenery.h"

#include <stdlib.h>

/* Where `count` numbers are wanted, of the time and the copy alone. */
static void check_motion(const Formula *formula, const char *key, int count, Where where, Faults *faults)
{
    formula_check_count(formula, key, count, count, where, faults);
    Scope scope = {0};
    scope_declare(&scope, name_of("t"), 0);
    scope_declare(&scope, name_of("i"), 0);
    for (int term = 0; term < formula_term_count(formula); term++) {
        formula_check_term(formula, term, &scope, faults);
        if (formula_name(formula, term).text) {
            scope_declare(&scope, formula_name(formula, term), 0);
        }
    }
    free(scope.variables.items);
}

static void check_cutout(void *value, Where where, const Reader *reader)
{
    const Cutout *cutout = value;
    check_motion(&cutout->at, "at", 2, where, reader->faults);
    check_motion(&cutout->pivot, "pivot", 2, where, reader->faults);
    check_motion(&cutout->size, "size", 1, where, reader->faults);
    check_motion(&cutout->turn, "turn", 1, where, reader->faults);
    check_motion(&cutout->fade, "fade", 1, where, reader->faults);
    check_motion(&cutout->colour, "colour", 1, where, reader->faults);
}

static const Field cutout_fields[] = {
    FIELD(Cutout, where, .doc = "Its position in the file."),
    FIELD(Cutout, texture, .refers_to = "texture", .doc = "Its picture. Without one it is a soft glow."),
    FIELD(Cutout, at, .codec = &formula_codec,
          .doc = "Where its pivot is, in a picture of 1280 by 720; by default, the middle."),
    FIELD(Cutout, size, .codec = &formula_codec,
          .doc = "Its width; by default, the picture's. A negative one mirrors it."),
    FIELD(Cutout, pivot, .codec = &formula_codec,
          .doc = "The point that it hangs by, from 0 to 1 across and down; by default, its middle."),
    FIELD(Cutout, turn, .codec = &formula_codec, .doc = "Degrees clockwise."),
    FIELD(Cutout, fade, .codec = &formula_codec, .doc = "Its opacity, from 0 to 1."),
    FIELD(Cutout, colour, .codec = &formula_codec, .doc = "Its tint."),
    FIELD(Cutout, copies, .min = 1, .max = 1024, .preset = 1,
          .doc = "How many there are, numbered by \"i\"."),
};
static const Schema cutout_schema = SCHEMA(Cutout, cutout_fields, .check = check_cutout);

static const Field subtitle_fields[] = {
    FIELD(Subtitle, from, .max = 600, .doc = "The second at which it appears. It stays until the next."),
    FIELD(Subtitle, text, .required = true, .cosmetic = true, .doc = "Its words."),
    FIELD(Subtitle, sound, .refers_to = "sound", .doc = "What is heard as it appears."),
};
static const Schema subtitle_schema = SCHEMA(Subtitle, subtitle_fields, .check = NULL);

static void check_shot(void *value, Where where, const Reader *reader)
{
    const Shot *shot = value;
    check_motion(&shot->camera, "camera", 3, where, reader->faults);
    for (int i = 0; i < shot->subtitle_count; i++) {
        if (shot->subtitles[i].from >=
            (i + 1 < shot->subtitle_count ? shot->subtitles[i + 1].from : shot->seconds)) {
            faults_add(reader->faults, where,
                       "subtitle %d is never seen: it must come before the next, and before the shot ends",
                       i + 1);
        }
    }
}

static const Field shot_fields[] = {
    FIELD(Shot, where, .doc = "Its position in the file."),
    FIELD(Shot, seconds, .min = 2, .max = 600, .required = true, .doc = "How long it lasts."),
    FIELD(Shot, camera, .codec = &formula_codec,
          .doc = "The point in the middle of the view, and the magnification."),
    FIELD_LIST(Shot, cutouts, cutout_count, .schema = &cutout_schema, .required = true,
               .doc = "What is seen, from back to front."),
    FIELD_LIST(Shot, subtitles, subtitle_count, .schema = &subtitle_schema, .doc = "What is told, in order."),
};
static const Schema shot_schema = SCHEMA(Shot, shot_fields, .check = check_shot);

static void check_cutscene(void *value, Where where, const Reader *reader)
{
    if (((const CutsceneDef *)value)->shot_count == 0) {
        faults_add(reader->faults, where, "a cutscene needs a shot");
    }
}

static const Field cutscene_fields[] = {
    FIELD(CutsceneDef, id, .required = true, .doc = "Its name."),
    FIELD(CutsceneDef, where, .doc = "Its position in the file."),
    FIELD_LIST(CutsceneDef, shots, shot_count, .schema = &shot_schema, .required = true,
               .doc = "Its scenes, in order."),
};
const Schema cutscene_schema = SCHEMA(CutsceneDef, cutscene_fields, .check = check_cutscene);
