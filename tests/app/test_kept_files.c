/* A home as format 1 left it. Its files are never written afresh: every later version must open them whole.
 */
#include "app/driver.h"
#include "platform/files.h"
#include "screens/profile.h"
#include "screens/solo.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#define KEPT "tests/cases/format-1/"

/* A later format may add members, but may lose or change none. */
static void assert_holds(const cJSON *now, const cJSON *then)
{
    assert_non_null(now);
    if (!cJSON_IsObject(then) && !cJSON_IsArray(then)) {
        assert_true(cJSON_Compare(now, then, true));
        return;
    }
    const cJSON *next = now->child;
    for (const cJSON *part = then->child; part; part = part->next, next = next ? next->next : NULL) {
        assert_holds(cJSON_IsObject(then) ? cJSON_GetObjectItemCaseSensitive(now, part->string) : next, part);
    }
}

/* Frees `written`. `member` is NULL for the whole file. */
static void assert_whole(char *written, const char *kept, const char *member)
{
    cJSON *now = cJSON_Parse(written);
    cJSON *then = cJSON_Parse(kept);
    assert_non_null(then);
    assert_holds(member ? cJSON_GetObjectItem(now, member) : now,
                 member ? cJSON_GetObjectItem(then, member) : then);
    cJSON_Delete(now);
    cJSON_Delete(then);
    free(written);
}

/* Returns the file's text, which is kept in `arena`. */
static Source copy_to_home(Arena *arena, const char *name, const char *home, const char *place)
{
    char *from = memory_printf(KEPT "%s.json", name);
    char *to = memory_printf("%s/%s.json", home, place);
    const Source source = source_from_file(arena, from);
    assert_true(files_write(to, source.bytes, source.length, BACKUP_NONE, &(Faults){0}));
    free(from);
    free(to);
    return source;
}

TEST(each_game_continues_where_it_was_left)
{
    static const char *const games[][2] = {{"draft", "draft"},  {"jigsaw", "puzzle"}, {"mondrian", "puzzle"},
                                           {"mouse", "puzzle"}, {"tailor", "puzzle"}, {"realm", "realm"}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Arena arena = {0};
        char *home = driver_home_new();
        const Source source = copy_to_home(&arena, games[i][0], home, "saves/autosave");
        Save *save = save_read(source, content_shipped(), &(Faults){0});
        assert_non_null(save);
        assert_whole(save_write(save, content_shipped()), source.bytes, "snapshot");
        assert_whole(save_write(save, content_shipped()), source.bytes, "annex");
        save_free(save);

        App *app = driver_open((DriverSpec){.home = home});
        driver_send_key(app, SDL_SCANCODE_RETURN, true);
        for (int frame = 0; frame < 3 * TICKS_PER_SECOND && !app_screen(app, games[i][1]); frame++) {
            driver_wait(app, 1.0F / TICKS_PER_SECOND);
            jobs_wait_all(app->jobs);
        }
        assert_non_null(app_screen(app, games[i][1]));
        driver_close(app);
        driver_home_free(home);
        arena_free(&arena);
    }
}

TEST(the_profile_the_settings_and_a_puzzle_played_alone_open_whole)
{
    Arena arena = {0};
    char *home = driver_home_new();
    const Source profile = copy_to_home(&arena, "profile", home, "profile");
    const Source settings = copy_to_home(&arena, "settings", home, "settings");
    copy_to_home(&arena, "jigsaw-alone", home, "saves/jigsaw");
    App *app = driver_open((DriverSpec){.home = home});
    assert_whole(fields_write(&profile_schema, session_profile(app->session), (Catalogues){0}, JSON_ONE_LINE),
                 profile.bytes, NULL);
    assert_whole(settings_write(&app->settings), settings.bytes, NULL);
    Solo *solo = solo_load(app, PUZZLE_JIGSAW);
    assert_non_null(solo);
    assert_int_equal(jigsaw_laid_count(sitting_puzzle(&solo->sitting, app->content).state), 3);
    free(solo);
    driver_close(app);
    driver_home_free(home);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_continues_where_it_was_left),
        cmocka_unit_test(the_profile_the_settings_and_a_puzzle_played_alone_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
