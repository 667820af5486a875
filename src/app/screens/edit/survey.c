#include "screens/edit/survey.h"

#include "geometry/builder.h"
#include "geometry/dressing.h"
#include "geometry/packing.h"
#include "geometry/vectors.h"

#include <stdlib.h>
#include <string.h>

/* In metres. */
#define WALL_PULL 0.45F
#define OFF_THE_FLOOR 0.1F
#define HIGHEST_SURFACE 1.45F
#define SMALL_SIDE 0.62F
#define SMALL_HEIGHT 0.75F
#define FLOOR_PLACE_OFF_WALL 0.38F

const SceneDef *survey_scene(const Survey *survey)
{
    return content_scene(survey->content, survey->plan.scene);
}

const Part *survey_part(const Survey *survey, const Mark *mark)
{
    return survey->outlines.items[mark->number].part;
}

const Sighting *survey_sighting(const Survey *survey, const Mark *mark)
{
    return &survey->sketch.sightings.items[mark->sighting];
}

Stand mark_stand(const Mark *mark)
{
    return (Stand){mark->at, mark->yaw, SITE_PARENT, NO_MARK};
}

mat4s stand_frame(Stand stand)
{
    return glms_rotate_y(glms_translate_make(stand.at), stand.yaw);
}

static void outline_parts(Survey *survey, const Part *parts, int count, int parent)
{
    for (int i = 0; i < count; i++) {
        const int number = survey->outlines.count;
        LIST_PUSH(survey->outlines, (Outline){&parts[i], parent});
        outline_parts(survey, parts[i].parts, parts[i].part_count, number);
        survey->outlines.items[number].end = survey->outlines.count;
    }
}

static int number_of(const Survey *survey, const Part *part)
{
    int number = survey->outlines.count - 1;
    while (number >= 0 && survey->outlines.items[number].part != part) {
        number--;
    }
    return number;
}

int survey_find(const Survey *survey, int number, int copy)
{
    int found = NO_MARK;
    for (int i = 0; i < survey->marks.count; i++) {
        const Mark *mark = &survey->marks.items[i];
        found = mark->number == number && (mark->copy == 0 || mark->copy == copy) ? i : found;
    }
    return found;
}

static bool is_among(const Sighting *sighting, int triangle)
{
    return triangle >= sighting->first_triangle && triangle < sighting->end_triangle;
}

/* What stands on a prop is not part of its box. */
static Bounds measure(const Survey *survey, const Mark *mark)
{
    if (mark_is_place(mark)) {
        return vacancy_space((Vacancy)(mark->purpose - PURPOSE_VACANCY));
    }
    const Sketch *sketch = &survey->sketch;
    const Sighting *sighting = survey_sighting(survey, mark);
    const mat4s to_local = glms_mat4_inv(stand_frame(mark_stand(mark)));
    Bounds box = bounds_empty();
    for (int i = sighting->first_triangle; i < sighting->end_triangle; i++) {
        const Triangle *triangle = &sketch->triangles.items[i];
        const bool counts = !(triangle->flags & SURFACE_DISTANT) &&
                            (sighting->part->prop == NO_REF || triangle->placement == sighting->part);
        for (int corner = 0; counts && corner < 3; corner++) {
            box = bounds_with(
                box,
                glms_mat4_mulv3(to_local, sketch->vertices.items[triangle->corners[corner]].position, 1));
        }
    }
    return bounds_is_empty(box) ? (Bounds){xyz(-0.12F, 0, -0.12F), xyz(0.12F, 0.2F, 0.12F)} : box;
}

/* The height of the highest level surface at a point and no higher than it; `*owner` receives its triangle.
 */
static float surface_under(const Survey *survey, const Mark *mark, vec3s point, int *owner)
{
    const Sketch *sketch = &survey->sketch;
    float height = 0;
    *owner = -1;
    for (int i = 0; i < sketch->triangles.count; i++) {
        const Triangle *triangle = &sketch->triangles.items[i];
        if (triangle->normal.y < 0.95F || !triangle->placement || triangle->piece != NO_PIECE ||
            (triangle->flags & SURFACE_UNSEEN) || is_among(survey_sighting(survey, mark), i)) {
            continue;
        }
        vec3s corners[3];
        for (int corner = 0; corner < 3; corner++) {
            corners[corner] = sketch->vertices.items[triangle->corners[corner]].position;
        }
        float drop = 0;
        if (glm_ray_triangle(point.raw, (vec3){0, -1, 0}, corners[0].raw, corners[1].raw, corners[2].raw,
                             &drop) &&
            point.y - drop > height) {
            height = point.y - drop;
            *owner = i;
        }
    }
    return height;
}

static void find_habits(const Survey *survey, Mark *mark)
{
    const Bounds box = mark->box;
    const vec3s size = glms_vec3_sub(box.high, box.low);
    const int slot = (int)mark->purpose - PURPOSE_SLOT;
    const bool stays_down = slot >= CHEST_SLOT && mark->purpose != PURPOSE_DETAIL;
    const bool has_back = box.low.z > -0.03F && box.high.z > 3 * fabsf(box.low.z);
    int beneath = -1;
    const float gap =
        mark->at.y - surface_under(survey, mark, vec3_along(mark->at, xyz(0, 1, 0), 0.02F), &beneath);
    const bool is_raised = mark->at.y > OFF_THE_FLOOR;
    const bool is_small = fmaxf(size.x, size.z) < SMALL_SIDE && size.y < SMALL_HEIGHT && box.low.y > -0.05F;
    mark->sits = (slot >= FIRST_LOOSE_SLOT && slot < FIRST_DRAWER_SLOT) ||
                 (!stays_down && !has_back && gap < 0.05F && (is_raised || is_small));
    mark->backs = !mark->sits && (has_back || survey_sighting(survey, mark)->pierces ||
                                  mark->purpose == PURPOSE_VACANCY + VACANCY_FLOOR);
    for (Purpose purpose = PURPOSE_SLOT; purpose < PURPOSE_DETAIL; purpose++) {
        const int number = number_of(survey, survey->sketch.bindings[purpose]);
        mark->binds |= number >= mark->number && number < survey->outlines.items[mark->number].end;
    }
}

/* Forms and groups within something that is picked up are its own pieces. */
static bool can_be_picked(const Survey *survey, const Sighting *sighting, int number)
{
    const Part *part = sighting->part;
    if (part->prop != NO_REF || sighting->purpose != PURPOSE_NONE) {
        return true;
    }
    for (int outer = survey->outlines.items[number].parent; outer >= 0;
         outer = survey->outlines.items[outer].parent) {
        if (survey_find(survey, outer, 0) != NO_MARK) {
            return false;
        }
    }
    return part->form != FORM_NONE ||
           (part->traits[TRAIT_AT].given && sighting->end_triangle > sighting->first_triangle);
}

static void make_marks(Survey *survey)
{
    int *copies = memory_new(survey->outlines.count + 1, sizeof *copies);
    for (int i = 0; i < survey->sketch.sightings.count; i++) {
        const Sighting *sighting = &survey->sketch.sightings.items[i];
        const int number = number_of(survey, sighting->part);
        if (number >= 0 && can_be_picked(survey, sighting, number)) {
            Mark mark = {number,
                         copies[number]++,
                         i,
                         sighting->purpose,
                         frame_origin(sighting->frame),
                         frame_yaw(sighting->frame),
                         .is_bare = sighting->end_triangle == sighting->first_triangle};
            mark.box = measure(survey, &mark);
            find_habits(survey, &mark);
            LIST_PUSH(survey->marks, mark);
        }
    }
    free(copies);
}

static RoomPlan plan_for(const Content *content, Ref scene, const char *room_id)
{
    const Ref given = room_id ? content_find(content, KIND_ROOM, room_id) : NO_REF;
    if (given != NO_REF && room_plan_of(content, given).scene == scene) {
        return room_plan_of(content, given);
    }
    for (int room = 0; room < content_count(content, KIND_ROOM); room++) {
        if (room_plan_of(content, (Ref)room).scene == scene) {
            return room_plan_of(content, (Ref)room);
        }
    }
    return (RoomPlan){scene, sides_only(SOUTH)};
}

Survey *survey_new(Content *content, const char *scene_id, const char *room_id)
{
    Survey *survey = memory_new(1, sizeof *survey);
    survey->users = 1;
    survey->content = content;
    survey->plan = plan_for(content, content_find(content, KIND_SCENE, scene_id), room_id);
    survey->plan.unfinished = true;
    /* A tenant would hide what the scene puts in its place. */
    memset(survey->plan.tenants, 0, sizeof survey->plan.tenants);
    survey->is_whole = dressing_sketch(&survey->sketch, content, survey->plan, &survey->faults);
    outline_parts(survey, survey_scene(survey)->parts, survey_scene(survey)->part_count, -1);
    make_marks(survey);
    return survey;
}

Survey *survey_share(Survey *survey)
{
    survey->users++;
    return survey;
}

void survey_release(Survey *survey)
{
    if (survey && --survey->users == 0) {
        sketch_free(&survey->sketch);
        faults_free(&survey->faults);
        content_free(survey->content);
        free(survey->outlines.items);
        free(survey->marks.items);
        free(survey);
    }
}

static vec3s within_site(const Survey *survey, Site site, vec3s point)
{
    return glms_mat4_mulv3(glms_mat4_inv(site_frame(site, survey->plan.is_long)), point, 1);
}

static Site nearest_wall(const Survey *survey, vec3s point)
{
    Site wall = SITE_NORTH;
    for (Site site = SITE_EAST; site <= SITE_WEST; site++) {
        wall = within_site(survey, site, point).z < within_site(survey, wall, point).z ? site : wall;
    }
    const bool is_near = survey->plan.is_long && point.z > -ROOM_PITCH / 2;
    return is_near && wall == SITE_EAST   ? SITE_NEAR_EAST
           : is_near && wall == SITE_WEST ? SITE_NEAR_WEST
                                          : wall;
}

static Stand back_to_wall(const Survey *survey, const Mark *mark, Stand stand)
{
    const Site wall = nearest_wall(survey, stand.at);
    const mat4s frame = site_frame(wall, survey->plan.is_long);
    vec3s local = within_site(survey, wall, stand.at);
    /* What hangs on a chimney breast keeps its distance from the wall behind that. */
    const float before = within_site(survey, wall, mark->at).z;
    const bool was_here = before < WALL_PULL && cosf(mark->yaw - frame_yaw(frame)) > 0.999F;
    const float distance = mark->purpose == PURPOSE_VACANCY + VACANCY_FLOOR ? FLOOR_PLACE_OFF_WALL
                           : was_here                                       ? before
                                                                            : 0;
    if (local.z - distance > WALL_PULL && stand.at.y <= OFF_THE_FLOOR &&
        !survey_sighting(survey, mark)->pierces) {
        return stand;
    }
    local.z = distance;
    return (Stand){glms_mat4_mulv3(frame, local, 1), frame_yaw(frame), wall, NO_MARK};
}

Stand survey_settle(const Survey *survey, const Mark *mark, Stand wanted)
{
    const Bounds room = survey->sketch.interior;
    Stand stand = {glms_vec3_minv(glms_vec3_maxv(wanted.at, room.low), room.high), wanted.yaw, SITE_PARENT,
                   NO_MARK};
    if (mark->backs) {
        return back_to_wall(survey, mark, stand);
    }
    if (mark->sits) {
        int triangle = -1;
        const float reach = fmaxf(HIGHEST_SURFACE, mark->at.y + 0.05F);
        stand.at.y = surface_under(survey, mark, xyz(stand.at.x, reach, stand.at.z), &triangle);
        for (int i = 0; i < survey->marks.count && stand.at.y > OFF_THE_FLOOR; i++) {
            stand.support =
                is_among(survey_sighting(survey, &survey->marks.items[i]), triangle) ? i : stand.support;
        }
    }
    return stand;
}

static bool is_of_sighting(const Sketch *sketch, const Triangle *triangle, int sighting)
{
    return is_among(&sketch->sightings.items[sighting], (int)(triangle - sketch->triangles.items)) &&
           !(triangle->flags & SURFACE_DISTANT);
}

Mesh survey_mesh(const Survey *survey, const Mark *mark)
{
    Mesh mesh = {0};
    pack_mesh(&mesh, &survey->sketch, NULL, is_of_sighting, mark->sighting);
    return mesh;
}
