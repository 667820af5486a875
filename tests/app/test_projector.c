/* Every way of drawing a room shows the same room, and each comes to rest. */
#include "app/driver.h"

#include "screens/app_state.h"
#include "screens/explore/explore.h"

#include <stdlib.h>

static double mean_difference(const Image *first, const Image *second)
{
    double sum = 0;
    for (int pixel = 0; pixel < first->width * first->height; pixel++) {
        sum += abs(first->pixels[pixel].green - second->pixels[pixel].green);
    }
    return sum / (first->width * first->height);
}

/* A cube map with a face upside down, or a slice out of place, would differ by far more than its softness. */
TEST(turning_and_resting_show_the_same_room_and_then_the_loop_sleeps)
{
    App *app = driver_open((DriverSpec){.room = "library", .width = 640, .height = 360, .draws = true});
    Image previous = {0};
    driver_send_motion(app, (Point){200, 360});
    for (int view = 0; view < 3; view++) {
        driver_send_button(app, SDL_BUTTON_LEFT, true);
        driver_send_motion(app, (Point){1200, view == 2 ? 690 : 360});
        Image turning = app_capture(app);
        driver_send_button(app, SDL_BUTTON_LEFT, false);
        driver_move(app, (Point){-1, -1});
        Image resting = app_capture(app);
        assert_true(mean_difference(&turning, &resting) < 6);
        assert_true(!previous.pixels || mean_difference(&previous, &resting) > 12);
        image_free(&turning);
        image_free(&previous);
        previous = resting;
        driver_move(app, (Point){200, 360});
    }
    image_free(&previous);
    const int frames = app->frames_drawn;
    driver_wait(app, 0.5F);
    assert_int_equal(app->frames_drawn, frames);
    driver_close(app);
}

static bool stirs_for(App *app, float seconds)
{
    Image before = app_capture(app);
    driver_wait(app, seconds);
    Image after = app_capture(app);
    const bool changed = mean_difference(&before, &after) > 0;
    image_free(&before);
    image_free(&after);
    return changed;
}

TEST(fire_and_water_move_and_settle_within_five_seconds)
{
    static const char *const rooms[] = {"library", "fountain_court"};
    for (int index = 0; index < COUNT_OF(rooms); index++) {
        App *app =
            driver_open((DriverSpec){.room = rooms[index], .width = 640, .height = 360, .draws = true});
        driver_command(app, INPUT_LOOK_DOWN);
        assert_true(stirs_for(app, 0.25F));
        driver_wait(app, 4.5F);
        const int frames = app->frames_drawn;
        assert_false(stirs_for(app, 1));
        assert_int_equal(app->frames_drawn, frames);
        driver_close(app);
    }
}

TEST(the_path_for_a_gpu_draws_the_same_picture)
{
    App *app = driver_open((DriverSpec){.screen = "explore", .width = 640, .height = 360, .draws = true});
    Image sliced = app_capture(app);
    app->window.software = false;
    app_switch(app, "explore", NULL);
    driver_settle(app);
    Image whole = app_capture(app);
    assert_true(mean_difference(&sliced, &whole) < 0.5);
    image_free(&sliced);
    image_free(&whole);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_and_resting_show_the_same_room_and_then_the_loop_sleeps),
        cmocka_unit_test(fire_and_water_move_and_settle_within_five_seconds),
        cmocka_unit_test(the_path_for_a_gpu_draws_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
