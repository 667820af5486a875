#include "screens/edit/part_edits.h"

#include "geometry/builder.h"
#include "geometry/vectors.h"
#include "screens/edit/formula_shift.h"

#include <stdlib.h>
#include <string.h>

#define DOORWAY_HALF_WIDTH 0.8F

static cJSON *parts_of(const cJSON *owner)
{
    return tidy_json_get(owner, "parts");
}

/* Counts `*left` down through the file, and stops at 0 or at `wanted`. */
static cJSON *walk(const cJSON *owner, int *left, const cJSON *wanted)
{
    for (cJSON *part = parts_of(owner) ? parts_of(owner)->child : NULL; part; part = part->next) {
        if (*left == 0 || part == wanted) {
            return part;
        }
        --*left;
        cJSON *found = walk(part, left, wanted);
        if (found) {
            return found;
        }
    }
    return NULL;
}

cJSON *part_node(const cJSON *root, int number)
{
    return walk(root, &number, NULL);
}

static int number_of(const cJSON *root, const cJSON *part)
{
    int left = -1;
    walk(root, &left, part);
    return -1 - left;
}

static void append(cJSON *owner, cJSON *part)
{
    if (!parts_of(owner)) {
        tidy_json_put(owner, "parts", cJSON_CreateArray());
    }
    cJSON_AddItemToArray(parts_of(owner), part);
}

static cJSON *detach(cJSON *root, cJSON *owner, cJSON *part)
{
    cJSON_DetachItemViaPointer(parts_of(owner), part);
    if (owner != root && !parts_of(owner)->child) {
        tidy_json_put(owner, "parts", NULL);
    }
    return part;
}

static cJSON *owner_node(cJSON *root, int number)
{
    return number < 0 ? root : part_node(root, number);
}

int part_add(cJSON *root, cJSON *part)
{
    append(root, part);
    return number_of(root, part);
}

void part_remove(cJSON *root, const Survey *survey, const Mark *mark)
{
    cJSON_Delete(detach(root, owner_node(root, survey->outlines.items[mark->number].parent),
                        part_node(root, mark->number)));
}

static void shift_place(cJSON *part, vec3s by)
{
    char *old = tidy_json_text(part, "at");
    char *shifted = formula_shift(old[0] ? old : "0, 0, 0", by.raw, 3);
    tidy_json_put_text(part, "at", !old[0] && strcmp(shifted, "0, 0, 0") == 0 ? NULL : shifted);
    free(shifted);
    free(old);
}

static void shift_turn(cJSON *part, float radians, bool has_three)
{
    const float degrees = roundf(remainderf(glm_deg(radians), 360));
    char *old = tidy_json_text(part, "turn");
    if (degrees != 0 && (!old[0] || cJSON_IsNumber(tidy_json_get(part, "turn")))) {
        const double turn = remainder(strtod(old, NULL) + degrees, 360);
        tidy_json_put(part, "turn", turn == 0 ? NULL : cJSON_CreateNumber(turn));
    } else if (degrees != 0) {
        char *shifted = formula_shift(old, (float[]){has_three ? 0 : degrees, degrees}, 2);
        tidy_json_put_text(part, "turn", shifted);
        free(shifted);
    }
    free(old);
}

static bool has_plain(const cJSON *part, const char *key)
{
    char *text = tidy_json_text(part, key);
    const bool is_plain = formula_is_plain(text);
    free(text);
    return is_plain;
}

static bool is_tilted(const Part *part)
{
    return formula_nameless_count(&part->traits[TRAIT_TURN]) > 1;
}

/* Whether a part and those round it hand nothing down but an upright frame. */
static bool is_neutral(const Survey *survey, int number)
{
    static const Trait handed_down[] = {TRAIT_REPEAT, TRAIT_LET,   TRAIT_USE,  TRAIT_IF, TRAIT_SCALE,
                                        TRAIT_COLOUR, TRAIT_GLOSS, TRAIT_EMIT, TRAIT_IS};
    bool neutral = true;
    for (; number >= 0; number = survey->outlines.items[number].parent) {
        const Part *part = survey->outlines.items[number].part;
        neutral &=
            part->mirror == REFLECT_NONE && part->material == NO_REF && part->flags == 0 && !is_tilted(part);
        for (int i = 0; i < COUNT_OF(handed_down); i++) {
            neutral &= !part->traits[handed_down[i]].given;
        }
    }
    return neutral;
}

static const char *site_name(Site site)
{
    return site <= SITE_WEST        ? direction_names[site]
           : site == SITE_NEAR_EAST ? "near_east"
           : site == SITE_NEAR_WEST ? "near_west"
                                    : NULL;
}

/* What stands where a player may break through a wall must go when that happens. */
static void mind_doorway(cJSON *part, const Survey *survey, const Mark *mark, Site wall, float along)
{
    char *old = tidy_json_text(part, "if");
    bool is_ours = !old[0];
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        is_ours |= old[0] == '!' && strcmp(old + 1, direction_names[side]) == 0;
    }
    const bool in_the_way = wall <= SITE_WEST && !sides_has(survey->plan.doors, (Direction)wall) &&
                            along + mark->box.low.x < DOORWAY_HALF_WIDTH &&
                            along + mark->box.high.x > -DOORWAY_HALF_WIDTH;
    if (is_ours && !mark->binds) {
        char *condition = in_the_way ? memory_printf("!%s", direction_names[wall]) : NULL;
        tidy_json_put_text(part, "if", condition);
        free(condition);
    }
    free(old);
}

static void write_afresh(cJSON *part, mat4s frame, Stand stand)
{
    tidy_json_put_text(part, "on", site_name(stand.wall));
    tidy_json_put_text(part, "at", "0, 0, 0");
    tidy_json_put(part, "turn", NULL);
    shift_place(part, glms_mat4_mulv3(glms_mat4_inv(frame), stand.at, 1));
    shift_turn(part, stand.yaw - frame_yaw(frame), false);
}

static void rehome(cJSON *root, const Survey *survey, const Mark *mark, Stand stand)
{
    const Mark *support = stand.support == NO_MARK ? NULL : &survey->marks.items[stand.support];
    cJSON *part = part_node(root, mark->number);
    cJSON *from = owner_node(root, survey->outlines.items[mark->number].parent);
    cJSON *to = support ? part_node(root, support->number) : root;
    const mat4s frame = support                     ? survey_sighting(survey, support)->frame
                        : stand.wall == SITE_PARENT ? glms_mat4_identity()
                                                    : site_frame(stand.wall, survey->plan.is_long);
    if (from != to) {
        append(to, detach(root, from, part));
    }
    write_afresh(part, frame, stand);
    if (stand.wall != SITE_PARENT) {
        mind_doorway(part, survey, mark, stand.wall, glms_mat4_mulv3(glms_mat4_inv(frame), stand.at, 1).x);
    }
}

int part_stand(cJSON *root, const Survey *survey, const Mark *mark, Stand stand)
{
    cJSON *node = part_node(root, mark->number);
    const Part *part = survey_part(survey, mark);
    const int parent = survey->outlines.items[mark->number].parent;
    const bool is_free = has_plain(node, "at") && has_plain(node, "turn") && !is_tilted(part) &&
                         !part->traits[TRAIT_REPEAT].given && part->mirror == REFLECT_NONE &&
                         is_neutral(survey, parent);
    if (stand.support != NO_MARK && !is_neutral(survey, survey->marks.items[stand.support].number)) {
        stand.support = NO_MARK;
    }
    const bool has_moved = hypotf(stand.at.x - mark->at.x, stand.at.z - mark->at.z) > 0.001F;
    const bool steps_down =
        mark->sits && has_moved && parent >= 0 && survey->outlines.items[parent].part->prop != NO_REF;
    if (is_free && (stand.wall != SITE_PARENT || stand.support != NO_MARK || steps_down)) {
        rehome(root, survey, mark, stand);
    } else {
        const mat4s outer = survey_sighting(survey, mark)->outer;
        shift_place(node, glms_mat4_mulv3(glms_mat4_inv(outer), glms_vec3_sub(stand.at, mark->at), 0));
        shift_turn(node, (stand.yaw - mark->yaw) * copysignf(1, glms_mat4_det(outer)), is_tilted(part));
    }
    return number_of(root, node);
}

const char *part_usual_prop(Purpose purpose)
{
    static const char *const props[SLOT_KIND_COUNT] = {
        [SLOT_DRAWER] = "console", [SLOT_COVER] = "vase", [SLOT_CHEST] = "chest", [SLOT_DIG] = "dig_spot"};
    return purpose >= PURPOSE_SLOT && purpose < PURPOSE_FIXTURE
               ? props[slot_kind((int)purpose - PURPOSE_SLOT)]
               : NULL;
}

cJSON *part_new(const char *prop, Purpose purpose)
{
    cJSON *part = cJSON_CreateObject();
    const int slot = (int)purpose - PURPOSE_SLOT;
    tidy_json_put_text(part, "prop", prop ? prop : part_usual_prop(purpose));
    if (slot >= FIRST_DRAWER_SLOT && slot < COVER_SLOT) {
        char *with = memory_printf("slot = %s", purpose_name(purpose));
        tidy_json_put_text(part, "with", with);
        free(with);
    } else if (purpose != PURPOSE_NONE) {
        tidy_json_put_text(part, "is", purpose_name(purpose));
        tidy_json_put_text(part, "slide", slot == COVER_SLOT ? ".2, 0, -.1" : NULL);
    }
    return part;
}

cJSON *part_copy(const cJSON *root, const Survey *survey, const Mark *mark)
{
    static const char *const unshared[] = {"on",     "if", "at",    "turn",  "repeat",
                                           "mirror", "is", "slide", "swing", "set"};
    cJSON *copy = cJSON_Duplicate(part_node(root, mark->number), true);
    for (int i = 0; i < COUNT_OF(unshared); i++) {
        tidy_json_put(copy, unshared[i], NULL);
    }
    if (survey_part(survey, mark)->prop != NO_REF) {
        tidy_json_put(copy, "parts", NULL);
    }
    const char *with = cJSON_GetStringValue(tidy_json_get(copy, "with"));
    if (with && strstr(with, slot_kind_names[SLOT_DRAWER])) {
        tidy_json_put(copy, "with", NULL);
    }
    return copy;
}
