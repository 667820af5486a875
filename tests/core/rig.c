#include "core/rig.h"

#include "game/floor_plan.h"
#include "meanderley/save.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RANK "{'rarity':[100,50,20,10]}"
#define TABLE(chance) "{'chance':" #chance ",'finds':[{'what':'coins','weight':1}]}"

static const char bare_estate[] =
    "{'id':'standard','name':'Bare','info':'','width':32,'height':32,'start_room':'hall','target_room':'goal'"
    ","
    "'start':{'x':0,'y':0},'target':{'x':16,'y':16},'marks':[{'x':16,'y':0},{'x':0,'y':16}],"
    "'jigsaw':'standard','cache_pieces':8,'pace':500,'steps':50,'keys':5,'gems':5,'coins':10,'break_steps':5,"
    "'ranks':[" RANK "," RANK "," RANK "," RANK "," RANK "," RANK "," RANK "," RANK "],"
    "'loose':" TABLE(0) ",'hidden':" TABLE(0) ",'chest':" TABLE(100) ",'dig':" TABLE(100) "}";

static const ModFile always[] = {
    ROOM("hall", "'category':'special'," CROSSING),
    ROOM("goal", "'category':'special'," CROSSING),
    ROOM("cross", "'category':'hallway'," CROSSING),
    ROOM("straight", "'category':'hallway','doors':['south','north']"),
    ROOM("left", "'category':'green','doors':['south','west']"),
    ROOM("right", "'category':'bedroom','doors':['south','east']"),
    ITEM("steps", "'kind':'steps'"),
    ITEM("keys", "'kind':'keys'"),
    ITEM("gems", "'kind':'gems'"),
    ITEM("coins", "'kind':'coins'"),
    ITEM("xp", "'kind':'xp'"),
    ITEM("piece", "'kind':'piece'"),
    ITEM("cache", "'kind':'cache'"),
    ITEM("jigsaw_key", "'kind':'jigsaw_key'"),
    ITEM("apple", "'kind':'food','steps':2"),
    ITEM("dice", "'kind':'tool','ability':'redraw','used_up':true"),
    ITEM("pick", "'kind':'tool','ability':'pick','used_up':true"),
    ITEM("spade", "'kind':'tool','ability':'dig'"),
    ITEM("compass", "'kind':'tool','ability':'turn','used_up':true"),
    ITEM("hammer", "'kind':'tool','ability':'smash'"),
    ITEM("charge", "'kind':'tool','ability':'breach','used_up':true"),
};

static char *requoted(Arena *arena, const char *text)
{
    char *json = arena_string(arena, text);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return json;
}

static void override_members(cJSON *object, const char *json)
{
    cJSON *members = cJSON_Parse(json);
    assert_non_null(members);
    for (const cJSON *member = members->child; member; member = member->next) {
        cJSON_DeleteItemFromObject(object, member->string);
        cJSON_AddItemToObject(object, member->string, cJSON_Duplicate(member, true));
    }
    cJSON_Delete(members);
}

Content *rig_content(const ModFile *files, int count, Faults *faults)
{
    static const char estate_place[] = "estates/standard.json";
    static const char jigsaw_path[] = "data/levels/jigsaw/standard.json";
    Arena arena = {0};
    cJSON *estate = cJSON_Parse(requoted(&arena, bare_estate));
    LIST_OF(ContentFile) all = {0};
    for (int i = 0; i < COUNT_OF(always) + count; i++) {
        bool own = i >= COUNT_OF(always);
        ModFile file = own ? files[i - COUNT_OF(always)] : always[i];
        if (strcmp(file.place, estate_place) == 0) {
            override_members(estate, requoted(&arena, file.text));
        } else {
            LIST_PUSH(all, (ContentFile){source_from_text(file.place, requoted(&arena, file.text)),
                                         file.place, own});
        }
    }
    char *estate_text = cJSON_Print(estate);
    LIST_PUSH(all, (ContentFile){source_from_text(estate_place, estate_text), estate_place});
    LIST_PUSH(all, (ContentFile){source_from_file(&arena, jigsaw_path), jigsaw_path + strlen("data/")});
    Content *content = content_load(all.items, all.count, faults);
    free(estate_text);
    cJSON_Delete(estate);
    free(all.items);
    arena_free(&arena);
    return content;
}

Rig *rig_open(const ModFile *files, int count)
{
    Faults faults = {0};
    Content *content = rig_content(files, count, &faults);
    assert_string_equal(faults.count > 0 ? faults.items[0] : "", "");
    Rig *rig = memory_new(1, sizeof *rig);
    rig->content = content;
    rig_restart(rig, 0);
    return rig;
}

void rig_close(Rig *rig)
{
    content_free(rig->content);
    free(rig);
}

void rig_restart(Rig *rig, int seed)
{
    Setup setup = {0};
    snprintf(setup.seed, sizeof setup.seed, "rig-%d", seed);
    game_start(&rig->game, rig->content, &setup);
}

static Ref find(const Rig *rig, ContentKind kind, const char *id)
{
    Ref ref = content_find(rig->content, kind, id);
    assert_true(ref != NO_REF);
    return ref;
}

Ref rig_room(const Rig *rig, const char *id)
{
    return find(rig, KIND_ROOM, id);
}

Ref rig_item(const Rig *rig, const char *id)
{
    return find(rig, KIND_ITEM, id);
}

Refusal rig_try(Rig *rig, ActionKind kind, int index)
{
    rig->events.count = 0;
    return game_apply(&rig->game, rig->content, action_of(kind, index), &rig->events);
}

void rig_do(Rig *rig, ActionKind kind, int index)
{
    assert_string_equal(refusal_key(rig_try(rig, kind, index)), refusal_key(REFUSAL_NONE));
}

Place rig_draft(Rig *rig, Direction door, const char *room)
{
    Game *game = &rig->game;
    rig_do(rig, ACTION_DRAFT, door);
    Ref ref = rig_room(rig, room);
    game->draft.offers[0] = (Offer){ref, floor_plan_placement(content_room(rig->content, ref),
                                                              game->draft.offers[0].placement.cell, door)};
    game->draft.offer_count = 1;
    rig_do(rig, ACTION_CHOOSE, 0);
    return (Place)(game->room_count - 1);
}

Place rig_enter(Rig *rig, Direction door, const char *room)
{
    Place place = rig_draft(rig, door, room);
    rig_do(rig, ACTION_WALK, door);
    return place;
}

void rig_find(Rig *rig, const char *item, int amount)
{
    rig->game.rooms[rig->game.at].slots[FIRST_LOOSE_SLOT] =
        (Slot){rig_item(rig, item), (uint8_t)amount, SLOT_OPEN};
    rig_do(rig, ACTION_TAKE, FIRST_LOOSE_SLOT);
}

void rig_search(Rig *rig)
{
    for (int slot = 0; slot < CHEST_SLOT; slot++) {
        rig_try(rig, ACTION_OPEN, slot);
        rig_try(rig, ACTION_TAKE, slot);
    }
}

int rig_count_in(const Rig *rig, Place place, const char *item)
{
    int count = 0;
    for (int index = 0; index < SLOT_COUNT; index++) {
        Slot slot = rig->game.rooms[place].slots[index];
        count += slot.item == rig_item(rig, item) ? slot.amount : 0;
    }
    return count;
}

void rig_reload(Rig *rig)
{
    Save *save = save_new(&rig->game);
    char *text = save_write(save, rig->content);
    Faults faults = {0};
    Save *loaded = save_read(source_from_text("save.json", text), rig->content, &faults);
    assert_non_null(loaded);
    assert_int_equal(game_hash(&loaded->game, rig->content), game_hash(&rig->game, rig->content));
    rig->game = loaded->game;
    save_free(loaded);
    save_free(save);
    free(text);
}
