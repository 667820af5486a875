/* From materials, and what "use" has made of them, to surfaces. */
#include "geometry/builder.h"

#include "geometry/vectors.h"
#include "meanderley/texture.h"

static vec3s vec3_from_colour(Colour colour)
{
    return glms_vec3_divs(xyz(colour.red, colour.green, colour.blue), UINT8_MAX);
}

bool builder_colour(Builder *builder, float number, Where where, vec3s *colour)
{
    if (!(number >= 0 && number <= 0xffffff) || number != floorf(number)) {
        builder_fail(builder, where, "expected a colour, such as #9c4a3c");
        return false;
    }
    *colour = vec3_from_hex((unsigned)number);
    return true;
}

/* The mean of the lowest layer's colours, which is near enough for bounced light. */
static vec3s ground_colour(const TextureDef *texture)
{
    const int count = texture->layer_count > 0 ? texture->layers[0].colour_count : 0;
    vec3s mean = glms_vec3_broadcast(count > 0 ? 0 : 0.5F);
    for (int i = 0; i < count; i++) {
        const Colour colour = texture_pigment(texture, &texture->layers[0].colours[i]);
        mean = vec3_along(mean, vec3_from_colour(colour), 1 / (float)count);
    }
    return mean;
}

static void surface_set_texture(Coat *surface, const Content *content, Ref texture, float zoom)
{
    const TextureDef *definition = content_texture(content, texture);
    surface->texture = texture;
    surface->repeats = definition->tiles;
    surface->tile = (vec2s){{definition->metres[0] * zoom, definition->metres[1] * zoom}};
    surface->average = ground_colour(definition);
}

Coat builder_surface(const Builder *builder, Ref material)
{
    for (int i = builder->rebindings.count - 1; i >= 0; i--) {
        if (builder->rebindings.items[i].role == material) {
            return builder->rebindings.items[i].surface;
        }
    }
    const MaterialDef *definition = content_material(builder->content, material);
    Coat surface = {
        .texture = NO_REF,
        .average = glms_vec3_one(),
        .colour = definition->colour.alpha ? vec3_from_colour(definition->colour) : glms_vec3_one(),
        .gloss = definition->gloss,
        .emit = definition->emit,
        .angle = definition->angle,
        .flags = definition->flags,
    };
    if (definition->texture != NO_REF) {
        surface_set_texture(&surface, builder->content, definition->texture, definition->zoom);
    }
    return surface;
}

void builder_rebind(Builder *builder, const Formula *use)
{
    for (int term = 0; term < formula_term_count(use); term++) {
        const Ref role = content_find(builder->content, KIND_MATERIAL, formula_name(use, term).text);
        const float value = formula_term(use, term, &builder->scope);
        Coat surface = builder_surface(builder, role);
        Mention mention;
        if (!mention_from_number(builder->content, value, &mention)) {
            builder_colour(builder, value, use->given->where, &surface.colour);
        } else if (mention.kind == KIND_TEXTURE) {
            surface_set_texture(&surface, builder->content, mention.ref,
                                content_material(builder->content, role)->zoom);
        } else {
            /* How a role is drawn outlasts what it is made of: a floor of any stuff stays free of ink. */
            const unsigned flags = content_material(builder->content, role)->flags;
            surface = builder_surface(builder, mention.ref);
            surface.flags |= flags;
        }
        LIST_PUSH(builder->rebindings, (Rebinding){role, surface});
    }
}
