/* The eye goes round the furniture of every shipped room, and a plan of every room shows some. */
#include "support/testing.h"

#include "geometry/vectors.h"
#include "gfx/camera.h"
#include "scene/glide.h"
#include "screens/plan/furniture_plan.h"

/* The corners of the near plane are about this far from the eye. */
#define TOO_NEAR (1.4F * CAMERA_NEAR)

static RoomModel *build(RoomPlan plan)
{
    plan.unlit = true;
    RoomModel *model = room_model_build(content_shipped(), plan, (BuildHooks){0}, &(Faults){0});
    assert_non_null(model);
    return model;
}

/* Unlike the planner, which looks along its way, this looks out from it. */
static bool is_crowded(const RoomModel *model, vec3s eye, vec3s way)
{
    const vec3s across = vec3_across(way);
    const vec3s looks[] = {way, across, glms_vec3_negate(across), xyz(0, 1, 0), xyz(0, -1, 0)};
    bool crowded = false;
    for (int look = 0; look < COUNT_OF(looks); look++) {
        const RoomHit hit = room_model_trace(model, eye, looks[look]);
        crowded |= hit.distance < TOO_NEAR && hit.owner.kind != OWNER_DOOR;
    }
    return crowded;
}

static bool brushes_something(const RoomModel *model, const Glide *glide)
{
    for (int leg = 0; leg < GLIDE_LEGS; leg++) {
        const vec3s from = glide->points[leg];
        const vec3s way = vec3_towards(from, glide->points[leg + 1]);
        const int steps = (int)ceilf(glms_vec3_distance(from, glide->points[leg + 1]) / TOO_NEAR);
        for (int step = 0; step < steps; step++) {
            if (is_crowded(model, glms_vec3_lerp(from, glide->points[leg + 1], (float)step / (float)steps),
                           way)) {
                return true;
            }
        }
    }
    return false;
}

typedef struct WalkCount {
    int walks, blocked_if_straight, blocked;
} WalkCount;

static void try_walk(const RoomModel *model, Glide direct, WalkCount *tally)
{
    const Glide bow = glide_bowed(&direct, &(Obstacles){model, glms_mat4_identity(), bounds_empty()});
    assert_true(glms_vec3_eqv(bow.points[0], direct.points[0]));
    assert_true(glms_vec3_eqv(bow.points[GLIDE_LEGS], direct.points[GLIDE_LEGS]));
    tally->walks++;
    tally->blocked_if_straight += brushes_something(model, &direct);
    if (brushes_something(model, &bow)) {
        const vec3s to = bow.points[GLIDE_LEGS];
        print_message("%s with doors %d: from %.1f, %.1f to %.1f, %.1f\n",
                      content_id(content_shipped(), KIND_SCENE, model->plan.scene), model->plan.doors,
                      bow.points[0].x, bow.points[0].z, to.x, to.z);
        tally->blocked++;
    }
}

static void try_walks(RoomPlan plan, WalkCount *tally)
{
    RoomModel *model = build(plan);
    for (int from = 0; from < model->spots.count; from++) {
        const vec3s eye = model->spots.items[from].eye;
        for (int to = 0; to < from; to++) {
            try_walk(model, glide_straight(eye, model->spots.items[to].eye), tally);
        }
        for (const Doorway *door = model->doorways; door < model->doorways + DIRECTION_COUNT; door++) {
            if (door->present) {
                const vec3s gate = xyz(door->threshold.x, EYE_HEIGHT, door->threshold.z);
                try_walk(model, glide_to_door(eye, gate, glms_vec3_negate(door->inward)), tally);
            }
        }
    }
    room_model_free(model);
}

TEST(no_walk_in_a_shipped_room_goes_through_anything_even_with_every_wall_broken)
{
    const Content *content = content_shipped();
    WalkCount tally = {0};
    for (int room = 0; room < content_count(content, KIND_ROOM); room++) {
        RoomPlan plan = room_plan_of(content, (Ref)room);
        try_walks(plan, &tally);
        if (plan.doors != ALL_SIDES) {
            plan.doors = ALL_SIDES;
            try_walks(plan, &tally);
        }
    }
    print_message("%d walks, of which %d would be blocked if they did not bow\n", tally.walks,
                  tally.blocked_if_straight);
    assert_true(tally.blocked_if_straight > 0);
    assert_int_equal(tally.blocked, 0);
}

TEST(an_open_way_stays_straight_until_a_guest_stands_in_it)
{
    const Content *content = content_shipped();
    RoomModel *model = build(room_plan_of(content, content_find(content, KIND_ROOM, "ballroom")));
    const Glide direct = glide_straight(xyz(0, EYE_HEIGHT, 2), xyz(0, EYE_HEIGHT, -2));
    Obstacles obstacles = {model, glms_mat4_identity(), bounds_empty()};
    Glide bow = glide_bowed(&direct, &obstacles);
    assert_float_equal(glide_length(&bow), 4, 1e-3);

    obstacles.guest = (Bounds){xyz(-0.4F, 0, -0.4F), xyz(0.4F, 2, 0.4F)};
    bow = glide_bowed(&direct, &obstacles);
    assert_true(fabsf(bow.points[GLIDE_LEGS / 2].x) > 0.4F + TOO_NEAR);
    assert_true(glide_length(&bow) < 5);
    room_model_free(model);
}

TEST(the_card_of_every_room_shows_furniture)
{
    const Content *content = content_shipped();
    for (int room = 0; room < content_count(content, KIND_ROOM); room++) {
        const RoomPlan plan = room_plan_of(content, (Ref)room);
        Faults faults = {0};
        Mesh mesh;
        assert_true(room_model_furniture(content, plan, &mesh, &faults));
        Image picture = furniture_plan_draw(content, &mesh, plan.is_long, 48, &faults);
        int covered = 0;
        for (int pixel = 0; pixel < picture.width * picture.height; pixel++) {
            covered += picture.pixels[pixel].alpha > UINT8_MAX / 2;
        }
        if (covered * 10 < picture.width * picture.height) {
            fail_msg("less than a tenth of %s is furnished on its card",
                     content_id(content, KIND_ROOM, (Ref)room));
        }
        image_free(&picture);
        mesh_free(&mesh);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_walk_in_a_shipped_room_goes_through_anything_even_with_every_wall_broken),
        cmocka_unit_test(an_open_way_stays_straight_until_a_guest_stands_in_it),
        cmocka_unit_test(the_card_of_every_room_shows_furniture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
