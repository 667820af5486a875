#include "paint/painter.h"

#include "paint/drawing.h"
#include "paint/stamp.h"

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

Image texture_paint(const Content *content, Ref texture, Faults *faults)
{
    const TextureDef *definition = content_texture(content, texture);
    Easel easel = {definition, image_new(definition->size[0], definition->size[1])};
    for (int i = 0; i < definition->layer_count; i++) {
        easel.rng = rng_stream(hash_text(definition->id), 0, i);
        paint_layer(&easel, &definition->layers[i], faults);
    }
    easel_put_away(&easel);
    return easel.image;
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
