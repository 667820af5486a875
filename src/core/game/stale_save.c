#include "game/stale_save.h"

#include "base/field_access.h"
#include "base/json.h"
#include "game/game_fields.h"

#include <stdio.h>

static bool is_gone(const cJSON *id, const Catalogue *catalogue)
{
    return cJSON_IsString(id) && catalogue_find(catalogue, id->valuestring) == NO_REF;
}

/* The room of the right length that does least. */
static Ref plainest_room(const Content *content, bool is_long)
{
    enum { UNSUITABLE = 100 };
    Ref best = 0;
    int least = INT32_MAX;
    for (int ref = 0; ref < content_count(content, KIND_ROOM); ref++) {
        const RoomDef *room = content_room(content, (Ref)ref);
        const bool special = room->category == CATEGORY_SPECIAL || room->foe != NO_REF || room->trap ||
                             room_has_puzzle(room) || room->menhir || room->host != NO_REF || room->kept ||
                             room->copies > 0;
        const int deeds = UNSUITABLE * (2 * (room->is_long != is_long) + special) + room->effect_count +
                          room->stock_count + (room->info && room->info[0]);
        if (deeds < least) {
            least = deeds;
            best = (Ref)ref;
        }
    }
    return best;
}

static StandIns mend_rooms(const cJSON *rooms, const Content *content)
{
    StandIns stand_ins = {0};
    for (const cJSON *room = rooms ? rooms->child : NULL; room; room = room->next) {
        cJSON *id = json_member(room, "room");
        if (is_gone(id, &content->catalogues[KIND_ROOM])) {
            const bool is_long = cJSON_IsTrue(json_member(json_member(room, "placement"), "long"));
            const Ref plain = plainest_room(content, is_long);
            if (stand_ins.count++ == 0) {
                snprintf(stand_ins.first_gone, sizeof stand_ins.first_gone, "%s", id->valuestring);
                stand_ins.first = plain;
            }
            cJSON_SetValuestring(id, content_id(content, KIND_ROOM, plain));
        }
        const cJSON *slots = json_member(room, "slots");
        for (cJSON *slot = slots ? slots->child : NULL; slot; slot = slot->next) {
            if (is_gone(json_member(slot, "item"), &content->catalogues[KIND_ITEM])) {
                cJSON_DeleteItemFromObjectCaseSensitive(slot, "item");
                cJSON_DeleteItemFromObjectCaseSensitive(slot, "amount");
            }
        }
    }
    return stand_ins;
}

static bool prune_object(const Schema *schema, const cJSON *object, Catalogues catalogues);

static bool prune_element(const Field *field, const cJSON *node, Catalogues catalogues)
{
    if (field->refers_to) {
        return !is_gone(node, field_catalogue(field, catalogues));
    }
    return !field->schema || prune_object(field->schema, node, catalogues);
}

/* False if it names something that is gone, outside any list that could drop it. */
static bool prune_object(const Schema *schema, const cJSON *object, Catalogues catalogues)
{
    bool stands = true;
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        cJSON *member = json_member(object, field_key(field));
        if (member && field->repeat == REPEAT_ONE) {
            stands = prune_element(field, member, catalogues) && stands;
        } else if (member && cJSON_IsArray(member) && field->repeat == REPEAT_BOUNDED) {
            for (cJSON *element = member->child, *next = NULL; element; element = next) {
                next = element->next;
                if (!prune_element(field, element, catalogues)) {
                    cJSON_Delete(cJSON_DetachItemViaPointer(member, element));
                }
            }
        }
    }
    return stands;
}

StandIns stale_save_prune(const cJSON *game, const Content *content)
{
    const StandIns stand_ins = mend_rooms(json_member(game, "rooms"), content);
    mend_rooms(json_member(json_member(game, "draft"), "offers"), content);
    prune_object(&game_schema, game, content_catalogues(content));
    return stand_ins;
}

void stale_save_close_modes(Game *game, const Content *content)
{
    const RoomDef *room = game_room_def(game, content, game->at);
    const bool has_puzzle = room_has_puzzle(room) && room->puzzle.kind == game->puzzles.sitting.kind;
    if ((game_mode(game) == MODE_SHOP && room->stock_count == 0) ||
        (game_mode(game) == MODE_PUZZLE && game->puzzles.seated && !has_puzzle)) {
        game->mode_count--;
    }
}
