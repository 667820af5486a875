#include "content/texture_fields.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const Field swatch_fields[] = {
    FIELD(Swatch, name, .doc = "What layers and drawings call it, after a $."),
    FIELD(Swatch, colour, .codec = &colour_codec, .doc = "The colour."),
};
static const Schema swatch_schema = SCHEMA(Swatch, swatch_fields, .check = NULL);

static const Field texture_fields[] = {
    FIELD(TextureDef, id, .required = true, .doc = "Name by which materials refer to it."),
    FIELD(TextureDef, where, .doc = "Position in the file."),
    FIELD(TextureDef, like, .refers_to = "texture", .doc = "A texture to paint again with another palette."),
    FIELD(TextureDef, sound, .refers_to = "sound",
          .doc = "The ambience of a room whose `use` or `with` names it."),
    FIELD(TextureDef, footsteps, .refers_to = "sound", .doc = "The sound of walking in on a floor of it."),
    FIELD_ARRAY(TextureDef, size, .min = 1, .max = TEXTURE_MAX_SIDE, .doc = "Width and height, in pixels."),
    FIELD_ARRAY(TextureDef, metres, .min = 0.001, .max = 100,
                .doc = "Width and height at which it looks right."),
    FIELD(TextureDef, tiles,
          .doc = "Whether it repeats, so that paint runs off one edge and on at the other."),
    FIELD_ARRAY(TextureDef, flow, .min = -4, .max = 4,
                .doc = "How far it drifts across and down in a second, in repeats. What flows also ripples."),
    FIELD(TextureDef, columns, .min = 1, .max = 256, .preset = 1, .doc = "Cells side by side, in an atlas."),
    FIELD_MAP(TextureDef, palette, swatch_count, .schema = &swatch_schema, .doc = "Colours by name."),
    FIELD_LIST(TextureDef, layers, layer_count, .schema = &texture_layer_schema, .doc = "Painted in order."),
};

static void check_texture(void *value, Where where, const Reader *reader)
{
    const TextureDef *texture = value;
    const bool sized = texture->size[0] > 0;
    const bool measured = texture->metres[0] > 0;
    if (texture->like == NO_REF && !(sized && measured && texture->layer_count > 0)) {
        faults_add(reader->faults, where,
                   "a texture needs \"size\", \"metres\" and \"layers\", or else \"like\"");
    } else if (texture->like != NO_REF &&
               (sized || texture->tiles || texture->columns != 1 || texture->layer_count > 0)) {
        faults_add(reader->faults, where,
                   "a texture that is like another may change only \"palette\", \"metres\", \"flow\" and its "
                   "sounds");
    }
}

const Schema texture_schema = SCHEMA(TextureDef, texture_fields, .check = check_texture);

bool texture_swatch(const TextureDef *texture, const char *name, Colour *colour)
{
    for (int i = 0; i < texture->swatch_count; i++) {
        if (strcmp(texture->palette[i].name, name) == 0) {
            *colour = texture->palette[i].colour;
            return true;
        }
    }
    return false;
}

Colour texture_pigment(const TextureDef *texture, const Pigment *pigment)
{
    Colour colour = pigment->colour;
    if (pigment->name) {
        const bool linked = texture_swatch(texture, pigment->name, &colour);
        assert(linked);
        (void)linked;
    }
    return colour;
}

static void refuse_swatch(const TextureDef *texture, const char *name, Where where, Faults *faults)
{
    const char **names = memory_new(texture->swatch_count, sizeof *names);
    for (int i = 0; i < texture->swatch_count; i++) {
        names[i] = texture->palette[i].name;
    }
    faults_add_unknown(faults, where, "palette colour", name, names, texture->swatch_count);
    free(names);
}

static void link_pigment(const TextureDef *texture, const Pigment *pigment, Faults *faults)
{
    Colour colour;
    if (pigment->name && !texture_swatch(texture, pigment->name, &colour)) {
        refuse_swatch(texture, pigment->name, pigment->where, faults);
    }
}

static void inherit(Content *content, TextureDef *texture, Faults *faults)
{
    const TextureDef *model = content_texture(content, texture->like);
    if (model->like != NO_REF) {
        faults_add(faults, texture->where, "\"%s\" has no layers of its own to be like", model->id);
        return;
    }
    const TextureDef own = *texture;
    *texture = *model;
    texture->id = own.id;
    texture->where = own.where;
    texture->like = own.like;
    texture->sound = (Ref)(own.sound == NO_REF ? model->sound : own.sound);
    texture->footsteps = (Ref)(own.footsteps == NO_REF ? model->footsteps : own.footsteps);
    if (own.metres[0] > 0) {
        memcpy(texture->metres, own.metres, sizeof own.metres);
    }
    if (own.flow[0] != 0 || own.flow[1] != 0) {
        memcpy(texture->flow, own.flow, sizeof own.flow);
    }
    texture->palette = arena_new(&content->arena, model->swatch_count, sizeof(Swatch));
    for (int i = 0; i < model->swatch_count; i++) {
        texture->palette[i] = model->palette[i];
        texture_swatch(&own, model->palette[i].name, &texture->palette[i].colour);
    }
    for (int i = 0; i < own.swatch_count; i++) {
        Colour colour;
        if (!texture_swatch(model, own.palette[i].name, &colour)) {
            refuse_swatch(model, own.palette[i].name, own.where, faults);
        }
    }
}

void texture_link(Content *content, void *definition, Faults *faults)
{
    TextureDef *texture = definition;
    if (texture->like != NO_REF) {
        inherit(content, texture, faults);
        return;
    }
    for (int i = 0; i < texture->layer_count; i++) {
        const TextureLayer *layer = &texture->layers[i];
        link_pigment(texture, &layer->grain.colour, faults);
        link_pigment(texture, &layer->blocks.joint, faults);
        for (int j = 0; j < layer->colour_count; j++) {
            link_pigment(texture, &layer->colours[j], faults);
        }
    }
}
