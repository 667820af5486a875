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

TEST(a_room_takes_what_it_leaves_out_from_the_room_that_it_extends)
{
    const ModFile mod[] = {
        {"rooms/a.json", "{\"id\": \"library\", \"extends\": \"library\", \"gems\": 7}"},
        {"rooms/b.json",
         "{\"id\": \"annexe\", \"extends\": \"library\", \"name\": \"Annexe\", \"effects\": []}"},
    };
    Content *content = content_with_mod(mod, COUNT_OF(mod));
    const RoomDef *shipped =
        content_room(content_shipped(), content_find(content_shipped(), KIND_ROOM, "library"));
    const RoomDef *library = content_room(content, content_find(content, KIND_ROOM, "library"));
    const RoomDef *annexe = content_room(content, content_find(content, KIND_ROOM, "annexe"));
    assert_int_equal(library->gems, 7);
    assert_string_equal(library->name, "Library");
    assert_int_equal(library->effect_count, shipped->effect_count);
    assert_string_equal(annexe->name, "Annexe");
    assert_int_equal(annexe->gems, 7);
    assert_int_equal(annexe->doors, shipped->doors);
    assert_int_equal(annexe->effect_count, 0);
    content_free(content);
}

TEST(a_broken_line_of_extension_is_blamed_on_the_file_at_fault)
{
    const ModFile mod[] = {
        {"rooms/a.json", "{\"id\": \"a\",\n\"extends\": \"libary\"}"},
        {"rooms/b.json", "{\"id\": \"b\", \"extends\": \"a\"}"},
        {"rooms/c.json", "{\"id\": \"c\",\n\"extends\": \"d\"}"},
        {"rooms/d.json", "{\"id\": \"d\",\n\"extends\": \"c\"}"},
        {"rooms/e.json", "{\"id\": \"e\",\n\"extends\": \"e\"}"},
        {"rooms/f.json", "{\"extends\": \"library\"}"},
        {"rooms/g.json", "{\"id\": \"g\", \"extends\": \"library\",\n\"gems\": -1}"},
        {"rooms/h.json", "{\"id\": \"h\", \"extends\": \"g\"}"},
    };
    Faults faults = {0};
    assert_null(content_try_mod(mod, COUNT_OF(mod), &faults));
    assert_int_equal(faults.count, 6);
    assert_fault(&faults, "rooms/a.json:2:12:", "did you mean \"library\"");
    assert_fault(&faults, "rooms/c.json:2:12:", "circle");
    assert_fault(&faults, "rooms/d.json:2:12:", "circle");
    assert_fault(&faults, "rooms/e.json:2:12:", "no earlier folder");
    assert_fault(&faults, "rooms/f.json:1:1:", "\"id\" is missing");
    assert_fault(&faults, "rooms/g.json:2:9:", "gems");
    faults_free(&faults);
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
        cmocka_unit_test(a_room_takes_what_it_leaves_out_from_the_room_that_it_extends),
        cmocka_unit_test(a_broken_line_of_extension_is_blamed_on_the_file_at_fault),
        cmocka_unit_test(text_stays_out_of_the_rules_hash),
        cmocka_unit_test(one_load_reports_every_file),
        cmocka_unit_test(blanks_are_filled_by_name_and_what_fills_them_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
