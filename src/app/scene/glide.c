#include "scene/glide.h"

#include "geometry/vectors.h"

/* In metres. */
#define LONGEST_APPROACH 2.5F
#define BERTH_AT_ENDS 0.04F /* since a close-up, or a spot, may be nearer to things than a berth */
#define BERTH_GROWTH 0.4F   /* for each metre from an end */
#define BOW_STEP 0.25F

/* A bow is a sum of waves: sideways with one, two and three crests, and upwards with one. */
enum { SIDEWAYS_WAVES = 3, WAVES };

enum { SKIN = 8, HALF_FILE = 3, HALF_RANK = 10, STRANDS = SKIN + 2 * HALF_FILE - 1 + 2 * HALF_RANK - 1 };

/* A glide is planned within a frame, so in a thicket the best bow so far must do. The worst shipped walk
 * takes two thirds of this. */
enum { MOST_RAYS = 120000 };

static const int most_steps[WAVES] = {10, 5, 2, 2};
/* A wave lengthens the way as the square of its crests. Ducking is rare in a walk, so it costs more. */
static const int wave_costs[WAVES] = {1, 4, 9, 30};

/* How far the eye keeps from things, and what it costs to settle for that. */
static const struct {
    float radius;
    int cost;
} berths[] = {{0.36F, 0}, {0.24F, 25}, {0.14F, 100}};

Glide glide_straight(vec3s from, vec3s to)
{
    Glide glide = {.points[GLIDE_LEGS] = to};
    for (int point = 0; point < GLIDE_LEGS; point++) {
        glide.points[point] = glms_vec3_lerp(from, to, (float)point / GLIDE_LEGS);
    }
    return glide;
}

Glide glide_to_door(vec3s from, vec3s gate, vec3s way)
{
    const float before = glms_vec3_dot(glms_vec3_sub(gate, from), way);
    const vec3s approach = vec3_along(gate, way, -glm_clamp(before * 0.8F, 0, LONGEST_APPROACH));
    Glide glide = {.to_door = true};
    for (int point = 0; point <= GLIDE_LEGS; point++) {
        const float share = (float)point / GLIDE_LEGS;
        glide.points[point] = glms_vec3_lerp(glms_vec3_lerp(from, approach, share),
                                             glms_vec3_lerp(approach, gate, share), share);
    }
    return glide;
}

float glide_length(const Glide *glide)
{
    float length = 0;
    for (int leg = 0; leg < GLIDE_LEGS; leg++) {
        length += glms_vec3_distance(glide->points[leg], glide->points[leg + 1]);
    }
    return length;
}

/* What is kept from one bow that is tried to the next. */
typedef struct Search {
    const Obstacles *obstacles;
    vec3s waves[GLIDE_LEGS][WAVES]; /* how far one step of each moves each point, in the world */
    vec2s strands[STRANDS];         /* across and up, in berths */
    int hard_leg;                   /* where the last bow was blocked, and so where the next is tried first */
    int rays;
} Search;

static void lay_waves(Search *search, const Glide *glide)
{
    const vec3s side = vec3_across(vec3_towards(glide->points[0], glide->points[GLIDE_LEGS]));
    for (int point = 1; point < GLIDE_LEGS; point++) {
        const float share = (float)point / GLIDE_LEGS;
        const float step = BOW_STEP * (glide->to_door ? 1 - powf(share, 5) : 1);
        for (int wave = 0; wave < WAVES; wave++) {
            const bool sideways = wave < SIDEWAYS_WAVES;
            const float crest = sinf(GLM_PIf * share * (float)(sideways ? wave + 1 : 1));
            search->waves[point][wave] = glms_vec3_scale(sideways ? side : xyz(0, 1, 0), step * crest);
        }
    }
}

/* Rays run along a tube round a bow: on its skin, in a file from top to bottom, and in a close rank at the
 * eye's level, since what is thin is mostly upright, as poles, bars and chains are. */
static void lay_strands(vec2s *strands)
{
    for (int strand = 0; strand < SKIN; strand++) {
        const float angle = 2 * GLM_PIf * (float)strand / SKIN;
        *strands++ = (vec2s){{cosf(angle), sinf(angle)}};
    }
    for (int strand = 1 - HALF_FILE; strand < HALF_FILE; strand++) {
        *strands++ = (vec2s){{0, (float)strand / HALF_FILE}};
    }
    for (int strand = 1 - HALF_RANK; strand < HALF_RANK; strand++) {
        *strands++ = (vec2s){{(float)strand / HALF_RANK, 0}};
    }
}

static Glide bent(const Search *search, const Glide *glide, const int steps[WAVES])
{
    Glide bow = *glide;
    for (int point = 1; point < GLIDE_LEGS; point++) {
        for (int wave = 0; wave < WAVES; wave++) {
            bow.points[point] = vec3_along(bow.points[point], search->waves[point][wave], (float)steps[wave]);
        }
    }
    return bow;
}

/* From here on, points are in the room's frame. */

static bool is_open_between(const Obstacles *obstacles, vec3s from, vec3s to)
{
    const vec3s way = vec3_towards(from, to);
    const float length = glms_vec3_distance(from, to);
    const RoomHit hit = room_model_trace_within(obstacles->model, from, way, length);
    /* A doorway's opening stops a ray, so that it can be clicked. */
    return bounds_entry(obstacles->guest, from, way) > length &&
           (hit.distance > length || hit.owner.kind == OWNER_DOOR);
}

/* The tube's section at one point. */
typedef struct Hoop {
    vec3s middle, across, up;
} Hoop;

static Hoop hoop_at(const Glide *glide, int point, float berth)
{
    const vec3s here = glide->points[point];
    const float from_end = fminf(glms_vec3_distance(here, glide->points[0]),
                                 glms_vec3_distance(here, glide->points[GLIDE_LEGS]));
    const float radius = fminf(berth, BERTH_AT_ENDS + BERTH_GROWTH * from_end);
    const vec3s way =
        vec3_towards(glide->points[MAX(point - 1, 0)], glide->points[MIN(point + 1, GLIDE_LEGS)]);
    const vec3s across = glms_vec3_scale(vec3_across(way), radius);
    return (Hoop){here, across, glms_vec3_cross(way, across)};
}

static vec3s on_hoop(Hoop hoop, vec2s strand)
{
    return vec3_along(vec3_along(hoop.middle, hoop.across, strand.x), hoop.up, strand.y);
}

/* With no berth, only the bow itself is tried. */
static bool is_clear(Search *search, const Glide *glide, float berth)
{
    for (int tried = 0; tried < GLIDE_LEGS; tried++) {
        const int leg = (search->hard_leg + tried) % GLIDE_LEGS;
        const Hoop from = hoop_at(glide, leg, berth);
        const Hoop to = hoop_at(glide, leg + 1, berth);
        for (int index = 0; index < (berth > 0 ? STRANDS : 1); index++) {
            const vec2s strand = search->strands[index];
            search->rays++;
            if (!is_open_between(search->obstacles, on_hoop(from, strand), on_hoop(to, strand))) {
                search->hard_leg = leg;
                return false;
            }
        }
    }
    return true;
}

/* A garden's hedges are lower than the eye. */
static bool stays_indoors(const Glide *glide, const RoomModel *model)
{
    const float half = ROOM_PITCH / 2 + 0.01F;
    bool inside = true;
    for (int point = 1; point < GLIDE_LEGS; point++) {
        const vec3s at = glide->points[point];
        inside &= fabsf(at.x) < half && at.z < half && at.z > -half - (model->plan.is_long ? ROOM_PITCH : 0);
    }
    return inside;
}

static Glide moved(Glide glide, mat4s transform)
{
    for (int point = 0; point <= GLIDE_LEGS; point++) {
        glide.points[point] = glms_mat4_mulv3(transform, glide.points[point], 1);
    }
    return glide;
}

/* Sets `steps` to those of the bow with that number, which counts from the straight line outwards, and
 * returns its cost; or -1 if there is no such bow. */
static int bow_numbered(int number, int steps[WAVES])
{
    int cost = 0;
    for (int wave = 0; wave < WAVES; wave++) {
        const int digit = number % (2 * most_steps[wave] + 1);
        number /= 2 * most_steps[wave] + 1;
        steps[wave] = digit % 2 ? (digit + 1) / 2 : -digit / 2;
        cost += wave_costs[wave] * steps[wave] * steps[wave];
    }
    return number > 0 ? -1 : cost;
}

Glide glide_bowed(const Glide *glide, const Obstacles *obstacles)
{
    const float length = glide_length(glide);
    if (length < 2 * BOW_STEP) {
        return *glide;
    }
    const mat4s to_room = glms_mat4_inv(obstacles->frame);
    Search search = {obstacles};
    lay_waves(&search, glide);
    lay_strands(search.strands);
    Glide best = *glide;
    /* No bow stands out by more than about two thirds of its length. */
    int least = (int)glm_pow2(0.7F * length / BOW_STEP) + berths[COUNT_OF(berths) - 1].cost;
    int steps[WAVES];
    for (int number = 0, cost = 0; least > 0 && (cost = bow_numbered(number, steps)) >= 0; number++) {
        if (search.rays > MOST_RAYS) {
            break;
        }
        if (cost >= least) {
            continue;
        }
        const Glide bow = bent(&search, glide, steps);
        const Glide local = moved(bow, to_room);
        if (!stays_indoors(&local, obstacles->model) || !is_clear(&search, &local, 0)) {
            continue;
        }
        for (int berth = 0; berth < COUNT_OF(berths) && cost + berths[berth].cost < least; berth++) {
            if (is_clear(&search, &local, berths[berth].radius)) {
                least = cost + berths[berth].cost;
                best = bow;
            }
        }
    }

    return best;
}
