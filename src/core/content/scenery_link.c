/* Follows the names in props and scenes in the order that the builder will, so that it meets no unknown one.
 */
#include "content/scenery.h"

#include <stdlib.h>

typedef struct Linker {
    const Content *content;
    Faults *faults;
    Scope scope;
} Linker;

static Linker linker_start(const Content *content, Faults *faults)
{
    Linker linker = {content, faults};
    scene_declare_globals(&linker.scope, 0, false, ROOM_HEIGHT);
    return linker;
}

/* Leaves the formula's names declared. */
static void link_declarations(Linker *linker, const Formula *formula)
{
    for (int term = 0; term < formula_term_count(formula); term++) {
        formula_check_term(formula, term, &linker->scope, linker->faults);
        if (formula_name(formula, term).text) {
            scope_declare(&linker->scope, formula_name(formula, term), 0);
        }
    }
}

static void link_values(Linker *linker, const Formula *formula, bool has_u, bool has_v)
{
    const int outer_count = linker->scope.variables.count;
    if (has_u) {
        scope_declare(&linker->scope, name_of("u"), 0);
    }
    if (has_v) {
        scope_declare(&linker->scope, name_of("v"), 0);
    }
    link_declarations(linker, formula);
    linker->scope.variables.count = outer_count;
}

static void link_loops(Linker *linker, const Formula *repeat)
{
    for (int term = 0; term < formula_term_count(repeat); term++) {
        const Name name = formula_name(repeat, term);
        formula_check_term(repeat, term, &linker->scope, linker->faults);
        scope_declare(&linker->scope, name.text ? name : name_of("i"), 0);
    }
}

static void link_uses(Linker *linker, const Formula *use)
{
    const Catalogue *materials = &linker->content->catalogues[KIND_MATERIAL];
    for (int term = 0; term < formula_term_count(use); term++) {
        const char *role = formula_name(use, term).text;
        formula_check_term(use, term, &linker->scope, linker->faults);
        if (catalogue_find(materials, role) == NO_REF) {
            faults_add_unknown(linker->faults, use->given->where, "material", role, materials->ids,
                               materials->count);
        }
    }
}

static void link_arguments(Linker *linker, const Formula *with, const PropDef *prop)
{
    const int count = formula_term_count(&prop->params);
    const char **known = memory_new(count + 1, sizeof *known);
    for (int term = 0; term < formula_term_count(with); term++) {
        const Name name = formula_name(with, term);
        bool found = false;
        for (int i = 0; i < count; i++) {
            known[i] = formula_name(&prop->params, i).text;
            found |= formula_name(&prop->params, i).key == name.key;
        }
        formula_check_term(with, term, &linker->scope, linker->faults);
        if (!found) {
            faults_add_unknown(linker->faults, with->given->where, "parameter", name.text, known, count);
        }
    }
    free(known);
}

static void link_assignments(Linker *linker, const Formula *set)
{
    const Scope *scope = &linker->scope;
    for (int term = 0; term < formula_term_count(set); term++) {
        const Name name = formula_name(set, term);
        const Variable *variable = scope_find(scope, name);
        formula_check_term(set, term, scope, linker->faults);
        if (!variable) {
            scope_report_unknown(scope, name, set->given->where, linker->faults);
        } else if (variable - scope->variables.items < scope->global_count) {
            faults_add(linker->faults, set->given->where, "\"%s\" belongs to the room and cannot be set",
                       name.text);
        }
    }
}

static void link_part(Linker *linker, const Part *part)
{
    const int outer_count = linker->scope.variables.count;
    link_loops(linker, &part->traits[TRAIT_REPEAT]);
    link_values(linker, &part->traits[TRAIT_SEED], false, false);
    link_declarations(linker, &part->traits[TRAIT_LET]);
    for (Trait trait = TRAIT_IF; trait < TRAIT_COUNT; trait++) {
        link_values(linker, &part->traits[trait], false, false);
    }
    link_values(linker, &part->traits[TRAIT_TINT], true, true);
    link_uses(linker, &part->traits[TRAIT_USE]);
    if (part->form != FORM_NONE) {
        const bool is_patch = part->form == FORM_PATCH;
        link_values(linker, &part->forms[part->form], is_patch || part->traits[TRAIT_STEPS].given, is_patch);
    }
    if (part->prop != NO_REF) {
        link_arguments(linker, &part->traits[TRAIT_WITH], content_prop(linker->content, part->prop));
    }
    for (int i = 0; i < part->part_count; i++) {
        link_part(linker, &part->parts[i]);
    }
    link_assignments(linker, &part->traits[TRAIT_SET]);
    linker->scope.variables.count = outer_count;
}

typedef enum Visit { VISIT_NOT_YET, VISIT_UNDER_WAY, VISIT_DONE } Visit;

static void find_cycles(const Linker *linker, const Part *parts, int count, Visit *visits)
{
    for (const Part *part = parts; count > 0; part++, count--) {
        find_cycles(linker, part->parts, part->part_count, visits);
        if (part->prop == NO_REF) {
            continue;
        }
        const PropDef *prop = content_prop(linker->content, part->prop);
        if (visits[part->prop] == VISIT_UNDER_WAY) {
            faults_add(linker->faults, part->where, "the prop \"%s\" includes itself", prop->id);
        } else if (visits[part->prop] == VISIT_NOT_YET) {
            visits[part->prop] = VISIT_UNDER_WAY;
            find_cycles(linker, prop->parts, prop->part_count, visits);
            visits[part->prop] = VISIT_DONE;
        }
    }
}

void props_link(Content *content, Faults *faults)
{
    Linker linker = linker_start(content, faults);
    Visit *visits = memory_new(CONTENT_MAX_PER_KIND, sizeof *visits);
    for (int ref = 0; ref < content_count(content, KIND_PROP); ref++) {
        const PropDef *prop = content_prop(content, (Ref)ref);
        link_declarations(&linker, &prop->params);
        link_declarations(&linker, &prop->let);
        for (int i = 0; i < prop->part_count; i++) {
            link_part(&linker, &prop->parts[i]);
        }
        linker.scope.variables.count = linker.scope.global_count;
        find_cycles(&linker, &(Part){.prop = (Ref)ref}, 1, visits);
    }
    free(visits);
    free(linker.scope.variables.items);
}

static void link_shell(Linker *linker, SceneDef *scene, ShellPart which)
{
    Part *part = &scene->shell[which];
    if (part->where.line == 0) {
        const char *name = shell_part_name(which);
        *part = (Part){.where = scene->where, .form = FORM_NONE, .material = NO_REF, .on = SITE_PARENT};
        part->prop = content_find(linker->content, KIND_PROP, name);
        if (part->prop == NO_REF) {
            faults_add(linker->faults, scene->where, "\"%s\" is left out, and no prop has that name", name);
        }
    }
    link_part(linker, part);
}

void scenes_link(Content *content, Faults *faults)
{
    Linker linker = linker_start(content, faults);
    SceneDef *scenes = content->definitions[KIND_SCENE];
    for (int ref = 0; ref < content_count(content, KIND_SCENE); ref++) {
        SceneDef *scene = &scenes[ref];
        link_declarations(&linker, &scene->let);
        link_uses(&linker, &scene->use);
        link_values(&linker, &scene->ambient, false, false);
        link_values(&linker, &scene->moonlight, false, false);
        link_values(&linker, &scene->moon, false, false);
        for (ShellPart which = 0; which < SHELL_COUNT; which++) {
            link_shell(&linker, scene, which);
        }
        for (int i = 0; i < scene->part_count; i++) {
            link_part(&linker, &scene->parts[i]);
        }
        linker.scope.variables.count = linker.scope.global_count;
    }
    free(linker.scope.variables.items);
}
