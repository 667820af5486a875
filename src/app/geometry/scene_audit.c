/* Chooses the plans to audit. The checks themselves are in plan_audit.c. */
#include "geometry/scene_audit.h"

#include "geometry/bake.h"
#include "meanderley/item.h"
#include "meanderley/room.h"

#include <stdlib.h>
#include <string.h>

enum { LARGE_AMOUNT = 8 };

typedef struct Survey {
    const Content *content;
    const char *const *files;
    int file_count;
    Faults *faults;
} Survey;

static bool is_chosen(const Survey *survey, Where where)
{
    for (int i = 0; i < survey->file_count; i++) {
        if (strcmp(survey->files[i], where.file) == 0) {
            return true;
        }
    }
    return false;
}

/* `visited` holds a flag for each prop, so that each is searched once. */
static bool holds_chosen_prop(const Survey *survey, const Part *parts, int count, bool *visited)
{
    for (int i = 0; i < count; i++) {
        const Part *part = &parts[i];
        if (part->prop != NO_REF && !visited[part->prop]) {
            const PropDef *prop = content_prop(survey->content, part->prop);
            visited[part->prop] = true;
            if (is_chosen(survey, prop->where) ||
                holds_chosen_prop(survey, prop->parts, prop->part_count, visited)) {
                return true;
            }
        }
        if (holds_chosen_prop(survey, part->parts, part->part_count, visited)) {
            return true;
        }
    }
    return false;
}

static bool is_scene_chosen(const Survey *survey, Ref ref)
{
    const SceneDef *scene = content_scene(survey->content, ref);
    bool visited[CONTENT_MAX_PER_KIND] = {0};
    return is_chosen(survey, scene->where) || holds_chosen_prop(survey, scene->shell, SHELL_COUNT, visited) ||
           holds_chosen_prop(survey, scene->parts, scene->part_count, visited);
}

/* Moves over those of `found` that are news, each with the circumstances in which it arose. */
static void add_news(Faults *faults, Faults *found, const char *circumstances)
{
    for (int i = 0; i < found->count; i++) {
        bool is_known = false;
        for (int known = 0; known < faults->count && !is_known; known++) {
            is_known = strncmp(faults->items[known], found->items[i], strlen(found->items[i])) == 0;
        }
        if (!is_known) {
            LIST_PUSH(*faults, memory_printf("%s%s", found->items[i], circumstances));
        }
    }
    faults_free(found);
}

static void audit_with_breaches(const Survey *survey, RoomPlan plan, const char *circumstances)
{
    Faults found = {0};
    scene_audit_plan(survey->content, plan, &found);
    add_news(survey->faults, &found, circumstances);
    if (plan.tenants[VACANCY_WALL].prop) {
        /* Only then is the places' own dressing there. */
        RoomPlan dressed = plan;
        dressed.tenants[VACANCY_WALL] = dressed.tenants[VACANCY_FLOOR] = (Tenant){0};
        scene_audit_plan(survey->content, dressed, &found);
        add_news(survey->faults, &found, circumstances);
    }
    if (plan.doors != ALL_SIDES) {
        plan.doors = ALL_SIDES;
        scene_audit_plan(survey->content, plan, &found);
        add_news(survey->faults, &found,
                 " (once a player breaks through the walls: see \"Keeping clear\" in docs/scenes.md)");
    }
}

static void audit_items(const Survey *survey)
{
    Lighting darkness = {0};
    const RoomModel nowhere = {.lighting = &darkness};
    for (int ref = 0; ref < content_count(survey->content, KIND_ITEM); ref++) {
        const Ref prop = content_item(survey->content, (Ref)ref)->prop;
        for (int amount = 1; prop != NO_REF && amount <= LARGE_AMOUNT; amount *= LARGE_AMOUNT) {
            Faults found = {0};
            Mesh mesh;
            room_model_item(&nowhere, survey->content, 0, prop, amount, &mesh, &found);
            mesh_free(&mesh);
            add_news(survey->faults, &found, "");
        }
    }
}

void scene_audit(const Content *content, const char *const *files, int file_count, Faults *faults)
{
    const Survey survey = {content, files, file_count, faults};
    bool is_used[CONTENT_MAX_PER_KIND] = {0};
    for (int ref = 0; ref < content_count(content, KIND_ROOM); ref++) {
        const RoomDef *room = content_room(content, (Ref)ref);
        RoomPlan plan = room_plan_of(content, (Ref)ref);
        plan.sets_puzzle = room_has_puzzle(room);
        if (room_is_draftable(room) && room_can_exhibit(room)) {
            /* The bulkiest that the game deals, since nothing may be hidden behind them. */
            plan.tenants[VACANCY_WALL].prop = "lock_wall_safe";
            plan.tenants[VACANCY_FLOOR].prop = "lock_locker";
        }
        if (plan.scene == NO_REF) {
            faults_add(faults, room->where, "it has no \"scene\", and there is no scene plain_%s",
                       category_names[room->category]);
            continue;
        }
        is_used[plan.scene] = true;
        if (is_chosen(&survey, room->where) || is_scene_chosen(&survey, plan.scene)) {
            char *circumstances = memory_printf(" (in the room %s)", room->id);
            audit_with_breaches(&survey, plan, circumstances);
            free(circumstances);
        }
    }
    for (int ref = 0; ref < content_count(content, KIND_SCENE); ref++) {
        if (!is_used[ref] && is_scene_chosen(&survey, (Ref)ref)) {
            audit_with_breaches(&survey, (RoomPlan){(Ref)ref, sides_only(SOUTH)},
                                " (as a square dead end, since no room has this \"scene\")");
        }
    }
    audit_items(&survey);
}
