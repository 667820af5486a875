#include "paint/painter.h"

#include "paint/drawing.h"
#include "paint/stamp.h"

#include <math.h>
#include <stdlib.h>

static void paint_layer(Easel *easel, const TextureLayer *layer, Faults *faults)
{
    switch (layer->kind) {
    case LAYER_WASH:
        easel_wash(easel, layer);
        break;
    case LAYER_GRAIN:
        easel_grain(easel, layer);
        break;
    case LAYER_BLOCKS:
        easel_blocks(easel, layer);
        break;
    case LAYER_ART:
        easel_art(easel, layer, faults);
        break;
    case LAYER_DABS:
        easel_dabs(easel, layer);
        break;
    case LAYER_OIL:
        easel_oil(easel, layer);
        break;
    }
}

/* Multiplies all that a layer gives in pixels. */
static TextureLayer layer_enlarged(TextureLayer layer, float by)
{
    float *const lengths[] = {
        &layer.blocks.gap,   &layer.blocks.bevel, &layer.blocks.round,        &layer.blocks.rough,
        &layer.art.at[0],    &layer.art.at[1],    &layer.art.scatter.over[0], &layer.art.scatter.over[1],
        &layer.art.scale,    &layer.art.blur,     &layer.art.rough,           &layer.dabs.size[0],
        &layer.dabs.size[1], &layer.oil};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        *lengths[i] *= by;
    }
    return layer;
}

Image texture_paint_finely(const Content *content, Ref texture, float fineness, Faults *faults)
{
    TextureDef definition = *content_texture(content, texture);
    for (int axis = 0; axis < 2; axis++) {
        definition.size[axis] = (int)lroundf((float)definition.size[axis] * fineness);
    }
    Easel easel = {&definition, image_new(definition.size[0], definition.size[1])};
    for (int i = 0; i < definition.layer_count; i++) {
        const TextureLayer layer = layer_enlarged(definition.layers[i], fineness);
        easel.rng = rng_stream(hash_text(definition.id), 0, i);
        paint_layer(&easel, &layer, faults);
    }
    easel_put_away(&easel);
    return easel.image;
}

Image texture_paint(const Content *content, Ref texture, Faults *faults)
{
    return texture_paint_finely(content, texture, 1, faults);
}

void texture_check_art(const Content *content, Faults *faults)
{
    for (int ref = 0; ref < content_count(content, KIND_TEXTURE); ref++) {
        const TextureDef *texture = content_texture(content, (Ref)ref);
        for (int i = 0; i < texture->layer_count; i++) {
            if (texture->layers[i].kind == LAYER_ART) {
                Drawing drawing = drawing_load(texture, &texture->layers[i].art, faults);
                drawing_free(&drawing);
            }
        }
    }
}
