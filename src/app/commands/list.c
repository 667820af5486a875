/* `meanderley list`: the content that is loaded, mods included. */
#include "commands/commands.h"
#include "meanderley/estate.h"
#include "meanderley/puzzle.h"
#include "meanderley/scene.h"
#include "meanderley/sound.h"
#include "meanderley/texture.h"
#include "platform/report.h"
#include "scene/room_plan.h"
#include "screens/screen.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cJSON *add_entry(cJSON *list, const char *id)
{
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "id", id);
    cJSON_AddItemToArray(list, entry);
    return entry;
}

static void mark_props(const Part *parts, int count, bool *placed)
{
    for (int i = 0; i < count; i++) {
        if (parts[i].prop != NO_REF) {
            placed[parts[i].prop] = true;
        }
        mark_props(parts[i].parts, parts[i].part_count, placed);
    }
}

/* Those that the room's scene places itself, without the smaller props that they are made of. */
static void add_props(cJSON *list, const Content *content, Ref room)
{
    const SceneDef *scene = content_scene(content, room_plan_for(content, room, (Placement){0}).scene);
    bool *placed = memory_new(content_count(content, KIND_PROP), sizeof *placed);
    mark_props(scene->parts, scene->part_count, placed);
    for (int prop = 0; prop < content_count(content, KIND_PROP); prop++) {
        if (placed[prop]) {
            cJSON_AddItemToArray(list, cJSON_CreateString(content_id(content, KIND_PROP, prop)));
        }
    }
    free(placed);
}

static void describe_room(cJSON *entry, const Content *content, Ref ref)
{
    const RoomDef *room = content_room(content, ref);
    cJSON_AddStringToObject(entry, "name", room->name);
    cJSON_AddStringToObject(entry, "category", category_names[room->category]);
    cJSON *doors = cJSON_AddArrayToObject(entry, "doors");
    for (int quarters = 0; quarters < DIRECTION_COUNT; quarters++) {
        const Direction side = direction_turned(SOUTH, quarters);
        if (sides_has(room->doors, side)) {
            cJSON_AddItemToArray(doors, cJSON_CreateString(direction_names[side]));
        }
    }
    cJSON_AddStringToObject(entry, "layout", layout_names[room->layout]);
    cJSON_AddBoolToObject(entry, "long", room->is_long);
    cJSON_AddBoolToObject(entry, "draftable", room_is_draftable(room));
    cJSON_AddStringToObject(entry, "pool", pool_names[room->pool]);
    cJSON_AddStringToObject(entry, "rarity", rarity_names[room->rarity]);
    cJSON_AddNumberToObject(entry, "gems", room->gems);
    cJSON_AddStringToObject(entry, "info", room->info ? room->info : "");
    cJSON *effects = cJSON_AddArrayToObject(entry, "effects");
    for (int i = 0; i < room->effect_count; i++) {
        char *effect =
            fields_write(&effect_schema, &room->effects[i], content_catalogues(content), JSON_ONE_LINE);
        cJSON_AddItemToArray(effects, cJSON_CreateRaw(effect));
        free(effect);
    }
    add_props(cJSON_AddArrayToObject(entry, "props"), content, ref);
}

static void describe_item(cJSON *entry, const Content *content, Ref ref)
{
    const ItemDef *item = content_item(content, ref);
    cJSON_AddStringToObject(entry, "name", item->name);
    cJSON_AddStringToObject(entry, "kind", item_kind_names[item->kind]);
    cJSON_AddStringToObject(entry, "info", item->info ? item->info : "");
}

static void describe_prop(cJSON *entry, const Content *content, Ref ref)
{
    const PropDef *prop = content_prop(content, ref);
    cJSON_AddStringToObject(entry, "info", prop->note ? prop->note : "");
}

static void describe_material(cJSON *entry, const Content *content, Ref ref)
{
    const Ref texture = content_material(content, ref)->texture;
    cJSON_AddStringToObject(entry, "info",
                            texture == NO_REF ? "" : content_id(content, KIND_TEXTURE, texture));
}

static void describe_texture(cJSON *entry, const Content *content, Ref ref)
{
    const TextureDef *texture = content_texture(content, ref);
    cJSON_AddStringToObject(entry, "kind",
                            texture->tiles         ? "repeats"
                            : texture->columns > 1 ? "atlas"
                                                   : "picture");
    char *size = memory_printf("%g x %g m", texture->metres[0], texture->metres[1]);
    cJSON_AddStringToObject(entry, "info", size);
    free(size);
}

static void describe_sound(cJSON *entry, const Content *content, Ref ref)
{
    const SoundDef *sound = content_sound(content, ref);
    cJSON_AddStringToObject(entry, "kind", sound->loop > 0 ? "loops" : sound->recurs > 0 ? "recurs" : "once");
}

static void describe_estate(cJSON *entry, const Content *content, Ref ref)
{
    const EstateDef *estate = content_estate(content, ref);
    cJSON_AddStringToObject(entry, "name", estate->name);
    cJSON_AddNumberToObject(entry, "width", estate->width);
    cJSON_AddNumberToObject(entry, "height", estate->height);
    cJSON_AddStringToObject(entry, "info", estate->info ? estate->info : "");
}

static cJSON *gather_levels(const Content *content)
{
    cJSON *list = cJSON_CreateArray();
    for (PuzzleKind puzzle = 0; puzzle < PUZZLE_KIND_COUNT; puzzle++) {
        const ContentKind kind = puzzle_rules(puzzle)->level_kind;
        for (int level = 0; level < content_count(content, kind); level++) {
            cJSON_AddStringToObject(add_entry(list, content_id(content, kind, level)), "kind",
                                    puzzle_names[puzzle]);
        }
    }
    return list;
}

static cJSON *gather_screens(void)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; screen_at(i); i++) {
        add_entry(list, screen_at(i)->name);
    }
    return list;
}

/* NULL if `what` is not something that can be listed. */
static cJSON *gather(const Content *content, const char *what)
{
    static const struct {
        ContentKind kind;
        void (*describe)(cJSON *entry, const Content *content, Ref ref);
    } listings[] = {
        {KIND_ROOM, describe_room},         {KIND_ITEM, describe_item},       {KIND_PROP, describe_prop},
        {KIND_MATERIAL, describe_material}, {KIND_TEXTURE, describe_texture}, {KIND_SOUND, describe_sound},
        {KIND_ESTATE, describe_estate},
    };
    for (int i = 0; i < COUNT_OF(listings); i++) {
        const ContentKind kind = listings[i].kind;
        if (strcmp(what, content_folder(kind)) == 0) {
            cJSON *list = cJSON_CreateArray();
            for (int ref = 0; ref < content_count(content, kind); ref++) {
                listings[i].describe(add_entry(list, content_id(content, kind, ref)), content, ref);
            }
            return list;
        }
    }
    if (strcmp(what, "screens") == 0) {
        return gather_screens();
    }
    return strcmp(what, "levels") == 0 ? gather_levels(content) : NULL;
}

/* In characters, so that accented names line up. */
static int width_of(const char *text)
{
    int width = 0;
    for (; text && *text; text++) {
        width += (*text & 0xc0) != 0x80;
    }
    return width;
}

static const char *cell_of(const cJSON *entry, const char *key)
{
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(entry, key));
}

static void print_table(const cJSON *list)
{
    static const char *const columns[] = {"id", "name", "kind", "category", "layout", "rarity", "info"};
    int widths[COUNT_OF(columns)] = {0};
    for (const cJSON *entry = list->child; entry; entry = entry->next) {
        for (int i = 0; i < COUNT_OF(columns); i++) {
            widths[i] = MAX(widths[i], width_of(cell_of(entry, columns[i])));
        }
    }
    for (const cJSON *entry = list->child; entry; entry = entry->next) {
        int gap = 0;
        for (int i = 0; i < COUNT_OF(columns); i++) {
            const char *cell = cell_of(entry, columns[i]);
            if (cell && *cell) {
                printf("%*s%s", gap, "", cell);
                gap = widths[i] - width_of(cell) + 2;
            }
        }
        putchar('\n');
    }
}

static ExitCode run_list(const Options *options, const Content *content)
{
    cJSON *list = gather(content, options->arguments[0]);
    if (!list) {
        report("cannot list \"%s\"", options->arguments[0]);
        return EXIT_BAD_USAGE;
    }
    if (options->json) {
        report_json(list);
    } else {
        print_table(list);
        cJSON_Delete(list);
    }
    return EXIT_DONE;
}

const Command list_command = {
    .name = "list",
    .usage = "rooms|items|props|materials|textures|sounds|levels|estates|screens",
    .summary = "List content.",
    .options = WITH(JSON),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run_list,
};
