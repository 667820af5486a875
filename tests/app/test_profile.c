/* The profile: what it carries from game to game, and the safety of its file. */
#include "app/driver.h"
#include "app/scratch.h"
#include "meanderley/bot.h"
#include "platform/clock.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

static const ModFile footing = {"rooms/footing.json",
                                "{\"id\": \"footing\", \"name\": \"Footing\", \"category\": \"blue\", "
                                "\"doors\": [\"south\"], \"kept\": true}"};
static const ModFile hall = {
    "rooms/en_trance_hall.json",
    "{\"id\": \"en_trance_hall\", \"name\": \"Hall\", \"category\": \"special\", \"doors\": [\"south\", "
    "\"east\"], \"effects\": "
    "[{\"when\": \"drafting\", \"do\": \"only\", \"rooms\": {\"ids\": [\"footing\"]}}]}"};

static bool footing_stands_east(const Session *session, const Content *content)
{
    const Game *game = session_game(session);
    const Place place = torus_place_at(&game->map, (Cell){1, 0});
    return place != NO_PLACE && game->rooms[place].room == content_find(content, KIND_ROOM, "footing");
}

static void draft_footing(const Content *content, Jobs *jobs, const char *home)
{
    Session *session = session_new(content, jobs, home);
    session_start(session, NULL, NO_REF);
    assert_int_equal(session_act(session, action_of(ACTION_DRAFT, EAST)), REFUSAL_NONE);
    assert_int_equal(session_act(session, action_of(ACTION_CHOOSE, 0)), REFUSAL_NONE);
    session_free(session);
}

TEST(it_stands_in_only_the_next_game_on_that_estate_unless_the_seed_is_typed)
{
    Content *content = content_with_mod((ModFile[]){footing, hall}, 2);
    Jobs *jobs = jobs_new();
    char *home = driver_home_new();
    draft_footing(content, jobs, home);
    Session *session = session_new(content, jobs, home);
    session_start(session, "typed", NO_REF);
    assert_false(footing_stands_east(session, content));
    session_start(session, NULL, content_find(content, KIND_ESTATE, "lodge"));
    assert_false(footing_stands_east(session, content));
    session_start(session, NULL, NO_REF);
    assert_true(footing_stands_east(session, content));
    session_free(session);
    session = session_new(content, jobs, home);
    session_start(session, NULL, NO_REF);
    assert_false(footing_stands_east(session, content));
    session_free(session);
    driver_home_free(home);
    jobs_free(jobs);
    content_free(content);
}

typedef struct Home {
    Jobs *jobs;
    Scratch files;
} Home;

static Home home_new(void)
{
    return (Home){jobs_new(), scratch_new()};
}

static void home_free(Home *home)
{
    jobs_free(home->jobs);
    scratch_free(&home->files);
}

static void draft_library(ProfileStore *store)
{
    profile_store_amend(store,
                        (Amendment){AMEND_CAREER, .credit = credit_of(ROLL_ROOMS, "library", RECKON_SUM, 1)});
    profile_store_save(store);
}

static int libraries_in(const ProfileStore *store)
{
    const RollEntry *entry = career_find(&profile_store_read(store)->career, ROLL_ROOMS, "library");
    return entry ? entry->count : 0;
}

static int libraries_on_disk(Home *home)
{
    ProfileStore *store = profile_store_open(home->jobs, home->files.folder);
    const int count = libraries_in(store);
    profile_store_close(store);
    return count;
}

static void assert_news(ProfileStore *store, const char *key, const char *cause)
{
    const ProfileNews news = profile_store_take_news(store);
    assert_non_null(news.key);
    assert_string_equal(news.key, key);
    assert_non_null(text_find(&content_shipped()->text, key));
    assert_non_null(strstr(news.cause, cause));
    free(news.cause);
}

TEST(two_copies_that_write_at_once_lose_nothing)
{
    enum { EACH = 25 };
    Home home = home_new();
    Jobs *other_jobs = jobs_new();
    ProfileStore *stores[] = {profile_store_open(home.jobs, home.files.folder),
                              profile_store_open(other_jobs, home.files.folder)};
    for (int i = 0; i < EACH; i++) {
        draft_library(stores[0]);
        draft_library(stores[1]);
        profile_store_flush(stores[i % 2]);
    }
    profile_store_close(stores[0]);
    profile_store_close(stores[1]);
    assert_int_equal(libraries_on_disk(&home), 2 * EACH);
    assert_non_null(strstr(scratch_read(&home.files, "profile.json"), "\"format\""));
    jobs_free(other_jobs);
    home_free(&home);
}

TEST(play_goes_on_while_another_copy_holds_the_lock)
{
    Home home = home_new();
    ProfileStore *store = profile_store_open(home.jobs, home.files.folder);
    FileLock lock = {0};
    assert_true(files_lock(&lock, scratch_path(&home.files, "profile.json"), LOCK_AT_ONCE));
    draft_library(store);
    draft_library(store);
    assert_int_equal(libraries_in(store), 2);
    assert_false(files_exist(scratch_path(&home.files, "profile.json")));
    files_unlock(&lock);
    profile_store_close(store);
    assert_int_equal(libraries_on_disk(&home), 2);
    home_free(&home);
}

TEST(a_damaged_profile_is_kept_aside_and_its_backup_used)
{
    Home home = home_new();
    ProfileStore *store = profile_store_open(home.jobs, home.files.folder);
    for (int i = 0; i < 3; i++) {
        draft_library(store);
        profile_store_flush(store);
    }
    profile_store_close(store);
    scratch_write(&home.files, "profile.json", "{oops");
    store = profile_store_open(home.jobs, home.files.folder);
    assert_news(store, "profile.recovered", "profile.json:1:");
    assert_int_equal(libraries_in(store), 2);
    assert_string_equal(scratch_read(&home.files, "profile-damaged-1.json"), "{oops");
    profile_store_close(store);
    home_free(&home);
}

TEST(with_no_good_backup_both_are_kept_aside_and_a_new_one_begun)
{
    Home home = home_new();
    scratch_write(&home.files, "profile.json", "{\"career\": 7}");
    scratch_write(&home.files, "profile.json.previous", "");
    ProfileStore *store = profile_store_open(home.jobs, home.files.folder);
    assert_news(store, "profile.begun_again", "profile.json:1:");
    draft_library(store);
    profile_store_close(store);
    assert_int_equal(libraries_on_disk(&home), 1);
    assert_string_equal(scratch_read(&home.files, "profile-damaged-1.json"), "{\"career\": 7}");
    assert_string_equal(scratch_read(&home.files, "profile-damaged-2.json"), "");
    home_free(&home);
}

TEST(a_newer_profile_is_refused_by_name_once_and_left_alone)
{
    static const char newer[] = "{\"format\": 2, \"moons\": 3}";
    Home home = home_new();
    scratch_write(&home.files, "profile.json", newer);
    ProfileStore *store = profile_store_open(home.jobs, home.files.folder);
    assert_news(store, "profile.newer",
                "format 2, from a newer version of the game; this one reads format 1");
    draft_library(store);
    profile_store_flush(store);
    assert_null(profile_store_take_news(store).key);
    assert_int_equal(libraries_in(store), 1);
    profile_store_close(store);
    assert_string_equal(scratch_read(&home.files, "profile.json"), newer);
    home_free(&home);
}

TEST(changes_that_could_not_be_written_are_written_later)
{
    Home home = home_new();
    ProfileStore *store = profile_store_open(home.jobs, home.files.folder);
    Faults faults = {0};
    assert_true(files_make_folders(scratch_path(&home.files, "profile.json"), &faults));
    draft_library(store);
    profile_store_flush(store);
    assert_news(store, "profile.unsaved", "profile.json");
    assert_true(files_move(scratch_path(&home.files, "profile.json"), scratch_path(&home.files, "elsewhere"),
                           &faults));
    profile_store_close(store);
    assert_int_equal(libraries_on_disk(&home), 1);
    home_free(&home);
}

/* Returns the hash of the game's end. */
static uint64_t play_out(Session *session, const Content *content, const char *seed, Ref estate, BotKind kind)
{
    session_start(session, seed, estate);
    Bot *bot = bot_new(kind, content);
    bot_begin(bot, session_game(session));
    for (Action action; bot_next(bot, session_game(session), &action);) {
        assert_int_equal(session_act(session, action), REFUSAL_NONE);
    }
    bot_free(bot);
    return game_hash(session_game(session), content);
}

TEST(a_daily_seed_is_the_same_game_whatever_the_profile)
{
    const Content *content = content_shipped();
    Home home = home_new();
    Session *newcomer = session_new(content, home.jobs, NULL);
    Session *veteran = session_new(content, home.jobs, home.files.folder);
    play_out(veteran, content, "first", content_find(content, KIND_ESTATE, "lodge"), BOT_ORACLE);
    play_out(veteran, content, "second", NO_REF, BOT_RANDOM);
    assert_true(session_graveyard(veteran)->ledger.deaths > 0);
    assert_true(session_profile(veteran)->career.rolls[ROLL_TROPHIES].count > 0);
    const uint64_t hash = play_out(newcomer, content, "daily-2027-01-02", NO_REF, BOT_CAREFUL);
    assert_true(play_out(veteran, content, "daily-2027-01-02", NO_REF, BOT_CAREFUL) == hash);
    session_free(newcomer);
    session_free(veteran);
    home_free(&home);
}

TEST(a_won_game_is_counted_and_its_trophies_are_awarded_once)
{
    const Content *content = content_shipped();
    const Ref lodge = content_find(content, KIND_ESTATE, "lodge");
    Home home = home_new();
    for (int night = 1; night <= 2; night++) {
        Session *session = session_new(content, home.jobs, home.files.folder);
        play_out(session, content, "daily-2027-01-02", lodge, BOT_ORACLE);
        const Game *game = session_game(session);
        const Career *career = &session_profile(session)->career;
        assert_int_equal(career_statistic(career, STAT_GAMES), night);
        assert_int_equal(career_statistic(career, STAT_WINS), night);
        assert_int_equal(career_statistic(career, STAT_DAYS_WON), 1);
        assert_int_equal(career_statistic(career, STAT_DRAFTS), night * game->drafts);
        assert_int_equal(career_statistic(career, STAT_STEPS), night * game->steps_walked);
        assert_int_equal(career_statistic(career, STAT_BEST_XP), game->purse[ITEM_XP]);
        assert_in_range(career_find(career, ROLL_TROPHIES, "early_riser")->count, 20200101, clock_date());
        assert_null(career_find(career, ROLL_TROPHIES, "way_out"));
        int announced = 0;
        for (Ref trophy; (trophy = session_take_trophy(session)) != NO_REF;) {
            announced += trophy == content_find(content, KIND_TROPHY, "early_riser");
        }
        assert_int_equal(announced, night == 1);
        session_free(session);
    }
    home_free(&home);
}

TEST(a_visit_leaves_no_mark)
{
    Home home = home_new();
    Session *session = session_new(content_shipped(), home.jobs, home.files.folder);
    session_visit(session, "guest", NO_REF);
    assert_int_equal(session_act(session, action_of(ACTION_DRAFT, NORTH)), REFUSAL_NONE);
    assert_int_equal(session_act(session, action_of(ACTION_CHOOSE, 0)), REFUSAL_NONE);
    session_free(session);
    assert_false(files_exist(scratch_path(&home.files, "profile.json")));
    home_free(&home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stands_in_only_the_next_game_on_that_estate_unless_the_seed_is_typed),
        cmocka_unit_test(two_copies_that_write_at_once_lose_nothing),
        cmocka_unit_test(play_goes_on_while_another_copy_holds_the_lock),
        cmocka_unit_test(a_damaged_profile_is_kept_aside_and_its_backup_used),
        cmocka_unit_test(with_no_good_backup_both_are_kept_aside_and_a_new_one_begun),
        cmocka_unit_test(a_newer_profile_is_refused_by_name_once_and_left_alone),
        cmocka_unit_test(changes_that_could_not_be_written_are_written_later),
        cmocka_unit_test(a_daily_seed_is_the_same_game_whatever_the_profile),
        cmocka_unit_test(a_won_game_is_counted_and_its_trophies_are_awarded_once),
        cmocka_unit_test(a_visit_leaves_no_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
