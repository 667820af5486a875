#include "content/scenery.h"

static const Field material_fields[] = {
    FIELD(MaterialDef, id, .required = true, .doc = "Its name, and the role that \"use\" rebinds."),
    FIELD(MaterialDef, where, .doc = "Its place in the file."),
    FIELD(MaterialDef, texture, .refers_to = "texture", .doc = "Without one it is plain."),
    FIELD(MaterialDef, colour, .codec = &colour_codec, .doc = "Multiplies the texture; white if left out."),
    FIELD(MaterialDef, gloss, .max = 4, .doc = "Strength of the highlight: 0.35 for wood, 1.6 for brass."),
    FIELD(MaterialDef, emit, .max = 8, .doc = "Above 0 it is this bright, whatever the light."),
    FIELD(MaterialDef, zoom, .min = 0.01, .max = 100, .preset = 1, .doc = "Enlarges a repeating texture."),
    FIELD(MaterialDef, angle, .min = -360, .max = 360, .doc = "Turns a repeating texture, in degrees."),
    FIELD(MaterialDef, flags, .flags = surface_flag_names, .doc = "How it takes ink, shadow and texture."),
};

const Schema material_schema = SCHEMA(MaterialDef, material_fields, .check = NULL);

static const Field prop_fields[] = {
    FIELD(PropDef, id, .required = true, .doc = "Its name."),
    FIELD(PropDef, where, .doc = "Its place in the file."),
    FIELD(PropDef, note, .doc = "What it is, and what its parameters mean."),
    FIELD(PropDef, params, .codec = &formula_codec,
          .doc = "Parameters with their defaults: \"w = 1.2, h = w / 2\"."),
    FIELD(PropDef, let, .codec = &formula_codec, .doc = "Variables for its parts."),
    FIELD(PropDef, material, .refers_to = "material",
          .doc = "Its main material, which a placement may replace."),
    FIELD(PropDef, sound, .refers_to = "sound", .doc = "The ambience of any room that holds it."),
    FIELD(PropDef, flags, .flags = surface_flag_names, .doc = "Added to the flags of every material inside."),
    FIELD_LIST(PropDef, parts, part_count, .schema = &part_schema, .required = true,
               .doc = "What it is built of."),
};

static void check_prop(void *value, Where where, const Reader *reader)
{
    const PropDef *prop = value;
    formula_check_named(&prop->params, "params", where, reader->faults);
    formula_check_named(&prop->let, "let", where, reader->faults);
}

const Schema prop_schema = SCHEMA(PropDef, prop_fields, .check = check_prop);

#define SHELL_FIELD(part, name, text) \
    [part] = FIELD(SceneDef, shell[part], .key = (name), .schema = &part_schema, .doc = (text))

static const Field scene_fields[] = {
    SHELL_FIELD(SHELL_FLOOR, "floor", "Built once, at the middle of the floor."),
    SHELL_FIELD(SHELL_CEILING, "ceiling", "Built once, `height` above the middle of the floor."),
    SHELL_FIELD(SHELL_WALL, "wall", "Built on each wall, which is `span` long."),
    SHELL_FIELD(SHELL_WAINSCOT, "wainscot", "Built on each `span` between openings, under `headroom`."),
    SHELL_FIELD(SHELL_CORNICE, "cornice", "Built on each wall, at `height`."),
    SHELL_FIELD(SHELL_DOOR, "door", "Built at each doorway."),
    FIELD(SceneDef, id, .required = true, .doc = "Its name."),
    FIELD(SceneDef, where, .doc = "Its place in the file."),
    FIELD(SceneDef, note, .doc = "A remark for whoever reads the file."),
    FIELD(SceneDef, height, .min = 2.6, .max = 9, .preset = ROOM_HEIGHT, .doc = "Of the walls, in metres."),
    FIELD(SceneDef, sound, .refers_to = "sound", .doc = "Ambience, besides that of its props and textures."),
    FIELD(SceneDef, footsteps, .refers_to = "sound", .doc = "In place of those of its floor's texture."),
    FIELD(SceneDef, let, .codec = &formula_codec, .doc = "Variables for the rest of the scene."),
    FIELD(SceneDef, use, .codec = &formula_codec, .doc = "Materials rebound for the whole room."),
    FIELD(SceneDef, ambient, .codec = &formula_codec,
          .doc = "Red, green and blue of the light in the shadows."),
    FIELD(SceneDef, moonlight, .codec = &formula_codec, .doc = "The moon's colour and power."),
    FIELD(SceneDef, moon, .codec = &formula_codec,
          .doc = "Its bearing and elevation; otherwise it faces the first window."),
    FIELD_LIST(SceneDef, parts, part_count, .schema = &part_schema, .required = true,
               .doc = "The furnishing."),
};

static void check_scene(void *value, Where where, const Reader *reader)
{
    const SceneDef *scene = value;
    formula_check_named(&scene->let, "let", where, reader->faults);
    formula_check_named(&scene->use, "use", where, reader->faults);
    formula_check_count(&scene->ambient, "ambient", 3, 3, where, reader->faults);
    formula_check_count(&scene->moonlight, "moonlight", 2, 2, where, reader->faults);
    formula_check_count(&scene->moon, "moon", 2, 2, where, reader->faults);
}

const Schema scene_schema = SCHEMA(SceneDef, scene_fields, .check = check_scene);

const char *shell_part_name(ShellPart part)
{
    return scene_fields[part].key;
}

const char *purpose_name(Purpose purpose)
{
    static const char *const names[PURPOSE_COUNT] = {
        "none",       "loose1",      "loose2",       "loose3", "loose4",       "drawer1",
        "drawer2",    "cover",       "chest",        "dig1",   "dig2",         "board",
        "exit",       "counter",     "puzzle",       "figure", "wall_exhibit", "floor_exhibit",
        "wall_place", "floor_place", "figure_place", "detail"};
    return names[purpose];
}

void scene_declare_globals(Scope *scope, Sides doors, bool is_long, float height)
{
    for (Purpose purpose = 0; purpose < PURPOSE_COUNT; purpose++) {
        scope_declare(scope, name_of(purpose_name(purpose)), (float)purpose);
    }
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        scope_declare(scope, name_of(direction_names[direction]), sides_has(doors, direction));
    }
    scope_declare(scope, name_of("long"), is_long);
    scope_declare(scope, name_of("length"), is_long ? ROOM_WIDTH + ROOM_PITCH : ROOM_WIDTH);
    scope_declare(scope, name_of("height"), height);
    scope_declare(scope, name_of("span"), ROOM_WIDTH);
    scope_declare(scope, name_of("headroom"), height);
    scope_declare(scope, name_of("side"), 0);
    scope->global_count = scope->variables.count;
    scope->frame = scope->global_count;
}
