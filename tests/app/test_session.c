/* The autosave, and whatever could lose a game. */
#include "app/driver.h"
#include "app/scratch.h"

#include "meanderley/bot.h"
#include "meanderley/house.h"
#include "platform/files.h"
#include "screens/app_state.h"
#include "screens/autosave.h"
#include "screens/explore/explore.h"
#include "screens/watching.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Desk {
    Scratch files;
    Jobs *jobs;
    Session *session;
} Desk;

static Desk desk_open(void)
{
    Desk desk = {scratch_new(), jobs_new()};
    desk.session = session_new(content_shipped(), desk.jobs, desk.files.folder);
    return desk;
}

static void desk_restart(Desk *desk)
{
    session_free(desk->session);
    desk->session = session_new(content_shipped(), desk->jobs, desk->files.folder);
}

static void desk_close(Desk *desk)
{
    session_free(desk->session);
    jobs_free(desk->jobs);
    scratch_free(&desk->files);
}

static uint64_t hash_saved(Desk *desk, const char *name)
{
    Save *save = save_load(scratch_path(&desk->files, name), content_shipped(), &(Faults){0});
    assert_non_null(save);
    const uint64_t hash = game_hash(&save->game, content_shipped());
    save_free(save);
    return hash;
}

static uint64_t hash_now(const Session *session)
{
    return game_hash(session_game(session), content_shipped());
}

static uint64_t act(Session *session, ActionKind kind, int index)
{
    assert_int_equal(session_act(session, action_of(kind, index)), REFUSAL_NONE);
    return hash_now(session);
}

static uint64_t start_and_draft(Session *session, const char *seed)
{
    session_start(session, seed, NO_REF);
    return act(session, ACTION_DRAFT, NORTH);
}

TEST(each_action_is_saved_unasked_and_the_last_save_is_kept)
{
    Desk desk = desk_open();
    const uint64_t drafting = start_and_draft(desk.session, "one");
    jobs_wait_all(desk.jobs);
    assert_int_equal(hash_saved(&desk, "saves/autosave.json"), drafting);
    const uint64_t chosen = act(desk.session, ACTION_CHOOSE, 0);
    jobs_wait_all(desk.jobs);
    assert_int_equal(hash_saved(&desk, "saves/autosave.json"), chosen);
    assert_int_equal(hash_saved(&desk, "saves/autosave.json.previous"), drafting);
    desk_close(&desk);
}

TEST(quitting_at_once_keeps_an_open_draft)
{
    Desk desk = desk_open();
    const uint64_t drafting = start_and_draft(desk.session, "one");
    desk_restart(&desk);
    assert_true(session_continue(desk.session, &(Faults){0}));
    assert_int_equal(hash_now(desk.session), drafting);
    desk_close(&desk);
}

TEST(a_new_game_never_loses_the_old_one)
{
    Desk desk = desk_open();
    const uint64_t first = start_and_draft(desk.session, "one");
    const uint64_t second = start_and_draft(desk.session, "two");
    desk_restart(&desk);
    session_start(desk.session, "three", NO_REF);
    assert_int_equal(hash_saved(&desk, "saves/kept-1.json"), first);
    assert_int_equal(hash_saved(&desk, "saves/kept-2.json"), second);
    desk_close(&desk);
}

TEST(a_damaged_save_is_reported_and_never_overwritten)
{
    static const char damaged[] = "{\n  \"format\": 1,\n  oops";
    Desk desk = desk_open();
    scratch_write(&desk.files, "saves/autosave.json", damaged);
    scratch_write(&desk.files, "saves/autosave.json.previous", "the last good one");
    Faults faults = {0};
    assert_false(session_continue(desk.session, &faults));
    assert_fault(&faults, "autosave.json:3:", "");
    faults_free(&faults);
    assert_string_equal(scratch_read(&desk.files, "saves/autosave.json"), damaged);

    start_and_draft(desk.session, "one");
    session_flush(desk.session);
    assert_string_equal(scratch_read(&desk.files, "saves/kept-1.json"), damaged);
    assert_string_equal(scratch_read(&desk.files, "saves/kept-1.json.previous"), "the last good one");
    desk_close(&desk);
}

TEST(a_damaged_save_is_kept_aside_and_its_backup_used)
{
    Desk desk = desk_open();
    const uint64_t drafting = start_and_draft(desk.session, "one");
    session_flush(desk.session);
    act(desk.session, ACTION_CHOOSE, 0);
    desk_restart(&desk);
    scratch_write(&desk.files, "saves/autosave.json", "{\"format\": 1, \"mo");
    assert_true(session_continue(desk.session, &(Faults){0}));
    assert_int_equal(hash_now(desk.session), drafting);
    assert_string_equal(scratch_read(&desk.files, "saves/damaged-1.json"), "{\"format\": 1, \"mo");
    char *cause = session_take_recovered(desk.session);
    assert_non_null(cause);
    assert_non_null(strstr(cause, "autosave.json:1:"));
    free(cause);
    desk_close(&desk);
}

TEST(a_save_that_wants_a_newer_game_or_a_mod_is_left_alone)
{
    static const char *const saves[][2] = {{"{\"format\": 999}", "newer version"},
                                           {"{\"format\": 1, \"mods\": [\"cellars\"]}", "\"cellars\""}};
    Desk desk = desk_open();
    start_and_draft(desk.session, "one");
    desk_restart(&desk);
    assert_true(files_exist(scratch_path(&desk.files, "saves/autosave.json.previous")));
    for (int i = 0; i < COUNT_OF(saves); i++) {
        scratch_write(&desk.files, "saves/autosave.json", saves[i][0]);
        Faults faults = {0};
        assert_false(session_continue(desk.session, &faults));
        assert_fault(&faults, "autosave.json:1:", saves[i][1]);
        faults_free(&faults);
        assert_string_equal(scratch_read(&desk.files, "saves/autosave.json"), saves[i][0]);
    }
    desk_close(&desk);
}

TEST(two_running_copies_keep_their_own_games)
{
    Desk desk = desk_open();
    const uint64_t shared = start_and_draft(desk.session, "one");
    session_flush(desk.session);
    Session *second = session_new(content_shipped(), desk.jobs, desk.files.folder);
    assert_true(session_continue(second, &(Faults){0}));
    assert_int_equal(hash_now(second), shared);
    const uint64_t seconds = act(second, ACTION_CHOOSE, 0);
    const uint64_t later = start_and_draft(second, "two");
    session_free(second);
    assert_int_equal(hash_saved(&desk, "saves/autosave.json"), shared);
    assert_int_equal(hash_saved(&desk, "saves/kept-1.json"), seconds);
    assert_int_equal(hash_saved(&desk, "saves/autosave-2.json"), later);
    desk_close(&desk);
}

/* Plays and saves until it is killed, noting in `saved` how many actions are known to be on the disk. */
static void play_until_killed(const char *home, int round, volatile int *saved)
{
    Session *session = session_new(content_shipped(), jobs_new(), home);
    Bot *bot = bot_new(BOT_CAREFUL, content_shipped());
    char *seed = memory_printf("kill %d", round);
    session_start(session, seed, NO_REF);
    bot_begin(bot, session_game(session));
    Action action;
    for (int count = 1; bot_next(bot, session_game(session), &action); count++) {
        session_act(session, action);
        session_flush(session);
        *saved = count;
    }
    pause();
}

TEST(a_kill_at_any_moment_of_saving_loses_nothing)
{
    enum { KILLS = 200, LONGEST_MICROSECONDS = 6000 };
    char *home = driver_home_new();
    char *path = memory_printf("%s/saves/autosave.json", home);
    volatile int *saved = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const Content *content = content_shipped();
    Rng rng = {7};
    for (int round = 0; round < KILLS; round++) {
        *saved = 0;
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            play_until_killed(home, round, saved);
            _exit(0);
        }
        while (*saved == 0) {
            assert_int_equal(waitpid(child, NULL, WNOHANG), 0);
            usleep(100);
        }
        usleep(rng_below(&rng, LONGEST_MICROSECONDS));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        Save *save = save_load(path, content, &(Faults){0});
        assert_non_null(save);
        assert_in_range(save->journal.count, *saved, *saved + 1);
        save_free(save);
    }
    char *last_kept = memory_printf("%s/saves/kept-%d.json", home, KILLS - 1);
    assert_true(files_exist(last_kept));
    free(last_kept);
    free(path);
    driver_home_free(home);
}

TEST(the_list_resumes_watches_copies_and_deletes)
{
    Desk desk = desk_open();
    start_and_draft(desk.session, "first");
    const uint64_t second = start_and_draft(desk.session, "second");
    const uint64_t third = start_and_draft(desk.session, "third");
    desk_restart(&desk);
    /* Files that are written within a few milliseconds can share a time. */
    assert_int_equal(utimes(scratch_path(&desk.files, "saves/kept-1.json"), (struct timeval[]){{1}, {1}}), 0);
    assert_int_equal(utimes(scratch_path(&desk.files, "saves/kept-2.json"), (struct timeval[]){{2}, {2}}), 0);

    App *app = driver_open((DriverSpec){.home = desk.files.folder});
    driver_click(app, "title.saves");
    driver_click(app, "saves.game.2");
    driver_click(app, "saves.copy");
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, "first");
    SDL_free(copied);
    driver_click(app, "saves.delete");
    assert_true(files_exist(scratch_path(&desk.files, "saves/kept-1.json")));
    driver_click(app, "saves.delete");
    assert_false(files_exist(scratch_path(&desk.files, "saves/kept-1.json")));

    driver_choose(app, "saves.play");
    assert_int_equal(hash_now(app->session), second);
    assert_int_equal(hash_saved(&desk, "saves/autosave.json"), second);
    assert_int_equal(hash_saved(&desk, "saves/kept-1.json"), third);
    assert_false(files_exist(scratch_path(&desk.files, "saves/kept-2.json")));
    driver_close(app);

    app = driver_open((DriverSpec){.home = desk.files.folder, .screen = "saves"});
    driver_click(app, "saves.watch");
    assert_true(session_watching(app->session));
    driver_close(app);
    desk_close(&desk);
}

static bool survives_deleting(App *app, Desk *desk, const char *name)
{
    driver_click(app, "saves.delete");
    driver_click(app, "saves.delete");
    return files_exist(scratch_path(&desk->files, name));
}

TEST(the_list_spares_a_second_copys_game_until_that_copy_closes)
{
    const char *name = "saves/autosave-2.json";
    Desk desk = desk_open();
    start_and_draft(desk.session, "one");
    session_flush(desk.session);
    assert_int_equal(utimes(scratch_path(&desk.files, "saves/autosave.json"), (struct timeval[]){{1}, {1}}),
                     0);
    Session *second = session_new(content_shipped(), desk.jobs, desk.files.folder);
    start_and_draft(second, "two");
    session_flush(second);
    App *app = driver_open((DriverSpec){.home = desk.files.folder, .screen = "saves"});
    assert_true(survives_deleting(app, &desk, name));
    driver_close(app);
    session_free(second);

    app = driver_open((DriverSpec){.home = desk.files.folder, .screen = "saves"});
    FileLock latecomer;
    assert_true(files_lock(&latecomer, scratch_path(&desk.files, name), LOCK_AT_ONCE));
    assert_true(survives_deleting(app, &desk, name));
    driver_close(app);
    files_unlock(&latecomer);

    app = driver_open((DriverSpec){.home = desk.files.folder, .screen = "saves"});
    assert_false(survives_deleting(app, &desk, name));
    assert_true(survives_deleting(app, &desk, "saves/autosave.json"));
    driver_close(app);
    desk_close(&desk);
}

TEST(a_visit_writes_nothing)
{
    Desk desk = desk_open();
    session_visit(desk.session, "one", NO_REF);
    act(desk.session, ACTION_DRAFT, NORTH);
    desk_restart(&desk);
    assert_false(files_exist(scratch_path(&desk.files, "saves")));
    desk_close(&desk);
}

TEST(a_failing_save_is_told_once_and_made_good_later)
{
    Desk desk = desk_open();
    scratch_write(&desk.files, "saves", "a file where the folder should be");
    start_and_draft(desk.session, "one");
    jobs_wait_all(desk.jobs);
    char *failure = session_take_failure(desk.session);
    assert_non_null(failure);
    assert_non_null(strstr(failure, "saves"));
    free(failure);
    const uint64_t chosen = act(desk.session, ACTION_CHOOSE, 0);
    jobs_wait_all(desk.jobs);
    assert_null(session_take_failure(desk.session));

    assert_int_equal(remove(scratch_path(&desk.files, "saves")), 0);
    desk_restart(&desk);
    assert_int_equal(hash_saved(&desk, "saves/autosave.json"), chosen);
    desk_close(&desk);
}

TEST(a_watched_replay_can_be_paused_and_ends_where_the_save_did)
{
    Desk desk = desk_open();
    start_and_draft(desk.session, "one");
    act(desk.session, ACTION_CHOOSE, 0);
    const uint64_t end = act(desk.session, ACTION_WALK, NORTH);
    session_flush(desk.session);

    App *app = driver_open((DriverSpec){0});
    assert_true(
        session_visit_file(app->session, scratch_path(&desk.files, "saves/autosave.json"), &(Faults){0}));
    session_watch(app->session);
    app_switch(app, "explore", NULL);
    driver_settle(app);
    driver_click(app, "watch.pause");
    assert_int_equal(session_act(app->session, action_of(ACTION_DRAFT, EAST)), REFUSAL_NOT_NOW);
    const int done = session_watch_progress(app->session).done;
    driver_wait(app, 3);
    assert_int_equal(session_watch_progress(app->session).done, done);
    driver_click(app, "watch.pause");
    for (int second = 0; second < 20 && session_watching(app->session); second++) {
        driver_wait(app, 1);
        driver_settle(app);
    }
    assert_int_equal(hash_now(app->session), end);
    driver_close(app);
    desk_close(&desk);
}

TEST(a_hurried_replay_never_moves_on_before_the_view_has_come_to_the_room)
{
    enum { MOVES = 120 };
    App *app = driver_open((DriverSpec){0});
    assert_true(
        session_visit_file(app->session, SOURCE_DIR "/tests/cases/games/careful-1.json", &(Faults){0}));
    session_watch(app->session);
    app_switch(app, "explore", NULL);
    driver_settle(app);
    driver_click(app, "watch.pause");
    driver_click(app, "watch.speed");
    driver_click(app, "watch.speed");
    assert_int_equal(watching_speed(app), 16);
    driver_send_motion(app, driver_find(app, "watch.pause"));
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    for (int frame = 0; session_watch_progress(app->session).done < MOVES; frame++) {
        assert_in_range(frame, 0, MOVES * 10);
        const Place at = session_game(app->session)->at;
        driver_wait(app, 1.0F / TICKS_PER_SECOND);
        if (session_game(app->session)->at != at && strcmp(app_top(app), "explore") == 0) {
            assert_int_equal(explore_visit(app)->here.place, at);
        }
        jobs_wait_all(app->jobs);
    }
    assert_true(session_game(app->session)->steps_walked > 5);
    driver_close(app);
}

TEST(the_player_is_told_of_a_room_that_is_gone)
{
    const ModFile attic = {"rooms/attic_two.json", "{\"id\": \"attic_two\", \"extends\": \"library\"}"};
    Content *old = content_with_mod(&attic, 1);
    Game *game = memory_new(1, sizeof *game);
    game_start_in_room(game, old, &(Setup){"gone", session_usual_estate(old)},
                       content_find(old, KIND_ROOM, "attic_two"));
    Save *save = save_new(game);
    char *text = save_write(save, old);
    Desk desk = desk_open();
    scratch_write(&desk.files, "saves/autosave.json", text);

    App *app = driver_open((DriverSpec){.home = desk.files.folder});
    driver_click(app, "title.continue");
    assert_top(app, "explore");
    assert_int_equal(app->state->notices.count, 1);
    const Game *loaded = session_game(app->session);
    assert_int_not_equal(game_room_def(loaded, app->content, loaded->at)->category, CATEGORY_SPECIAL);
    assert_non_null(strstr(app->state->notices.items[0].string, "attic_two"));
    assert_non_null(
        strstr(app->state->notices.items[0].string, game_room_def(loaded, app->content, loaded->at)->name));
    driver_close(app);
    desk_close(&desk);
    free(text);
    save_free(save);
    free(game);
    content_free(old);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_action_is_saved_unasked_and_the_last_save_is_kept),
        cmocka_unit_test(quitting_at_once_keeps_an_open_draft),
        cmocka_unit_test(a_new_game_never_loses_the_old_one),
        cmocka_unit_test(a_damaged_save_is_reported_and_never_overwritten),
        cmocka_unit_test(a_damaged_save_is_kept_aside_and_its_backup_used),
        cmocka_unit_test(a_save_that_wants_a_newer_game_or_a_mod_is_left_alone),
        cmocka_unit_test(two_running_copies_keep_their_own_games),
        cmocka_unit_test(a_kill_at_any_moment_of_saving_loses_nothing),
        cmocka_unit_test(the_list_resumes_watches_copies_and_deletes),
        cmocka_unit_test(a_hurried_replay_never_moves_on_before_the_view_has_come_to_the_room),
        cmocka_unit_test(the_player_is_told_of_a_room_that_is_gone),
        cmocka_unit_test(the_list_spares_a_second_copys_game_until_that_copy_closes),
        cmocka_unit_test(a_visit_writes_nothing),
        cmocka_unit_test(a_failing_save_is_told_once_and_made_good_later),
        cmocka_unit_test(a_watched_replay_can_be_paused_and_ends_where_the_save_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
