#include "geometry/bake.h"

#include "geometry/vectors.h"

#include <stdlib.h>

#define GATHER_REACH 9.0F
#define OCCLUSION_REACH 1.1F
#define BRIGHTEST_BOUNCE 0.7F
#define LEAF_THICKNESS 0.1F
#define EYE_FROM_WALL 1.0F

enum { AVERTED_RAYS = 5, VERTICES_BETWEEN_CHECKS = 1024, RAYS_TO_PROVE_BURIED = 4 };

static const Pains fine_pains = {20, 14, 13, 64, 3, 0.06F};
static const Pains rough_pains = {9, 5, 7, 16, 1, 0.25F};

Bvh bake_bvh(const Sketch *sketch)
{
    BvhTriangle *triangles = memory_new(sketch->triangles.count + 1, sizeof *triangles);
    int count = 0;
    for (int id = 0; id < sketch->triangles.count; id++) {
        const Triangle *triangle = &sketch->triangles.items[id];
        if (triangle->piece == NO_PIECE && !(triangle->flags & SURFACE_DISTANT)) {
            triangles[count] =
                (BvhTriangle){.id = id, .casts_shadow = !(triangle->flags & SURFACE_NO_SHADOW)};
            for (int corner = 0; corner < 3; corner++) {
                triangles[count].corners[corner] = sketch->vertices.items[triangle->corners[corner]].position;
            }
            count++;
        }
    }
    const Bvh bvh = bvh_build(triangles, count);
    free(triangles);
    return bvh;
}

static vec3s bounced_from(const Bake *bake, const Triangle *triangle, BvhHit hit)
{
    const SketchVertex *vertices = bake->sketch->vertices.items;
    const float weights[3] = {1 - hit.second - hit.third, hit.second, hit.third};
    vec3s light = glms_vec3_zero();
    vec2s place = glms_vec2_zero();
    for (int i = 0; i < 3; i++) {
        if (triangle->chart == NO_CHART) {
            light = vec3_along(light, bake->direct_at_vertex[triangle->corners[i]], weights[i]);
        } else {
            place = glms_vec2_muladds(atlas_place(bake->atlas, &vertices[triangle->corners[i]]), weights[i],
                                      place);
        }
    }
    if (triangle->chart != NO_CHART) {
        light = light_unpacked(bake->direct_at_texel[(int)place.y * bake->atlas->width + (int)place.x]);
    }
    return glms_vec3_minv(glms_vec3_mul(light, vertices[triangle->corners[0]].albedo),
                          glms_vec3_broadcast(BRIGHTEST_BOUNCE));
}

/* Whether it faces away from wherever an eye may be, as the top of a wardrobe does. */
static bool is_averted(const Bake *bake, const Sample *sample)
{
    Bounds eyes = bounds_grown(bake->sketch->interior, -EYE_FROM_WALL);
    eyes.high.y = DOOR_HEIGHT;
    float facing = 0;
    for (int axis = 0; axis < 3; axis++) {
        const float normal = sample->normal.raw[axis];
        facing += normal * ((normal < 0 ? eyes.low : eyes.high).raw[axis] - sample->position.raw[axis]);
    }
    return facing < 0;
}

bool bake_gather(const Bake *bake, const Sample *sample, int rays, uint64_t seed, vec3s *light)
{
    rays = is_averted(bake, sample) ? MIN(rays, AVERTED_RAYS) : rays;
    Spiral spiral = spiral_about(sample->normal, seed);
    vec3s bounced = glms_vec3_zero();
    float openness = 0;
    int inside = 0;
    *light = glms_vec3_scale(bake->sketch->ambient, 0.25F);
    for (int i = 0; i < rays; i++) {
        const float spread = ((float)i + 0.5F) / (float)rays;
        const vec3s direction = vec3_along(glms_vec3_scale(spiral_next(&spiral), sqrtf(spread)),
                                           sample->normal, sqrtf(1 - spread));
        const BvhHit hit = bvh_nearest_caster(bake->bvh, (Ray){sample->position, direction, GATHER_REACH});
        const Triangle *triangle = hit.id == NO_TRIANGLE ? NULL : &bake->sketch->triangles.items[hit.id];
        if (!triangle) {
            openness += 1.25F;
        } else if (glms_vec3_dot(triangle->normal, direction) < 0 || triangle->flags & SURFACE_TWO_SIDED) {
            openness += glm_smoothstep(0, 1, sqrtf(hit.distance / OCCLUSION_REACH));
            bounced = glms_vec3_add(bounced, bounced_from(bake, triangle, hit));
        } else if (++inside * 3 > rays || (inside == RAYS_TO_PROVE_BURIED && i + 1 == inside)) {
            return false;
        }
    }
    openness /= (float)(rays - inside);
    const float ambient = openness * openness * (0.85F + 0.25F * sample->normal.y) + 0.04F;
    *light = vec3_along(glms_vec3_divs(bounced, (float)(rays - inside)), bake->sketch->ambient, ambient);
    return true;
}

static vec3s direct_at(const Bake *bake, const Sample *sample, uint64_t seed)
{
    const vec3s eye = sketch_viewpoint(bake->sketch, sample->position);
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < bake->sketch->lights.count; i++) {
        const Light *light = &bake->sketch->lights.items[i];
        const float strength = light_strength(light, sample, eye);
        const float bright = strength * glms_vec3_max(light->colour);
        if (bright > 0.008F) {
            const int rays = bright > 0.3F && !light->is_moon ? bake->pains.shadow_rays : 1;
            sum = vec3_along(sum, light->colour,
                             strength * light_visibility(light, bake->bvh, sample->position, rays, seed));
        }
    }
    return sum;
}

/* Where a piece's surface is lit: a door's far side as if it were the near one, and whatever is shut in the
 * dark as it will be when open. */
static mat4s lighting_pose(const Bake *bake, int index, vec3s position, vec3s normal)
{
    const RoomModel *model = &bake->sketch->model;
    const Piece *piece = &model->pieces.items[index];
    if (piece->owner.kind == OWNER_DOOR) {
        const Doorway *doorway = &model->doorways[piece->owner.index];
        if (glms_vec3_dot(normal, doorway->inward) > -0.1F) {
            return glms_mat4_identity();
        }
        const vec3s pivot = vec3_along(doorway->threshold, doorway->inward, LEAF_THICKNESS / 2);
        return glms_rotate_at(glms_mat4_identity(), pivot, GLM_PIf, xyz(0, 1, 0));
    }
    const bool is_enclosed =
        bvh_is_shadowed(bake->bvh, (Ray){vec3_along(position, normal, 0.001F), normal, 0.6F});
    return piece_transform(piece, is_enclosed ? 1 : 0);
}

static void pose_pieces(const Bake *bake)
{
    Sketch *sketch = bake->sketch;
    for (int i = 0; i < sketch->vertices.count; i++) {
        SketchVertex *vertex = &sketch->vertices.items[i];
        if (vertex->piece != NO_PIECE) {
            const mat4s pose = lighting_pose(bake, vertex->piece, vertex->position, vertex->sample.normal);
            vertex->sample.position = glms_mat4_mulv3(pose, vertex->sample.position, 1);
            vertex->sample.normal = glms_mat4_mulv3(pose, vertex->sample.normal, 0);
        }
    }
    for (int i = 0; i < sketch->charts.count; i++) {
        Chart *chart = &sketch->charts.items[i];
        if (chart->piece != NO_PIECE) {
            const mat4s pose =
                lighting_pose(bake, chart->piece, vec3_within(chart->corners, 0.5F, 0.5F), chart->normal);
            for (int corner = 0; corner < 4; corner++) {
                chart->corners[corner] = glms_mat4_mulv3(pose, chart->corners[corner], 1);
            }
            chart->normal = glms_mat4_mulv3(pose, chart->normal, 0);
        }
    }
}

static bool is_cancelled(const Bake *bake)
{
    return bake->hooks.is_cancelled && bake->hooks.is_cancelled(bake->hooks.context);
}

static bool over_charts(const Bake *bake, void (*pass)(const Bake *bake, int chart))
{
    for (int chart = 0; chart < bake->sketch->charts.count; chart++) {
        if (is_cancelled(bake)) {
            return false;
        }
        pass(bake, chart);
    }
    return true;
}

static bool light_vertices_directly(const Bake *bake)
{
    for (int i = 0; i < bake->sketch->vertices.count; i++) {
        const SketchVertex *vertex = &bake->sketch->vertices.items[i];
        if (i % VERTICES_BETWEEN_CHECKS == 0 && is_cancelled(bake)) {
            return false;
        }
        if (vertex->chart == NO_CHART && !vertex->emits) {
            bake->direct_at_vertex[i] = direct_at(bake, &vertex->sample, 0);
        }
    }
    return true;
}

/* Vertices that lie close together and face alike share one gathering. */
typedef struct Gathered {
    uint64_t key;
    vec3s light;
} Gathered;

enum { GATHERED_COUNT = 1 << 14 };

static vec3s gather_shared(const Bake *bake, const Sample *sample, Gathered *memory)
{
    uint64_t key = 1;
    for (int axis = 0; axis < 3; axis++) {
        key = key << 16 | (uint16_t)(sample->position.raw[axis] / bake->pains.shared_cell + 20000.3F);
        key = key << 2 | (unsigned)(sample->normal.raw[axis] * 1.2F + 1.5F);
    }
    Gathered *entry = &memory[hash_mix(0, key) % GATHERED_COUNT];
    if (entry->key != key) {
        /* One seed for all, so that neighbours err alike and smooth things stay smooth. */
        entry->key = bake_gather(bake, sample, bake->pains.vertex_rays, 0, &entry->light) ? key : 0;
    }
    return entry->light;
}

static bool finish_vertices(const Bake *bake)
{
    Gathered *memory = memory_new(GATHERED_COUNT, sizeof *memory);
    int i = 0;
    for (; i < bake->sketch->vertices.count && !(i % VERTICES_BETWEEN_CHECKS == 0 && is_cancelled(bake));
         i++) {
        SketchVertex *vertex = &bake->sketch->vertices.items[i];
        if (vertex->chart != NO_CHART) {
            vertex->colour = glms_vec3_scale(vertex->colour, 2);
        } else if (!vertex->emits) {
            /* A brighter rim rounds things off against the dark. */
            const vec3s to_eye =
                vec3_towards(vertex->position, sketch_viewpoint(bake->sketch, vertex->position));
            const float rim = 1 - glm_max(0, glms_vec3_dot(vertex->sample.normal, to_eye));
            const vec3s light =
                vec3_along(bake->direct_at_vertex[i], gather_shared(bake, &vertex->sample, memory),
                           1 + 1.2F * rim * rim);
            vertex->colour =
                glms_vec3_mul(vertex->colour, glms_vec3_sqrt(glms_vec3_maxv(light, glms_vec3_zero())));
        }
    }
    free(memory);
    return i == bake->sketch->vertices.count;
}

static vec3s middle_of_stand(const RoomModel *model, int stand)
{
    if (stand < FIRST_GUEST_STAND) {
        return vec3_along(anchor_when_open(model, stand), xyz(0, 1, 0), 0.08F);
    }
    const bool hangs = stand == FIRST_GUEST_STAND + VACANCY_WALL;
    return glms_mat4_mulv3(room_model_stand(model, stand),
                           xyz(0, hangs ? 0 : 1.2F, stand == ENTRANCE_STAND ? -0.1F : 0.2F), 1);
}

static void light_slots(const Bake *bake, Lighting *lighting)
{
    const RoomModel *model = &bake->sketch->model;
    for (int slot = 0; slot < STAND_COUNT; slot++) {
        const vec3s position = middle_of_stand(model, slot);
        for (int side = 0; side < 6; side++) {
            Sample sample = {position};
            sample.normal.raw[side / 2] = side % 2 ? -1 : 1;
            vec3s gathered;
            bake_gather(bake, &sample, bake->pains.slot_rays, 0, &gathered);
            lighting->slot_light[slot][side] = glms_vec3_add(gathered, direct_at(bake, &sample, 0));
        }
    }
}

bool bake_room(Sketch *sketch, const Atlas *atlas, Lighting *lighting, BuildHooks hooks)
{
    const size_t texel_count = (size_t)atlas->width * atlas->height;
    const Bake bake = {sketch->model.plan.finish == FINISH_FINE ? fine_pains : rough_pains,
                       sketch,
                       atlas,
                       &lighting->bvh,
                       hooks,
                       memory_new(texel_count, sizeof(PackedLight)),
                       memory_new(sketch->vertices.count + 1, sizeof(vec3s))};
    sketch->model.lightmap = (Lightmap){memory_new(texel_count, 4), atlas->width, atlas->height};
    pose_pieces(&bake);
    const bool finished = over_charts(&bake, bake_chart_direct) && light_vertices_directly(&bake) &&
                          over_charts(&bake, bake_chart_finish) && finish_vertices(&bake);
    light_slots(&bake, lighting);
    free(bake.direct_at_texel);
    free(bake.direct_at_vertex);
    return finished;
}

void bake_item(Sketch *sketch, const vec3s sides[6])
{
    /* What can be picked up is never left in the dark: it gets a warm light of its own from above the eye. */
    const vec3s own_light = xyz(0.62F, 0.54F, 0.42F);
    for (int i = 0; i < sketch->vertices.count; i++) {
        SketchVertex *vertex = &sketch->vertices.items[i];
        const vec3s normal = vertex->sample.normal;
        const vec3s eye = sketch_viewpoint(sketch, vertex->position);
        const Light lamp = {.forward = vec3_towards(vertex->position, xyz(eye.x, ROOM_HEIGHT, eye.z)),
                            .is_moon = true};
        vec3s light =
            glms_vec3_scale(own_light, 0.3F + glm_min(light_strength(&lamp, &vertex->sample, eye), 2.5F));
        for (int axis = 0; axis < 3; axis++) {
            const vec3s falling = sides[2 * axis + (normal.raw[axis] < 0)];
            light = vec3_along(light, glms_vec3_clamp(falling, 0, 1.2F),
                               0.7F * normal.raw[axis] * normal.raw[axis]);
        }
        vertex->colour =
            vertex->emits ? vertex->colour : glms_vec3_mul(vertex->colour, glms_vec3_sqrt(light));
    }
}
