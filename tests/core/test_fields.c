#include "meanderley/rng.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

typedef struct Shelf {
    int16_t height;
    Ref holds;
} Shelf;

typedef struct Cupboard {
    char name[8];
    uint8_t wood, sides;
    int8_t lean;
    bool locked;
    float shine;
    uint64_t serial;
    Shelf shelves[2];
    int shelf_count;
    int32_t size[2];
} Cupboard;

static const char *const woods[] = {"oak", "walnut", NULL};
static const char *const sides[] = {"left", "right", NULL};
static const Field shelf_fields[] = {
    FIELD(Shelf, height, .preset = 30, .min = 1, .max = 200),
    FIELD(Shelf, holds, .refers_to = "jar"),
};
static const Schema shelf_schema = SCHEMA(Shelf, shelf_fields, .check = NULL);
static const Field cupboard_fields[] = {
    FIELD(Cupboard, name, .required = true),
    FIELD(Cupboard, wood, .names = woods),
    FIELD(Cupboard, sides, .flags = sides),
    FIELD(Cupboard, lean, .key = "tilt"),
    FIELD(Cupboard, locked, .preset = true),
    FIELD(Cupboard, shine, .cosmetic = true),
    FIELD(Cupboard, serial, .doc = ""),
    FIELD_BOUNDED(Cupboard, shelves, shelf_count, .schema = &shelf_schema),
    FIELD_ARRAY(Cupboard, size, .doc = ""),
};
static const Schema cupboard_schema = SCHEMA(Cupboard, cupboard_fields, .check = NULL);

static const char *jar_ids[] = {"honey", "jam"};
static const Catalogue jars = {"jar", jar_ids, 2};
static const Catalogues catalogues = {&jars, 1};

static Faults read_cupboard(Cupboard *cupboard, const char *text)
{
    Faults faults = {0};
    bool read = fields_read(&cupboard_schema, cupboard, source_from_text("f", text),
                            &(Reader){&faults, NULL, catalogues});
    assert_int_equal(read, faults.count == 0);
    return faults;
}

TEST(absent_keys_take_their_presets_and_words_take_any_case)
{
    Cupboard cupboard;
    Faults faults =
        read_cupboard(&cupboard, "{\"$schema\": \"x\", \"name\": \"Été\", \"wood\": \"WALNUT\","
                                 "\"sides\": [\"Right\"], \"shelves\": [{}, {\"holds\": \"Jam\"}]}");
    assert_int_equal(faults.count, 0);
    assert_string_equal(cupboard.name, "Été");
    assert_int_equal(cupboard.wood, 1);
    assert_int_equal(cupboard.sides, 2);
    assert_true(cupboard.locked);
    assert_int_equal(cupboard.shelves[0].height, 30);
    assert_int_equal(cupboard.shelves[0].holds, NO_REF);
    assert_int_equal(cupboard.shelves[1].holds, 1);
}

TEST(every_fault_is_reported_with_its_position)
{
    Cupboard cupboard;
    Faults faults = read_cupboard(&cupboard, "{\n"
                                             "\"wod\": 1,\n"
                                             "\"wood\": \"wallnut\",\n"
                                             "\"tilt\": 128,\n"
                                             "\"tilt\": 1,\n"
                                             "\"size\": [1],\n"
                                             "\"shelves\": [{\"height\": 1.5}, {\"holds\": \"hony\"}],\n"
                                             "\"shine\": 1e999,\n"
                                             "\"locked\": \"yes\"\n"
                                             "}");
    assert_int_equal(faults.count, 10);
    assert_fault(&faults, "f:1:1:", "\"name\" is missing");
    assert_fault(&faults, "f:2:1:", "did you mean \"wood\"");
    assert_fault(&faults, "f:3:9:", "did you mean \"walnut\"");
    assert_fault(&faults, "f:4:9:", "from -128 to 127");
    assert_fault(&faults, "f:5:1:", "twice");
    assert_fault(&faults, "f:6:9:", "exactly 2");
    assert_fault(&faults, "f:7:24:", "whole number");
    assert_fault(&faults, "f:7:40:", "did you mean \"honey\"");
    assert_fault(&faults, "f:8:10:", "must be from");
    assert_fault(&faults, "f:9:11:", "true or false");
    faults_free(&faults);
}

TEST(nothing_is_cut_to_fit)
{
    Cupboard cupboard;
    Faults faults = read_cupboard(&cupboard, "{\"name\": \"12345678\", \"shelves\": [{}, {}, {}]}");
    assert_fault(&faults, "f:1:10:", "the limit is 7");
    assert_fault(&faults, "f:1:33:", "at most 2");
    faults_free(&faults);
}

static void make_random_cupboard(Cupboard *cupboard, Rng *rng)
{
    fields_preset(&cupboard_schema, cupboard);
    memcpy(cupboard->name, "%s\"\\", rng_below(rng, 5));
    cupboard->wood = rng_below(rng, 2);
    cupboard->sides = rng_below(rng, 4);
    cupboard->lean = rng_between(rng, -128, 127);
    cupboard->locked = rng_percent(rng, 50);
    cupboard->shine = rng_below(rng, 8) / 4.0F;
    cupboard->serial = rng_next(rng);
    cupboard->size[1] = (int32_t)rng_next(rng);
    cupboard->shelf_count = rng_below(rng, 3);
    for (int i = 0; i < cupboard->shelf_count; i++) {
        cupboard->shelves[i].height = rng_between(rng, 29, 31);
        cupboard->shelves[i].holds = rng_between(rng, NO_REF, 1);
    }
}

TEST(what_is_written_reads_back_the_same)
{
    Rng rng = {7};
    for (int round = 0; round < 500; round++) {
        Cupboard written;
        Cupboard read;
        make_random_cupboard(&written, &rng);
        char *text = fields_write(&cupboard_schema, &written, catalogues, round % 2);
        assert_int_equal(read_cupboard(&read, text).count, 0);
        assert_memory_equal(&read, &written, sizeof read);
        free(text);
    }
}

TEST(a_hash_follows_ids_and_ignores_cosmetic_fields)
{
    Cupboard cupboard = {.shelves = {{.holds = 1}}, .shelf_count = 1};
    uint64_t hash = fields_hash(&cupboard_schema, &cupboard, catalogues);
    cupboard.shine = 1;
    assert_int_equal(fields_hash(&cupboard_schema, &cupboard, catalogues), hash);
    cupboard.shelves[0].holds = 0;
    assert_int_not_equal(fields_hash(&cupboard_schema, &cupboard, catalogues), hash);
    Catalogue jam_alone = {"jar", jar_ids + 1, 1};
    assert_int_equal(fields_hash(&cupboard_schema, &cupboard, (Catalogues){&jam_alone, 1}), hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(absent_keys_take_their_presets_and_words_take_any_case),
        cmocka_unit_test(every_fault_is_reported_with_its_position),
        cmocka_unit_test(nothing_is_cut_to_fit),
        cmocka_unit_test(what_is_written_reads_back_the_same),
        cmocka_unit_test(a_hash_follows_ids_and_ignores_cosmetic_fields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
