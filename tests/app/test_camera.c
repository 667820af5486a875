/* From the world to the screen, and back. */
#include "gfx/camera.h"
#include "meanderley/rng.h"
#include "support/testing.h"

TEST(a_place_on_a_points_ray_is_projected_to_that_point_unless_it_is_behind)
{
    const Rect picture = {40, 20, 800, 450};
    Rng rng = {1};
    for (int i = 0; i < 100; i++) {
        Camera camera = {.eye = {{1, 1.6F, -2}}, .field = CAMERA_FIELD};
        camera.yaw = rng_real(&rng, -3, 3);
        camera.pitch = rng_real(&rng, -1, 1);
        Point point;
        point.x = picture.x + rng_real(&rng, 0, picture.width);
        point.y = picture.y + rng_real(&rng, 0, picture.height);
        const vec3s way = glms_vec3_scale_as(camera_ray(camera, picture, point), 3);
        Point seen;
        assert_true(camera_project(camera, picture, glms_vec3_add(camera.eye, way), &seen));
        assert_float_equal(seen.x, point.x, 0.05F);
        assert_float_equal(seen.y, point.y, 0.05F);
        assert_false(camera_project(camera, picture, glms_vec3_sub(camera.eye, way), &seen));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_on_a_points_ray_is_projected_to_that_point_unless_it_is_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
