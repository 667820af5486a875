#include "meanderley/room.h"
#include "support/testing.h"

#define PLAIN_ROOM(id, name) \
    "{\"id\": \"" id "\", \"name\": \"" name "\", \"category\": \"blue\", \"doors\": [\"south\"]}"

TEST(a_later_folder_replaces_ids_and_strings_and_adds_its_own)
{
    const ModFile mod[] = {
        {"rooms/mine.json", PLAIN_ROOM("pantry", "Garde-manger")},
        {"rooms/aaa.json", PLAIN_ROOM("aaa", "First")},
        {"text/french.json", "{\"title.quit\": \"Quitter\"}"},
    };
    Content *content = content_with_mod(mod, COUNT_OF(mod));
    assert_int_equal(content_count(content, KIND_ROOM), content_count(content_shipped(), KIND_ROOM) + 1);
    assert_int_equal(content_find(content, KIND_ROOM, "aaa"), 0);
    assert_string_equal(content_room(content, content_find(content, KIND_ROOM, "pantry"))->name,
                        "Garde-manger");
    assert_string_equal(text_get(&content->text, "title.quit"), "Quitter");
    assert_string_equal(text_get(&content->text, "title.name"), "Meanderley");
    assert_int_not_equal(content->rules_hash, content_shipped()->rules_hash);
    content_free(content);
}

TEST(text_stays_out_of_the_rules_hash)
{
    Content *content = content_with_mod(&(ModFile){"text/french.json", "{\"title.quit\": \"Quitter\"}"}, 1);
    assert_int_equal(content->rules_hash, content_shipped()->rules_hash);
    content_free(content);
}

TEST(one_load_reports_every_file)
{
    const ModFile mod[] = {
        {"rooms/a.json", PLAIN_ROOM("twin", "A")},
        {"rooms/b.json", PLAIN_ROOM("twin", "B")},
        {"rooms/c.json", PLAIN_ROOM("Boot Room", "C")},
        {"rooms/d.json", "{\n\"id\": \"d\",\n}"},
        {"text/a.json", "{\"same\": \"a\"}"},
        {"text/b.json", "{\n\"same\": \"b\"}"},
        {"stray.json", "{}"},
    };
    Faults faults = {0};
    assert_null(content_try_mod(mod, COUNT_OF(mod), &faults));
    assert_int_equal(faults.count, 5);
    assert_fault(&faults, "rooms/b.json:1:8:", "also defined in rooms/a.json");
    assert_fault(&faults, "rooms/c.json:1:8:", "a-z");
    assert_fault(&faults, "rooms/d.json:2:10:", "comma");
    assert_fault(&faults, "text/b.json:2:1:", "also given at text/a.json:1");
    assert_fault(&faults, "stray.json:1:1:", "folder");
    faults_free(&faults);
}

TEST(blanks_are_filled_by_name_and_what_fills_them_stays_text)
{
    TextEntry entries[] = {{"found", "{who} found {count} {things}"}, {"found.one", "{who} found one"}};
    const TextTable table = {entries, COUNT_OF(entries)};
    Arena arena = {0};
    assert_string_equal(
        text_format(&arena, &table, "found", TEXT_ARGS({"count", .number = 0}, {"who", "%s {count}"})),
        "%s {count} found 0 {things}");
    assert_string_equal(text_format(&arena, &table, "found", TEXT_ARGS({"count", .number = 1}, {"who", "I"})),
                        "I found one");
    assert_string_equal(text_get(&table, "lost"), "lost");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_later_folder_replaces_ids_and_strings_and_adds_its_own),
        cmocka_unit_test(text_stays_out_of_the_rules_hash),
        cmocka_unit_test(one_load_reports_every_file),
        cmocka_unit_test(blanks_are_filled_by_name_and_what_fills_them_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
