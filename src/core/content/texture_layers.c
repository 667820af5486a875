#include "content/texture_fields.h"

enum { MOST_CELLS = 512, MOST_DABS = 40000, MOST_STAMPS = 8000, FARTHEST = 2 * TEXTURE_MAX_SIDE };

static void pigment_from_text(void *value, const char *text, Where where, const Reader *reader)
{
    Pigment *pigment = value;
    pigment->where = where;
    if (text[0] == '$') {
        pigment->name = arena_string(reader->arena, text + 1);
    } else if (!colour_parse(text, &pigment->colour)) {
        faults_add(reader->faults, where,
                   "\"%s\" is not a colour: write \"#rrggbb\", or \"$name\" for one in the palette", text);
    }
}

static const Codec pigment_codec = {.from_text = pigment_from_text};

static const char *const grain_names[] = {"mottle",  "wood",   "marble", "weave",
                                          "speckle", "ripple", "edge",   NULL};

static const Field grain_fields[] = {
    FIELD(GrainLayer, where, .doc = "Position in the file."),
    FIELD(GrainLayer, of, .names = grain_names, .required = true, .doc = "The figure."),
    FIELD(GrainLayer, colour, .codec = &pigment_codec, .required = true, .doc = "Colour of the figure."),
    FIELD_ARRAY(GrainLayer, cells, .min = 1, .max = MOST_CELLS, .required = true,
                .doc = "How many of its features fit across and down."),
    FIELD(GrainLayer, strength, .max = 2, .preset = 1, .doc = "How well it covers."),
};
static const Schema grain_schema = SCHEMA(GrainLayer, grain_fields, .check = NULL);

static const char *const bond_names[] = {"grid",        "diamond", "brick",  "plank",  "ashlar",
                                         "herringbone", "chevron", "basket", "rubble", NULL};
static const char *const colouring_names[] = {"random", "alternate", "mosaic", NULL};

static const Field blocks_fields[] = {
    FIELD(BlocksLayer, where, .doc = "Position in the file."),
    FIELD(BlocksLayer, bond, .names = bond_names, .required = true, .doc = "How the blocks are laid."),
    FIELD_ARRAY(BlocksLayer, cells, .min = 1, .max = MOST_CELLS, .required = true,
                .doc = "Repeats of the bond across and down."),
    FIELD(BlocksLayer, staves, .min = 1, .max = 16, .preset = 4,
          .doc = "Herringbone and basket: a block's length in breadths."),
    FIELD(BlocksLayer, colouring, .names = colouring_names,
          .doc = "How the layer's colours are dealt; a mosaic keeps the colour under each block's middle."),
    FIELD(BlocksLayer, joint, .codec = &pigment_codec, .required = true, .doc = "Colour between blocks."),
    FIELD(BlocksLayer, gap, .max = 64, .preset = 1.5, .doc = "Width of a joint, in pixels."),
    FIELD(BlocksLayer, bevel, .max = 64, .preset = 2, .doc = "Width of the lit and shaded rim, in pixels."),
    FIELD(BlocksLayer, round, .max = 256, .doc = "Radius of the corners, in pixels."),
    FIELD(BlocksLayer, rough, .max = 32, .doc = "How far the edges wander, in pixels."),
};

static void check_blocks(void *value, Where where, const Reader *reader)
{
    const BlocksLayer *blocks = value;
    const bool paired_down = blocks->bond == BOND_BRICK || blocks->bond == BOND_BASKET;
    const bool paired_across = blocks->bond == BOND_CHEVRON || blocks->bond == BOND_BASKET;
    if ((paired_across && blocks->cells[0] % 2 != 0) || (paired_down && blocks->cells[1] % 2 != 0)) {
        faults_add(reader->faults, where, "a %s bond repeats in pairs, so it needs an even number of cells",
                   bond_names[blocks->bond]);
    }
}

static const Schema blocks_schema = SCHEMA(BlocksLayer, blocks_fields, .check = check_blocks);

static const Field scatter_fields[] = {
    FIELD(Scatter, count, .min = 1, .max = MOST_STAMPS, .required = true, .doc = "Number of copies."),
    FIELD_ARRAY(Scatter, over, .max = FARTHEST, .required = true,
                .doc = "Width and height of the area, whose top left corner is `at`."),
    FIELD(Scatter, turn, .max = 180, .doc = "The most that a copy turns either way, in degrees."),
    FIELD(Scatter, shrink, .max = 0.9, .doc = "The most that a copy shrinks, as a fraction."),
};
static const Schema scatter_schema = SCHEMA(Scatter, scatter_fields, .check = NULL);

static const char *const mirror_names[] = {"none", "across", "down", "both", NULL};

static const Field art_fields[] = {
    FIELD(ArtLayer, where, .doc = "Position in the file."),
    FIELD(ArtLayer, file, .required = true,
          .doc = "An SVG or PNG file in art/, or one element: \"file.svg#id\"."),
    FIELD_ARRAY(ArtLayer, at, .min = -FARTHEST, .max = FARTHEST, .doc = "Where the drawing's origin goes."),
    FIELD(ArtLayer, scale, .min = 0.01, .max = 16, .preset = 1,
          .doc = "Pixels to one of the drawing's units."),
    FIELD(ArtLayer, turn, .min = -360, .max = 360, .doc = "Degrees clockwise about its origin."),
    FIELD(ArtLayer, mirror, .names = mirror_names, .doc = "Adds reflections in the texture's middle lines."),
    FIELD(ArtLayer, ring, .min = 1, .max = 128, .preset = 1, .doc = "Copies turned evenly about its origin."),
    FIELD_ARRAY(ArtLayer, grid, .min = 1, .max = 128, .doc = "Copies spaced evenly across and down."),
    FIELD(ArtLayer, drop, .doc = "Lowers every other column of the grid by half a row."),
    FIELD(ArtLayer, scatter, .schema = &scatter_schema, .doc = "Strews copies at random."),
    FIELD(ArtLayer, opacity, .max = 1, .preset = 1, .doc = "How well it covers."),
    FIELD(ArtLayer, blur, .max = 64, .doc = "Softness, in pixels."),
    FIELD(ArtLayer, rough, .max = 64, .doc = "How far its outlines wander, in pixels."),
};

static void check_art(void *value, Where where, const Reader *reader)
{
    const ArtLayer *art = value;
    const int64_t stamps =
        (int64_t)art->ring * MAX(art->grid[0] * art->grid[1], 1) * MAX(art->scatter.count, 1);
    if (stamps > MOST_STAMPS) {
        faults_add(reader->faults, where, "ring, grid and scatter together make more than %d copies",
                   MOST_STAMPS);
    }
    if (art->drop && (art->grid[0] == 0 || art->grid[0] % 2 != 0)) {
        faults_add(reader->faults, where, "\"drop\" needs a grid with an even number of columns");
    }
}

static const Schema art_schema = SCHEMA(ArtLayer, art_fields, .check = check_art);

static const Field dabs_fields[] = {
    FIELD(DabsLayer, where, .doc = "Position in the file."),
    FIELD(DabsLayer, count, .min = 1, .max = MOST_DABS, .required = true, .doc = "Number of dabs."),
    FIELD_ARRAY(DabsLayer, size, .min = 1, .max = 256, .required = true,
                .doc = "Length and width, in pixels."),
    FIELD(DabsLayer, turn, .min = -360, .max = 360,
          .doc = "Their direction, in degrees clockwise from level."),
    FIELD(DabsLayer, spread, .max = 180, .preset = 15, .doc = "The most that one strays from it."),
    FIELD(DabsLayer, strength, .min = 0.001, .max = 1, .preset = 0.03,
          .doc = "How much they lighten and darken, or with colours, how well they cover."),
};
static const Schema dabs_schema = SCHEMA(DabsLayer, dabs_fields, .check = NULL);

static const Field layer_fields[] = {
    FIELD(TextureLayer, grain, .schema = &grain_schema, .doc = "Lays a figure such as wood or marble."),
    FIELD(TextureLayer, blocks, .schema = &blocks_schema, .doc = "Cuts what is there into blocks."),
    FIELD(TextureLayer, art, .schema = &art_schema, .doc = "Prints a drawing."),
    FIELD(TextureLayer, dabs, .schema = &dabs_schema, .doc = "Adds brush marks."),
    FIELD(TextureLayer, oil, .min = 6, .max = 64, .doc = "Repaints what is there in strokes of this length."),
    FIELD_LIST(TextureLayer, colours, colour_count, .codec = &pigment_codec,
               .doc = "Alone, a wash from top to bottom. Otherwise each block, print or dab takes one."),
    FIELD(TextureLayer, vary, .max = 1,
          .doc = "How much each block, print, dab or stroke differs in brightness."),
};

static void check_layer(void *value, Where where, const Reader *reader)
{
    TextureLayer *layer = value;
    const bool given[] = {
        [LAYER_GRAIN] = layer->grain.where.line > 0,
        [LAYER_BLOCKS] = layer->blocks.where.line > 0,
        [LAYER_ART] = layer->art.where.line > 0,
        [LAYER_DABS] = layer->dabs.where.line > 0,
        [LAYER_OIL] = layer->oil > 0,
    };
    int count = 0;
    for (int kind = 0; kind < COUNT_OF(given); kind++) {
        if (given[kind]) {
            layer->kind = (LayerKind)kind;
            count++;
        }
    }
    if (count > 1 || (count == 0 && layer->colour_count == 0)) {
        faults_add(reader->faults, where,
                   "a layer takes one of \"grain\", \"blocks\", \"art\", \"dabs\" and \"oil\", or "
                   "\"colours\" alone");
    } else if (layer->colour_count > 0 && (layer->kind == LAYER_GRAIN || layer->kind == LAYER_OIL)) {
        faults_add(reader->faults, where, "\"colours\" has no effect on a layer of grain or oil");
    }
}

const Schema texture_layer_schema = SCHEMA(TextureLayer, layer_fields, .check = check_layer);
