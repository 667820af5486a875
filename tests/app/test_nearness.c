/* Rooms and textures are made as finely as their nearness asks, and the cheaper kinds look like the fine. */
#include "app/driver.h"

#include "gfx/mipmaps.h"
#include "gfx/projector.h"
#include "meanderley/room.h"
#include "scene/room_store.h"
#include "scene/texture_store.h"

#include <stdlib.h>

static RoomModel *build(const Content *content, RoomPlan plan, Finish finish)
{
    Faults faults = {0};
    plan.finish = finish;
    RoomModel *model = room_model_build(content, plan, (BuildHooks){0}, &faults);
    assert_non_null(model);
    return model;
}

TEST(a_rough_room_has_the_same_things_in_the_same_places_with_fewer_triangles)
{
    const Content *content = content_shipped();
    for (int room = 0; room < content_count(content, KIND_ROOM); room += 3) {
        RoomPlan plan = room_plan_of(content, (Ref)room);
        plan.unlit = true;
        RoomModel *fine = build(content, plan, FINISH_FINE);
        RoomModel *rough = build(content, plan, FINISH_ROUGH);
        assert_true(rough->mesh.indices.count < fine->mesh.indices.count);
        assert_int_equal(rough->pieces.count, fine->pieces.count);
        assert_int_equal(rough->spots.count, fine->spots.count);
        assert_int_equal(rough->details.count, fine->details.count);
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            assert_true(glms_vec3_distance(rough->anchors[slot].position, fine->anchors[slot].position) <
                        0.03F);
        }
        for (int detail = 0; detail < fine->details.count; detail++) {
            assert_true(glms_vec3_distance(bounds_centre(rough->details.items[detail].bounds),
                                           bounds_centre(fine->details.items[detail].bounds)) < 0.03F);
        }
        room_model_free(fine);
        room_model_free(rough);
    }
}

/* Asks as a screen does, lets the jobs that this starts run to their end, and gives what was ready before. */
static const StoredRoom *ask(App *app, RoomStore *store, Nearness nearness)
{
    const Ref room = content_find(app->content, KIND_ROOM, "corridor");
    const StoredRoom *stored = room_store_want(store, room, room_plan_of(app->content, room), nearness);
    room_store_sweep(store);
    jobs_wait_all(app->jobs);
    return stored;
}

TEST(a_room_comes_roughly_first_and_finely_only_when_it_is_near)
{
    App *app = driver_open((DriverSpec){0});
    RoomStore *store = room_store_new(app->content, app->jobs);
    assert_null(ask(app, store, NEARNESS_FAR));
    assert_int_equal(ask(app, store, NEARNESS_FAR)->model->plan.finish, FINISH_DISTANT);
    /* That one cannot be clicked, so nobody may stand in it. */
    assert_null(ask(app, store, NEARNESS_HERE));
    assert_int_equal(ask(app, store, NEARNESS_ON_OFFER)->model->plan.finish, FINISH_ROUGH);
    assert_int_equal(ask(app, store, NEARNESS_NEXT_DOOR)->model->plan.finish, FINISH_ROUGH);
    assert_int_equal(ask(app, store, NEARNESS_NEXT_DOOR)->model->plan.finish, FINISH_FINE);
    assert_int_equal(ask(app, store, NEARNESS_HERE)->model->plan.finish, FINISH_FINE);
    assert_non_null(ask(app, store, NEARNESS_FAR));
    room_store_free(store);
    driver_close(app);
}

static int percent_drawn(Projector *projector, Subject subject, const Target *target)
{
    target_bind(target);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    projector_set(projector, subject);
    projector_draw(projector, target);
    Image image = target_read(target);
    int dark = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        dark += image.pixels[i].red + image.pixels[i].green + image.pixels[i].blue == 0;
    }
    const int percent = 100 - 100 * dark / (image.width * image.height);
    image_free(&image);
    return percent;
}

/* A turn leaves the last picture up while the cube is filled, but the cube goes when the eye jumps. */
TEST(no_frame_has_gaps_when_the_eye_jumps_or_the_window_changes_during_a_turn)
{
    App *app = driver_open((DriverSpec){0});
    Projector *projector = projector_new(true);
    const Diorama night = {0};
    Subject subject = {&night, {.field = CAMERA_FIELD}, .turning = true};
    for (int size = 1; size <= 2; size++) {
        Target target = target_new(64 * size, 36 * size, TARGET_FLAT, 0);
        for (int frame = 0; frame < 30; frame++) {
            subject.camera.yaw += 0.02F;
            subject.camera.eye.x += frame % 10 == 9 ? 1.0F : 0.0F;
            subject.turning = frame != 19;
            assert_int_equal(percent_drawn(projector, subject, &target), 100);
        }
        target_free(&target);
    }
    projector_free(projector);
    driver_close(app);
}

enum { CROWD = 24 };

/* More wide textures than the budget holds, and the prop "sampler", which shows them all. */
static Content *content_with_crowd(void)
{
    ModFile files[CROWD + 1];
    char *parts = memory_printf("{}");
    for (int i = 0; i < CROWD; i++) {
        files[i] = (ModFile){memory_printf("textures/wide_%d.json", i),
                             memory_printf("{\"id\": \"wide_%d\", \"size\": [800, 800], \"metres\": [1, 1], "
                                           "\"layers\": [{\"colours\": [\"#406080\"]}]}",
                                           i)};
        char *more = memory_printf(
            "%s, {\"ball\": \".1\", \"material\": \"wall\", \"use\": \"wall = @wide_%d\"}", parts, i);
        free(parts);
        parts = more;
    }
    files[CROWD] = (ModFile){memory_printf("props/sampler.json"),
                             memory_printf("{\"id\": \"sampler\", \"parts\": [%s]}", parts)};
    Content *content = content_with_mod(files, COUNT_OF(files));
    for (int i = 0; i < COUNT_OF(files); i++) {
        free((char *)files[i].place);
        free((char *)files[i].text);
    }
    free(parts);
    return content;
}

TEST(textures_over_the_budget_are_halved_and_painted_again_when_they_come_near)
{
    Content *content = content_with_crowd();
    App *app = driver_open((DriverSpec){.content = content});
    TextureStore *store = texture_store_new(content, app->jobs);
    const Ref first = content_find(content, KIND_TEXTURE, "wide_0");
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < CROWD; i++) {
            const Ref ref = content_find(content, KIND_TEXTURE, ui_printf(&app->ui, "wide_%d", i));
            assert_int_equal(texture_store_want_halved(store, ref, 1, JOB_NORMAL),
                             round > 0 ? READY : NOT_READY);
        }
        texture_store_sweep(store);
        jobs_wait_all(app->jobs);
    }
    assert_int_equal(texture_store_table(store)[first].width, 400);
    assert_int_equal(texture_store_want_halved(store, first, 0, JOB_NORMAL), READY_BUT_BLURRED);
    jobs_wait_all(app->jobs);
    assert_int_equal(texture_store_want_halved(store, first, 0, JOB_NORMAL), READY);
    assert_int_equal(texture_store_table(store)[first].width, 800);
    texture_store_free(store);
    driver_close(app);
    content_free(content);
}

TEST(a_room_is_blurred_until_what_lies_in_it_is_sharp_too)
{
    Content *content = content_with_crowd();
    App *app = driver_open((DriverSpec){.content = content});
    RoomStore *store = room_store_new(content, app->jobs);
    const Ref sampler = content_find(content, KIND_PROP, "sampler");
    const Ref room = content_find(content, KIND_ROOM, "corridor");
    const RoomPlan plan = room_plan_of(content, room);
    for (int round = 0; round < 5; round++) {
        const StoredRoom *next_door = room_store_want(store, room, plan, NEARNESS_NEXT_DOOR);
        if (next_door) {
            room_store_want_prop(store, next_door, 0, sampler, 1);
        }
        room_store_sweep(store);
        jobs_wait_all(app->jobs);
    }
    room_store_want(store, room, plan, NEARNESS_HERE);
    for (int round = 0; round < 2; round++) {
        jobs_wait_all(app->jobs);
        const StoredRoom *here = room_store_want(store, room, plan, NEARNESS_HERE);
        assert_false(here->blurred);
        assert_non_null(room_store_want_prop(store, here, 0, sampler, 1));
        assert_int_equal(here->blurred, round == 0);
    }
    room_store_free(store);
    driver_close(app);
    content_free(content);
}

static Colour average_of(const Texture *texture)
{
    Image image = image_new(texture->width, texture->height);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    const Colour average = image_average(&image);
    image_free(&image);
    return average;
}

TEST(packing_and_halving_keep_any_colour)
{
    App *app = driver_open((DriverSpec){0});
    Rng rng = {hash_text("mipmaps")};
    for (int round = 0; round < 60; round++) {
        Colour colour = colour_from_hex((uint32_t)rng_between(&rng, 0, 0xffffff));
        colour.alpha = round % 4 == 0 ? 200 : UINT8_MAX;
        Image image = image_new(rng_between(&rng, 33, 130), rng_between(&rng, 33, 130));
        for (int i = 0; i < image.width * image.height; i++) {
            image.pixels[i] = colour;
        }
        Texture texture = mipmaps_texture(&image, round % 2);
        for (int halvings = 0; halvings < 3; halvings++, mipmaps_halve(&texture)) {
            const Colour kept = average_of(&texture);
            assert_true(abs(kept.red - colour.red) <= 2 && abs(kept.green - colour.green) <= 2);
            assert_true(abs(kept.blue - colour.blue) <= 2 && kept.alpha == colour.alpha);
        }
        texture_free(&texture);
        image_free(&image);
    }
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rough_room_has_the_same_things_in_the_same_places_with_fewer_triangles),
        cmocka_unit_test(a_room_comes_roughly_first_and_finely_only_when_it_is_near),
        cmocka_unit_test(textures_over_the_budget_are_halved_and_painted_again_when_they_come_near),
        cmocka_unit_test(no_frame_has_gaps_when_the_eye_jumps_or_the_window_changes_during_a_turn),
        cmocka_unit_test(a_room_is_blurred_until_what_lies_in_it_is_sharp_too),
        cmocka_unit_test(packing_and_halving_keep_any_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
