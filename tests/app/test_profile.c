/* A room that is kept stays for the next game on the profile. */
#include "app/driver.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

static const ModFile footing = {
    "rooms/footing.json",
    "{\"id\": \"footing\", \"name\": \"Footing\", \"category\": \"blue\", \"doors\": [\"south\"], \"kept\": true}"};
static const ModFile hall = {
    "rooms/en_trance_hall.json",
    "{\"id\": \"en_trance_hall\", \"name\": \"Hall\", \"category\": \"special\", \"doors\": [\"south\", \"east\"], \"effects\": "
    "[{\"when\": \"drafting\", \"do\": \"only\", \"rooms\": {\"ids\": [\"footing\"]}}]}"};

static bool footing_stands_east(const Session *session, const Content *content)
{
    const Game *game = session_game(session);
    const Place place = torus_place_at(&game->map, (Cell){1, 0});
    return place != NO_PLACE && game->rooms[place].room == content_find(content, KIND_ROOM, "footing");
}

static void draft_footing(const Content *content, Jobs *jobs, const char *home, bool fails)
{
    Session *session = session_new(content, jobs, home);
    session_start(session, NULL, NO_REF);
    assert_int_equal(session_act(session, action_of(ACTION_DRAFT, EAST)), REFUSAL_NONE);
    assert_int_equal(session_act(session, action_of(ACTION_CHOOSE, 0)), REFUSAL_NONE);
    char *failure = session_take_failure(session);
    assert_int_equal(failure && strstr(failure, "profile.json:1:"), fails);
    free(failure);
    session_free(session);
}

TEST(it_stands_in_the_next_game_on_that_estate_unless_the_seed_is_typed)
{
    Content *content = content_with_mod((ModFile[]){footing, hall}, 2);
    Jobs *jobs = jobs_new();
    char *home = driver_home_new();
    draft_footing(content, jobs, home, false);
    Session *session = session_new(content, jobs, home);
    session_start(session, "typed", NO_REF);
    assert_false(footing_stands_east(session, content));
    session_start(session, NULL, content_find(content, KIND_ESTATE, "lodge"));
    assert_false(footing_stands_east(session, content));
    session_start(session, NULL, NO_REF);
    assert_true(footing_stands_east(session, content));
    session_free(session);
    driver_home_free(home);
    jobs_free(jobs);
    content_free(content);
}

TEST(a_damaged_profile_is_reported_and_left_alone)
{
    Content *content = content_with_mod((ModFile[]){footing, hall}, 2);
    Jobs *jobs = jobs_new();
    char *home = driver_home_new();
    char *path = memory_printf("%s/profile.json", home);
    Faults faults = {0};
    assert_true(files_write(path, "{oops", 5, BACKUP_NONE, &faults));
    draft_footing(content, jobs, home, true);
    Arena arena = {0};
    Source source;
    assert_true(files_read(path, &arena, &source, &faults));
    assert_string_equal(source.bytes, "{oops");
    arena_free(&arena);
    free(path);
    driver_home_free(home);
    jobs_free(jobs);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stands_in_the_next_game_on_that_estate_unless_the_seed_is_typed),
        cmocka_unit_test(a_damaged_profile_is_reported_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
