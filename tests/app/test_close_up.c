/* Wherever the game puts a clue or a lock, its close-up shows its face. */
#include "support/testing.h"

#include "geometry/vectors.h"
#include "scene/close_up.h"

enum { SIGHTS = 200 };

/* The share of its face that is hidden by anything but itself. */
static float hidden_share(const RoomModel *model, Fixture fixture, Rng *rng)
{
    const Feature *feature = &model->fixtures[fixture];
    const vec3s eye = close_up_of(model, feature, 16 / 9.0F).eye;
    int hidden = 0;
    for (int sight = 0; sight < SIGHTS; sight++) {
        const float across = rng_real(rng, 0.05F, 0.95F);
        const vec3s point = vec3_within(feature->face, across, rng_real(rng, 0.05F, 0.95F));
        const RoomHit hit = room_model_trace(model, eye, vec3_towards(eye, point));
        hidden += hit.distance < glms_vec3_distance(eye, point) &&
                  !owner_equal(hit.owner, (Owner){OWNER_FIXTURE, (uint8_t)fixture});
    }
    return (float)hidden / SIGHTS;
}

TEST(no_room_hides_more_than_a_twentieth_of_a_clue_or_a_lock)
{
    static const char *const tenants[][2] = {{"clue_case", "lock_locker"}, {"clue_chart", "lock_safe"}};
    const Content *content = content_shipped();
    Rng rng = {hash_text("close-ups")};
    int spoilt = 0;
    for (int index = 0; index < content_count(content, KIND_ROOM) * COUNT_OF(tenants); index++) {
        const Ref room = (Ref)(index / COUNT_OF(tenants));
        if (!room_is_draftable(content_room(content, room)) ||
            !room_can_exhibit(content_room(content, room))) {
            continue;
        }
        RoomPlan plan = room_plan_of(content, room);
        plan.unlit = true;
        plan.tenants[VACANCY_WALL].prop = tenants[index % COUNT_OF(tenants)][0];
        plan.tenants[VACANCY_FLOOR].prop = tenants[index % COUNT_OF(tenants)][1];
        RoomModel *model = room_model_build(content, plan, (BuildHooks){0}, &(Faults){0});
        assert_non_null(model);
        for (Vacancy vacancy = VACANCY_WALL; vacancy <= VACANCY_FLOOR; vacancy++) {
            assert_true(model->fixtures[vacancy_fixture(vacancy)].has_face);
            const float share = hidden_share(model, vacancy_fixture(vacancy), &rng);
            if (share > 0.05F) {
                print_message("%s hides %.0f%% of %s\n", content_id(content, KIND_ROOM, room), share * 100,
                              plan.tenants[vacancy].prop);
                spoilt++;
            }
        }
        room_model_free(model);
    }
    assert_int_equal(spoilt, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_room_hides_more_than_a_twentieth_of_a_clue_or_a_lock)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
