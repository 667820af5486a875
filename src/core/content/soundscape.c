/* Reads a scene without building it, so it follows only formulas that need nothing but the room's variables.
 */
#include "meanderley/soundscape.h"

#include "meanderley/texture.h"

#include <stdlib.h>
#include <string.h>

typedef struct Listener {
    const Content *content;
    Scope scope;
    Soundscape heard;
    bool visited[CONTENT_MAX_PER_KIND]; /* by prop */
} Listener;

bool soundscape_has(const Soundscape *soundscape, Ref sound)
{
    for (int i = 0; i < soundscape->count; i++) {
        if (soundscape->ambience[i] == sound) {
            return true;
        }
    }
    return false;
}

void soundscape_add(Soundscape *soundscape, Ref sound)
{
    if (sound != NO_REF && soundscape->count < AMBIENCE_MAX && !soundscape_has(soundscape, sound)) {
        soundscape->ambience[soundscape->count++] = sound;
    }
}

static float term_or(Listener *listener, const Formula *formula, int term, float otherwise)
{
    Faults unknown = {0};
    formula_check_term(formula, term, &listener->scope, &unknown);
    const bool known = unknown.count == 0;
    faults_free(&unknown);
    return known ? formula_term(formula, term, &listener->scope) : otherwise;
}

static const TextureDef *texture_mentioned(const Content *content, Mention mention)
{
    if (mention.kind == KIND_MATERIAL && mention.ref != NO_REF) {
        mention.ref = content_material(content, mention.ref)->texture;
    }
    return mention.ref == NO_REF ? NULL : content_texture(content, mention.ref);
}

/* Returns the last texture that the formula gives to "floor", or NULL. */
static const TextureDef *hear_textures(Listener *listener, const Formula *formula)
{
    const TextureDef *floor = NULL;
    for (int term = 0; term < formula_term_count(formula); term++) {
        Mention mention;
        const bool mentions =
            mention_from_number(listener->content, term_or(listener, formula, term, 0), &mention);
        const TextureDef *texture = mentions ? texture_mentioned(listener->content, mention) : NULL;
        const char *role = formula_name(formula, term).text;
        if (texture) {
            soundscape_add(&listener->heard, texture->sound);
            floor = role && strcmp(role, "floor") == 0 ? texture : floor;
        }
    }
    return floor;
}

static void hear_parts(Listener *listener, const Part *parts, int count)
{
    for (const Part *part = parts; count > 0; part++, count--) {
        const Formula *condition = &part->traits[TRAIT_IF];
        if (formula_term_count(condition) == 1 && term_or(listener, condition, 0, 1) == 0) {
            continue;
        }
        hear_textures(listener, &part->traits[TRAIT_USE]);
        hear_textures(listener, &part->traits[TRAIT_WITH]);
        if (part->prop != NO_REF && !listener->visited[part->prop]) {
            const PropDef *prop = content_prop(listener->content, part->prop);
            listener->visited[part->prop] = true;
            soundscape_add(&listener->heard, prop->sound);
            hear_parts(listener, prop->parts, prop->part_count);
        }
        hear_parts(listener, part->parts, part->part_count);
    }
}

Soundscape soundscape_of(const Content *content, Ref scene, Sides doors, bool is_long)
{
    const SceneDef *definition = content_scene(content, scene);
    Listener listener = {content};
    scene_declare_globals(&listener.scope, doors, is_long, definition->height);
    soundscape_add(&listener.heard, definition->sound);
    const TextureDef *floor = hear_textures(&listener, &definition->use);
    if (!floor) {
        floor = texture_mentioned(content,
                                  (Mention){KIND_MATERIAL, content_find(content, KIND_MATERIAL, "floor")});
    }
    listener.heard.footsteps =
        (Ref)(floor && definition->footsteps == NO_REF ? floor->footsteps : definition->footsteps);
    hear_parts(&listener, definition->parts, definition->part_count);
    hear_parts(&listener, definition->shell, SHELL_COUNT);
    free(listener.scope.variables.items);
    return listener.heard;
}
