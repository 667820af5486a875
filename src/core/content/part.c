/* A part's field table, and what can be checked within one part. */
#include "content/scenery.h"

const char *const surface_flag_names[] = {"no_ink", "no_shadow", "two_sided", "aligned",
                                          "unseen", "distant",   NULL};
static const char *const side_names[] = {"front", "right", "back", "left", "top", "bottom", NULL};
static const char *const site_names[] = {"north",     "east", "south",  "west",   "near_east",
                                         "near_west", "far",  "middle", "parent", NULL};
static const char *const reflection_names[] = {"none", "x", "z", "xz", NULL};
static const char *const beam_names[] = {"round", "shaded", "forward", NULL};
static const char *const shown_names[] = {"always", "shut", "open", "locked", "bricked", NULL};

#define FORM_FIELD(form, name, text) \
    [form] = FIELD(Part, forms[form], .key = (name), .codec = &formula_codec, .doc = (text))
#define TRAIT_FIELD(trait, name, text) \
    [FORM_NONE + (trait)] = FIELD(Part, traits[trait], .key = (name), .codec = &formula_codec, .doc = (text))

static const Field part_fields[] = {
    FORM_FIELD(FORM_BOX, "box", "Width, height, depth; it stands centred on the origin."),
    FORM_FIELD(FORM_PANEL, "panel", "Width, height of an upright sheet that faces +z."),
    FORM_FIELD(FORM_FLAT, "flat", "Width, depth of a sheet that faces up."),
    FORM_FIELD(FORM_WALL, "wall", "Width, height of a panel that doors and cuts pierce."),
    FORM_FIELD(FORM_MOULDING, "moulding", "A profile of (out, up) points, run along or round `size`."),
    FORM_FIELD(FORM_FRAME, "frame", "A profile of (in, forward) points, mitred round an upright `size`."),
    FORM_FIELD(FORM_EXTRUDE, "extrude", "An outline of (x, y) points, `size` thick."),
    FORM_FIELD(FORM_LATHE, "lathe", "A profile of (radius, y) points, spun about y."),
    FORM_FIELD(FORM_ROD, "rod", "Radius, height and, if it differs, top radius."),
    FORM_FIELD(FORM_BALL, "ball", "A radius, or one for each axis."),
    FORM_FIELD(FORM_TUBE, "tube", "The (x, y, z) control points of a Bezier curve; `size` is its radius."),
    FORM_FIELD(FORM_PATCH, "patch", "x, y, z in terms of u and v, on a grid of `steps`."),
    FORM_FIELD(FORM_LIGHT, "light", "Colour, power and perhaps softness and radius."),
    FORM_FIELD(FORM_GLOW, "glow", "Colour, strength, radius of a halo."),
    FORM_FIELD(FORM_FLAME, "flame", "Width, height of a fire."),
    FORM_FIELD(FORM_CUT, "cut",
               "Width, height of an opening in the wall behind; perhaps the wainscot's margin."),
    FORM_FIELD(FORM_ANCHOR, "anchor", "x, y, z at which the slot's contents lie."),
    FORM_FIELD(FORM_SCREEN, "screen", "Width, height of the panel that the game draws on a fixture."),
    FORM_FIELD(FORM_SPOT, "spot", "A place to stand, looking this many degrees left of -z."),
    TRAIT_FIELD(TRAIT_REPEAT, "repeat", "How many times, counted by i or by the name given; several nest."),
    TRAIT_FIELD(TRAIT_LET, "let", "Variables for this part and those inside it."),
    TRAIT_FIELD(TRAIT_WITH, "with", "The prop's arguments."),
    TRAIT_FIELD(TRAIT_USE, "use", "Materials rebound, each to a #colour, a @material or a @texture."),
    TRAIT_FIELD(TRAIT_SET, "set", "New values for outer variables, once the part is built."),
    TRAIT_FIELD(TRAIT_TINT, "tint", "One or three factors for the colour at each u, v."),
    TRAIT_FIELD(TRAIT_SEED, "seed", "Fixes the part's random numbers."),
    TRAIT_FIELD(TRAIT_IF, "if", "The part is left out where this is 0."),
    TRAIT_FIELD(TRAIT_AT, "at", "x, y, z."),
    TRAIT_FIELD(TRAIT_TURN, "turn", "Degrees about y; or about x, y, z."),
    TRAIT_FIELD(TRAIT_SCALE, "scale", "One factor, or one for each axis."),
    TRAIT_FIELD(TRAIT_COLOUR, "colour", "Replaces the material's colour."),
    TRAIT_FIELD(TRAIT_GLOSS, "gloss", "Replaces the material's gloss."),
    TRAIT_FIELD(TRAIT_EMIT, "emit", "Replaces the material's own brightness."),
    TRAIT_FIELD(TRAIT_UV, "uv", "Left, top, width, height of the piece of texture to stretch over it."),
    TRAIT_FIELD(TRAIT_SIZE, "size", "The second measure of a moulding, frame, extrusion or tube."),
    TRAIT_FIELD(TRAIT_ROUND, "round", "A box's corner radius and perhaps its stuffing."),
    TRAIT_FIELD(TRAIT_SIDES, "sides", "Facets round a lathe, rod, ball or tube."),
    TRAIT_FIELD(TRAIT_ARC, "arc", "Degrees of a lathe, rod or ball, centred on +z."),
    TRAIT_FIELD(TRAIT_STEPS, "steps",
                "A patch's cells along u and v; or repeats a list of points as u runs to 1."),
    TRAIT_FIELD(TRAIT_IS, "is", "The slot, fixture or place that it serves as, or `detail`."),
    TRAIT_FIELD(TRAIT_SLIDE, "slide", "x, y, z by which it moves when opened."),
    TRAIT_FIELD(TRAIT_SWING, "swing", "Degrees about y, or about x, y, z, that it turns when opened."),
    FIELD(Part, where, .doc = "Its place in the file."),
    FIELD(Part, note, .doc = "A remark for whoever reads the file."),
    FIELD(Part, prop, .refers_to = "prop", .doc = "A prop to place."),
    FIELD(Part, material, .refers_to = "material", .doc = "What it and the parts inside are made of."),
    FIELD(Part, flags, .flags = surface_flag_names, .doc = "Added to the flags of every material inside."),
    FIELD(Part, omit, .flags = side_names, .doc = "Sides of a box, moulding or frame to leave out."),
    FIELD(Part, on, .names = site_names, .preset = SITE_PARENT, .doc = "The frame that `at` is measured in."),
    FIELD(Part, mirror, .names = reflection_names,
          .doc = "Builds it again, reflected in the parent's frame."),
    FIELD(Part, beam, .names = beam_names, .doc = "Where a light shines."),
    FIELD(Part, shown, .names = shown_names,
          .doc = "The one state of its door or slot in which it is there."),
    FIELD_LIST(Part, parts, part_count, .schema = &part_schema, .doc = "Parts in this one's frame."),
};

#define FORM_BIT(form) (1U << (form))
#define SPUN_FORMS (FORM_BIT(FORM_LATHE) | FORM_BIT(FORM_ROD) | FORM_BIT(FORM_BALL))
#define SIZED_FORMS \
    (FORM_BIT(FORM_MOULDING) | FORM_BIT(FORM_FRAME) | FORM_BIT(FORM_EXTRUDE) | FORM_BIT(FORM_TUBE))
#define SOLID_FORMS (FORM_BIT(FORM_LIGHT) - 1)

enum { ANY_NUMBER = 1 << 20, MAX_LOOPS = 3 };

typedef struct FormRule {
    int least, most; /* numbers, or points if it has a `point_size` */
    int point_size;
    int least_size, most_size;
} FormRule;

static const FormRule form_rules[FORM_NONE] = {
    [FORM_BOX] = {3, 3},
    [FORM_PANEL] = {2, 2},
    [FORM_FLAT] = {2, 2},
    [FORM_WALL] = {2, 2},
    [FORM_MOULDING] = {2, ANY_NUMBER, 2, 1, 2},
    [FORM_FRAME] = {2, ANY_NUMBER, 2, 2, 2},
    [FORM_EXTRUDE] = {3, ANY_NUMBER, 2, 1, 1},
    [FORM_LATHE] = {2, ANY_NUMBER, 2},
    [FORM_ROD] = {2, 3},
    [FORM_BALL] = {1, 3},
    [FORM_TUBE] = {2, ANY_NUMBER, 3, 1, 2},
    [FORM_PATCH] = {3, 3},
    [FORM_LIGHT] = {2, 4},
    [FORM_GLOW] = {3, 3},
    [FORM_FLAME] = {2, 2},
    [FORM_CUT] = {2, 3},
    [FORM_ANCHOR] = {3, 3},
    [FORM_SCREEN] = {2, 2},
    [FORM_SPOT] = {1, 1},
};

typedef struct TraitRule {
    int least, most; /* nameless terms; with a `most` of 0, every term needs a name */
    bool never_two;
    unsigned forms; /* those that it suits, if not all */
} TraitRule;

static const TraitRule trait_rules[TRAIT_COUNT] = {
    [TRAIT_REPEAT] = {0, 1},
    [TRAIT_TINT] = {1, 3, true, SOLID_FORMS},
    [TRAIT_SEED] = {1, 1},
    [TRAIT_IF] = {1, 1},
    [TRAIT_AT] = {3, 3},
    [TRAIT_TURN] = {1, 3, true},
    [TRAIT_SCALE] = {1, 3, true},
    [TRAIT_COLOUR] = {1, 1},
    [TRAIT_GLOSS] = {1, 1},
    [TRAIT_EMIT] = {1, 1},
    [TRAIT_UV] = {4, 4, false, SOLID_FORMS},
    [TRAIT_SIZE] = {0, ANY_NUMBER, false, SIZED_FORMS},
    [TRAIT_ROUND] = {1, 2, false, FORM_BIT(FORM_BOX)},
    [TRAIT_SIDES] = {1, 1, false, SPUN_FORMS | FORM_BIT(FORM_TUBE)},
    [TRAIT_ARC] = {1, 1, false, SPUN_FORMS},
    [TRAIT_STEPS] = {0, ANY_NUMBER, false, SIZED_FORMS | FORM_BIT(FORM_LATHE) | FORM_BIT(FORM_PATCH)},
    [TRAIT_IS] = {1, 1},
    [TRAIT_SLIDE] = {3, 3},
    [TRAIT_SWING] = {1, 3, true},
};

int form_point_size(Form form)
{
    return form_rules[form].point_size;
}

static Where formula_where(const Formula *formula, Where otherwise)
{
    return formula->given ? formula->given->where : otherwise;
}

void formula_check_count(const Formula *formula, const char *key, int least, int most, Where where,
                         Faults *faults)
{
    const int count = formula_nameless_count(formula);
    if (!formula->given || (count >= least && count <= most)) {
        return;
    }
    where = formula_where(formula, where);
    if (least == most) {
        faults_add(faults, where, "\"%s\" takes %d number%s, not %d", key, least, least == 1 ? "" : "s",
                   count);
    } else {
        faults_add(faults, where, "\"%s\" takes %d to %d numbers, not %d", key, least, most, count);
    }
}

void formula_check_named(const Formula *formula, const char *key, Where where, Faults *faults)
{
    if (formula_nameless_count(formula) > 0) {
        faults_add(faults, formula_where(formula, where), "each term of \"%s\" needs the form name = value",
                   key);
    }
}

static void check_not_two(const Formula *formula, const char *key, Where where, Faults *faults)
{
    if (formula_nameless_count(formula) == 2) {
        faults_add(faults, formula_where(formula, where), "\"%s\" takes 1 or 3 numbers, not 2", key);
    }
}

static void check_form(const Part *part, Faults *faults)
{
    const FormRule *rule = &form_rules[part->form];
    const Formula *formula = &part->forms[part->form];
    const Formula *steps = &part->traits[TRAIT_STEPS];
    const char *key = part_fields[part->form].key;
    if (rule->point_size == 0) {
        formula_check_count(formula, key, rule->least, rule->most, part->where, faults);
    } else {
        const int count = formula_nameless_count(formula);
        const int least = steps->given ? 1 : rule->least;
        if (count % rule->point_size != 0 || count < least * rule->point_size) {
            faults_add(faults, formula_where(formula, part->where),
                       "\"%s\" takes %d or more points of %d numbers each, not %d numbers", key, least,
                       rule->point_size, count);
        }
    }
    if (part->form == FORM_BALL) {
        check_not_two(formula, key, part->where, faults);
    }
    if (rule->least_size > 0) {
        if (!part->traits[TRAIT_SIZE].given) {
            faults_add(faults, part->where, "\"%s\" needs a \"size\"", key);
        }
        formula_check_count(&part->traits[TRAIT_SIZE], "size", rule->least_size, rule->most_size, part->where,
                            faults);
    }
    const int step_count = part->form == FORM_PATCH ? 2 : 1;
    formula_check_count(steps, "steps", step_count, step_count, part->where, faults);
}

static void check_trait(const Part *part, Trait trait, Faults *faults)
{
    const TraitRule *rule = &trait_rules[trait];
    const Formula *formula = &part->traits[trait];
    const char *key = part_fields[FORM_NONE + trait].key;
    if (rule->forms != 0 && !(rule->forms & FORM_BIT(part->form))) {
        faults_add(faults, formula_where(formula, part->where), "\"%s\" does not suit a %s", key,
                   part->form == FORM_NONE ? "prop or group" : part_fields[part->form].key);
    } else if (rule->most == 0) {
        formula_check_named(formula, key, part->where, faults);
    } else if (rule->never_two && formula_nameless_count(formula) == 2) {
        check_not_two(formula, key, part->where, faults);
    } else {
        formula_check_count(formula, key, rule->least, rule->most, part->where, faults);
    }
}

static void check_part(void *value, Where where, const Reader *reader)
{
    Part *part = value;
    int makes = part->prop != NO_REF;
    part->form = FORM_NONE;
    for (Form form = 0; form < FORM_NONE; form++) {
        if (part->forms[form].given) {
            part->form = form;
            makes++;
        }
    }
    if (makes > 1) {
        faults_add(reader->faults, where, "a part makes one thing only: put the others in its \"parts\"");
        return;
    }
    if (part->form != FORM_NONE) {
        check_form(part, reader->faults);
    }
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (part->traits[trait].given) {
            check_trait(part, trait, reader->faults);
        }
    }
    if (formula_term_count(&part->traits[TRAIT_REPEAT]) > MAX_LOOPS) {
        faults_add(reader->faults, where, "\"repeat\" takes at most %d counts", MAX_LOOPS);
    }
    if (part->traits[TRAIT_WITH].given && part->prop == NO_REF) {
        faults_add(reader->faults, where, "\"with\" needs a \"prop\"");
    }
}

const Schema part_schema = SCHEMA(Part, part_fields, .check = check_part);
