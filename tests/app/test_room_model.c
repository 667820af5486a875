/* Scenes are built, lit and audited as docs/scenes.md says. */
#include "support/testing.h"

#include "geometry/scene_audit.h"
#include "geometry/vectors.h"
#include "meanderley/room.h"

#include <stdlib.h>
#include <string.h>

/* A sound scene of a black, windowless room. Its second line is the part under test, and its third binds the
 * slot and the place that some tests bind otherwise. Single quotes stand for double ones. */
static const char cell[] =
    "{'id': 'cell', 'ambient': '0, 0, 0', 'floor': {'prop': 'floor', 'gloss': 0}, 'use': 'wall = #000000, "
    "trim = #000000, ceiling = #000000, cornice = #000000', 'parts': [\n"
    "%s,\n"
    "%s,\n"
    "{'repeat': 3, 'is': 'loose2 + i', 'at': '1.2 + i * .3, 0, 2.9'},"
    "{'on': 'south', 'prop': 'commode', 'with': 'upper = drawer1, lower = drawer2', 'at': '2.4, 0, 0', "
    "'colour': '#000000'},"
    "{'ball': '.1', 'is': 'cover', 'slide': '.3, 0, 0', 'at': '2.4, 0, 2.9'},"
    "{'prop': 'chest', 'is': 'chest', 'at': '2.6, 0, 2.2', 'turn': -90},"
    "{'repeat': 2, 'prop': 'dig_spot', 'is': 'dig1 + i', 'at': '1.2, 0, 1.2 + i'},"
    "{'on': 'north', 'is': 'floor_place', 'at': '2, 0, .4'}, {'is': 'figure_place', 'at': '-2, 0, -2'}]}";
static const char usual_bindings[] =
    "{'is': 'loose1', 'at': '-1, 0, 1'}, {'on': 'north', 'is': 'wall_place', 'at': '-2, 1.6, 0'}";

static Content *content_with_cell(const char *part, const char *bindings)
{
    char *text = memory_printf(cell, part, bindings ? bindings : usual_bindings);
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    Content *content = content_with_mod(&(ModFile){"scenes/cell.json", text}, 1);
    free(text);
    return content;
}

static RoomPlan plan_for(const Content *content, const char *scene, Sides doors)
{
    return (RoomPlan){.scene = content_find(content, KIND_SCENE, scene), .doors = doors};
}

static RoomModel *build(const Content *content, RoomPlan plan)
{
    Faults faults = {0};
    RoomModel *model = room_model_build(content, plan, (BuildHooks){0}, &faults);
    assert_non_null(model);
    return model;
}

/* The linear red light at a point of a square room's floor, whose lightmap runs between two of its corners.
 */
static float light_on_floor(const RoomModel *model, float x, float z)
{
    vec2s corners[2] = {0};
    for (int i = 0; i < model->mesh.vertices.count; i++) {
        const Vertex *vertex = &model->mesh.vertices.items[i];
        const bool is_diagonal =
            vertex->position.x == vertex->position.z && fabsf(vertex->position.x) == ROOM_WIDTH / 2;
        if (is_diagonal && vertex->position.y == 0 && vertex->colour.r > 1) {
            corners[vertex->position.x > 0] = vertex->light_uv;
        }
    }
    const int column =
        (int)(glm_lerp(corners[0].x, corners[1].x, x / ROOM_WIDTH + 0.5F) * (float)model->lightmap.width);
    const int row =
        (int)(glm_lerp(corners[0].y, corners[1].y, z / ROOM_WIDTH + 0.5F) * (float)model->lightmap.height);
    return powf((float)model->lightmap.texels[4 * (row * model->lightmap.width + column)] * 2 / UINT8_MAX, 2);
}

TEST(a_place_is_dressed_only_while_the_game_puts_nothing_in_it)
{
    const char *dressed = "{'is': 'loose1'}, {'on': 'north', 'is': 'wall_place', 'at': '-2, 1.6, 0', "
                          "'parts': [{'box': '.1, .1, .1'}]}";
    int indices[2][2];
    for (int is_dressed = 0; is_dressed < 2; is_dressed++) {
        Content *content = content_with_cell("{}", is_dressed ? dressed : NULL);
        for (int is_let = 0; is_let < 2; is_let++) {
            RoomPlan plan = plan_for(content, "cell", sides_only(SOUTH));
            plan.tenants[VACANCY_WALL].prop = is_let ? "lock_wall_safe" : NULL;
            RoomModel *model = build(content, plan);
            indices[is_dressed][is_let] = model->mesh.indices.count;
            room_model_free(model);
        }
        content_free(content);
    }
    assert_true(indices[1][0] > indices[0][0]);
    assert_int_equal(indices[1][1], indices[0][1]);
}

TEST(light_falls_off_as_documented_and_is_stopped_only_by_what_casts_shadows)
{
    Content *content = content_with_cell(
        "{'light': '#ffffff, 4.5, .5, .02', 'at': '0, 2, 0'}, {'flat': '.5, .5', 'at': '.75, 1, 0'},"
        "{'flat': '.5, .5', 'at': '-.75, 1, 0', 'flags': ['no_shadow']}",
        NULL);
    RoomModel *model = build(content, plan_for(content, "cell", sides_only(SOUTH)));
    assert_float_equal(light_on_floor(model, 0, 0), 4.5 / (2 * 2 + 0.5), 0.05);
    assert_true(light_on_floor(model, 1.5F, 0) < 0.02F);
    assert_float_equal(light_on_floor(model, -1.5F, 0), light_on_floor(model, 0, -1.5F), 0.03);
    assert_true(light_on_floor(model, 0, -1.5F) > 2 * light_on_floor(model, 0, -2.9F));
    room_model_free(model);
    content_free(content);
}

static int count_lit_samples(const char *part)
{
    Content *content = content_with_cell(part, NULL);
    RoomModel *model = build(content, plan_for(content, "cell", ALL_SIDES));
    int lit = 0;
    for (int row = 0; row < 200; row++) {
        for (int column = 0; column < 200; column++) {
            lit += light_on_floor(model, (float)column * 0.031F - 3.1F, (float)row * 0.031F - 3.1F) > 0.1F;
        }
    }
    room_model_free(model);
    content_free(content);
    return lit;
}

TEST(the_moon_comes_in_by_windows_and_by_no_door_or_seam)
{
    assert_int_equal(count_lit_samples("{}"), 0);
    /* A square metre of floor is about a thousand samples. */
    assert_in_range(
        count_lit_samples(
            "{'on': 'north', 'prop': 'window', 'with': 'curtains = 0, lit = 0', 'at': '2, 0, 0'}"),
        1500, 4500);
}

static bool is_third_asking(void *count)
{
    return ++*(int *)count >= 3;
}

TEST(a_build_repeats_itself_varies_by_seed_and_can_be_cancelled)
{
    const Content *content = content_shipped();
    RoomPlan plan = plan_for(content, "plain_shop", ALL_SIDES);
    RoomModel *first = build(content, plan);
    RoomModel *again = build(content, plan);
    assert_int_equal(first->mesh.vertices.count, again->mesh.vertices.count);
    assert_memory_equal(first->mesh.vertices.items, again->mesh.vertices.items,
                        first->mesh.vertices.count * sizeof(Vertex));
    assert_memory_equal(first->lightmap.texels, again->lightmap.texels,
                        (size_t)first->lightmap.width * first->lightmap.height * 4);
    plan.seed++;
    RoomModel *other = build(content, plan);
    assert_int_not_equal(first->mesh.vertices.count, other->mesh.vertices.count);

    Faults faults = {0};
    int askings = 0;
    assert_null(room_model_build(content, plan, (BuildHooks){is_third_asking, &askings}, &faults));
    assert_int_equal(askings, 3);
    assert_int_equal(faults.count, 0);
    room_model_free(first);
    room_model_free(again);
    room_model_free(other);
}

TEST(doors_swing_out_and_drawers_carry_their_contents_into_the_room)
{
    Content *content = content_with_cell("{}", NULL);
    RoomPlan plan = plan_for(content, "cell", ALL_SIDES);
    plan.unlit = plan.is_long = true;
    RoomModel *model = build(content, plan);
    assert_float_equal(model->doorways[NORTH].threshold.z, -1.5F * ROOM_PITCH, 1e-4);
    assert_float_equal(model->doorways[EAST].threshold.z, -ROOM_PITCH, 1e-4);
    int leaves = 0;
    for (int i = 0; i < model->pieces.count; i++) {
        const Piece *piece = &model->pieces.items[i];
        if (piece->kind == PIECE_LEAF) {
            const Doorway *doorway = &model->doorways[piece->owner.index];
            const vec3s open =
                glms_mat4_mulv3(piece_transform(piece, 1), bounds_centre(piece->mesh.bounds), 1);
            assert_float_equal(glms_vec3_dot(glms_vec3_sub(open, doorway->threshold), doorway->inward), -0.5,
                               0.05);
            const vec3s eye = model->spots.items[doorway->spot].eye;
            assert_true(owner_equal(room_model_trace(model, eye, glms_vec3_negate(doorway->inward)).owner,
                                    piece->owner));
            leaves++;
        }
    }
    assert_int_equal(leaves, DIRECTION_COUNT);
    assert_true(anchor_when_open(model, FIRST_DRAWER_SLOT).z <
                model->anchors[FIRST_DRAWER_SLOT].position.z - 0.25F);
    assert_true(glms_vec3_eqv(anchor_when_open(model, COVER_SLOT), xyz(2.4F, 0, 2.9F)));
    room_model_free(model);
    content_free(content);
}

TEST(the_audit_names_each_fault_at_its_part)
{
    static const struct {
        const char *part, *bindings, *position, *cause;
    } cases[] = {
        {"{'box': '.2, .5, .2', 'at': '.4, 0, 2.6'}", NULL, ":2:1:", "blocks the south doorway"},
        {"{'on': 'west', 'prop': 'picture', 'at': '0, 1.6, 0'}", NULL,
         ":2:1:", "west doorway (once a player breaks"},
        {"{'ball': '.1', 'at': '0, 1.5, 1.7'}", NULL, ":2:1:", "blocks the south standing spot"},
        {"{'ball': '.3', 'at': '3.2, 1, -2'}", NULL, ":2:1:", "leaves the room"},
        {"{'ball': '.3', 'at': '0, 1, -42', 'emit': 1, 'flags': ['distant']}"},
        {"{'ball': '.3', 'at': '0, 1, -42'}", NULL, ":2:1:", "more than 40 m"},
        {"{'ball': '.3', 'at': '0, 1, -82', 'flags': ['distant']}", NULL, ":2:1:", "more than 80 m"},
        {"{'box': '.5, .5, .5', 'at': '-1, 0, 1'}", NULL, ":3:1:", "loose1 cannot be seen"},
        {"{'panel': '1, 1', 'turn': 180, 'is': 'detail'}", NULL, ":2:1:", "detail cannot be seen"},
        {"{'box': '.5, .5, .5', 'at': '-2, 0, -2.4'}", NULL, ":2:1:", "blocks the figure_place"},
        {"{'is': 'loose1'}", NULL, ":3:1:", "loose1 is already bound, on line 2"},
        {"{}", "{}", ":1:1:", "no part is the slot loose1"},
        {"{}", "{'is': 'loose1'}", ":1:1:", "no part is the wall_place"},
        {"{}", "{'is': 'loose1', 'at': '0, .5, 0'}", ":3:1:", "not on a surface"},
        {"{'is': 'loose1'}", "{'is': 'wall_place', 'at': '-2, 1.6, 0'}",
         ":3:1:", "not wholly on a bare wall"},
        {"{'is': 'loose1'}", "{'on': 'north', 'is': 'wall_place', 'at': '-2, 1.6, 0', 'ball': '.15'}"},
        {"{'is': 'loose1'}", "{'on': 'south', 'is': 'wall_place', 'at': '-1.5, 1.6, 0', 'box': '3, .1, .1'}",
         ":3:1:", "blocks the south doorway"},
        {"{'ball': '1 / 0'}", NULL, ":2:10:", "division by 0"},
        {"{'repeat': 'i = 4000, k = 4000'}", NULL, ":2:1:", "too much geometry"},
        {"{'repeat': 30, 'ball': '.5', 'sides': 96, 'at': '0, 3, 0'}", NULL,
         ":1:1:", "triangles, where a room holds"},
        {"{'repeat': 49, 'light': '#ffffff, 1'}", NULL, ":2:1:", "at most 48 lights"},
        /* The doorway is within its bounds, but clear of the thing itself. */
        {"{'panel': '2, .5', 'at': '-1.1, 1.4, 2.1', 'turn': 45}, {'box': '1, .05, 1', 'at': '0, 0, 2.5'}"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Content *content = content_with_cell(cases[i].part, cases[i].bindings);
        Faults faults = {0};
        scene_audit(content, (const char *[]){"scenes/cell.json"}, 1, &faults);
        if (cases[i].cause) {
            assert_fault(&faults, cases[i].position, cases[i].cause);
        } else if (faults.count > 0) {
            fail_msg("%s", faults.items[0]);
        }
        faults_free(&faults);
        content_free(content);
    }
}

TEST(plain_scenes_suit_every_layout_and_seed)
{
    const Content *content = content_shipped();
    for (Category category = 0; category < CATEGORY_COUNT; category++) {
        for (int variant = 0; variant < 64; variant++) {
            const RoomPlan plan = {.scene = plain_scene_of(content, category),
                                   .doors = variant & ALL_SIDES,
                                   .is_long = (variant & 16) != 0,
                                   .seed = (uint64_t)variant};
            Faults faults = {0};
            if (sides_has(plan.doors, SOUTH)) {
                scene_audit_plan(content, plan, &faults);
            }
            if (faults.count > 0) {
                fail_msg("variant %d: %s", variant, faults.items[0]);
            }
        }
    }
}

TEST(a_use_on_a_form_rebinds_the_material_that_it_inherits)
{
    static const char *const boxes[] = {"'material': 'wood', 'use': 'wood = @brick, wood = #ff0000'",
                                        "'use': 'wood = @brick, wood = #ff0000'", "'use': 'iron = #ff0000'",
                                        "'note': ''"};
    vec3s sums[COUNT_OF(boxes)] = {0};
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        char *part =
            memory_printf("{'material': 'wood', 'parts': [{'box': '.3, .3, .3', 'emit': 1, %s}]}", boxes[i]);
        Content *content = content_with_cell(part, NULL);
        RoomModel *model = build(content, plan_for(content, "cell", sides_only(SOUTH)));
        for (int at = 0; at < model->mesh.vertices.count; at++) {
            const Vertex *vertex = &model->mesh.vertices.items[at];
            if (glms_vec3_norm(vertex->position) < 0.5F) {
                sums[i] = glms_vec3_add(sums[i], xyz(vertex->colour.r, vertex->colour.g, vertex->colour.b));
            }
        }
        room_model_free(model);
        content_free(content);
        free(part);
    }
    assert_true(glms_vec3_eqv(sums[1], sums[0]));
    assert_true(glms_vec3_eqv(sums[2], sums[3]));
    assert_true(sums[1].g < sums[3].g);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_is_dressed_only_while_the_game_puts_nothing_in_it),
        cmocka_unit_test(light_falls_off_as_documented_and_is_stopped_only_by_what_casts_shadows),
        cmocka_unit_test(the_moon_comes_in_by_windows_and_by_no_door_or_seam),
        cmocka_unit_test(a_build_repeats_itself_varies_by_seed_and_can_be_cancelled),
        cmocka_unit_test(doors_swing_out_and_drawers_carry_their_contents_into_the_room),
        cmocka_unit_test(the_audit_names_each_fault_at_its_part),
        cmocka_unit_test(plain_scenes_suit_every_layout_and_seed),
        cmocka_unit_test(a_use_on_a_form_rebinds_the_material_that_it_inherits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
