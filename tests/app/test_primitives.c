/* Shapes have the measures that geometry gives them, and the tree finds what trying every triangle finds. */
#include "support/testing.h"

#include "geometry/builder.h"
#include "geometry/primitives.h"
#include "geometry/vectors.h"

typedef struct Measures {
    float volume; /* negative if the shape is inside out */
    float area;
    int creases;
} Measures;

static Sketch empty_sketch(void)
{
    return (Sketch){.interior = bounds_empty()};
}

/* Releases the sketch. */
static Measures measure(Sketch *sketch, const Pen *pen)
{
    Measures measures = {0};
    for (int i = 0; i < sketch->triangles.count; i++) {
        vec3s corners[3];
        for (int corner = 0; corner < 3; corner++) {
            corners[corner] = sketch->vertices.items[sketch->triangles.items[i].corners[corner]].position;
        }
        const vec3s normal =
            glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[2], corners[0]));
        measures.volume += glms_vec3_dot(corners[0], normal) / 6;
        measures.area += glms_vec3_norm(normal) / 2;
    }
    sketch_ink(sketch, pen, 0);
    for (int i = 0; i < sketch->model.mesh.edges.count; i++) {
        measures.creases += sketch->model.mesh.edges.items[i].crease;
    }
    sketch_free(sketch);
    *sketch = empty_sketch();
    return measures;
}

static void assert_solid(Sketch *sketch, const Pen *pen, float volume, int creases)
{
    const Measures measures = measure(sketch, pen);
    assert_float_equal(measures.volume / volume, 1, 0.02);
    assert_int_equal(measures.creases, creases);
}

TEST(solids_are_closed_and_face_outwards_even_in_a_mirror)
{
    static const vec2s cone[] = {{{0, 0}}, {{1, 0}}, {{0, 3}}};
    static const vec2s ring[] = {{{0, 0}}, {{0.5F, 0}}, {{0.5F, 1}}, {{0, 1}}, {{0, 0}}};
    /* Eleven unit squares, with three corners on each of several diagonals. */
    static const vec2s stairs[] = {{{-2, 0}}, {{1, 0}}, {{1, 1}},  {{2, 1}},  {{2, 3}},
                                   {{0, 3}},  {{0, 4}}, {{-1, 4}}, {{-1, 2}}, {{-2, 2}}};
    for (int hand = -1; hand <= 1; hand += 2) {
        Sketch sketch = empty_sketch();
        Pen pen = lineage_start(0).pen;
        pen.frame = glms_scale(glms_rotate_y(glms_translate_make(xyz(1, 2, 3)), 1), xyz((float)hand, 1, 1));
        primitive_box(&sketch, &pen, xyz(1, 2, 3), 0);
        assert_solid(&sketch, &pen, 6, 12);
        primitive_ball(&sketch, &pen, xyz(1, 2, 3), (Spin){64, 360});
        assert_solid(&sketch, &pen, 8 * GLM_PIf, 0);
        primitive_lathe(&sketch, &pen, (Profile){cone, 3}, (Spin){48, 360});
        assert_solid(&sketch, &pen, GLM_PIf, 48);
        primitive_rounded_box(&sketch, &pen, xyz(1, 1, 1), 0.1F, 0);
        assert_solid(&sketch, &pen, 0.512F + 0.384F + 0.024F * GLM_PIf + 0.004F * GLM_PIf / 3, 0);
        assert_true(primitive_extrusion(&sketch, &pen, (Profile){stairs, 10}, 2));
        assert_solid(&sketch, &pen, 22, 30);
        primitive_mitred_moulding(&sketch, &pen, (Profile){ring, 5}, (vec2s){{1, 2}}, 0);
        assert_solid(&sketch, &pen, 2 * 3 - 1 * 2, 24);
    }
}

TEST(sheets_have_their_areas)
{
    Sketch sketch = empty_sketch();
    const Pen pen = lineage_start(0).pen;
    primitive_bezier_tube(&sketch, &pen, (vec3s[]){xyz(0, 0, 0), xyz(3, 0, 4)}, 2, (vec2s){{0.1F, 0.1F}}, 48);
    assert_float_equal(measure(&sketch, &pen).area, GLM_PIf, 0.01);
    primitive_frame(&sketch, &pen, (Profile){(vec2s[]){{{0, 0}}, {{0.5F, 0}}}, 2}, (vec2s){{3, 2}},
                    BOX_BOTTOM);
    assert_float_equal(measure(&sketch, &pen).area, 3 * 2 - 2 * 1.5, 1e-4);

    LIST_PUSH(sketch.cuts, (Cut){xyz(0, 0, 0), xyz(0, 0, 1), 1, 2});
    LIST_PUSH(sketch.cuts, (Cut){xyz(0.5F, 1, 0), xyz(0, 0, 1), 1, 1.5F});
    LIST_PUSH(sketch.cuts, (Cut){xyz(-2, 0, 0), xyz(1, 0, 0), 1, 1});
    primitive_wall(&sketch, &pen, (vec2s){{6, 3}});
    assert_float_equal(measure(&sketch, &pen).area, 18 - (2 + 1.5 - 0.5), 1e-4);
}

static vec3s random_point(Rng *rng, float reach)
{
    vec3s point;
    for (int axis = 0; axis < 3; axis++) {
        point.raw[axis] = rng_real(rng, -reach, reach);
    }
    return point;
}

static float nearest_of_all(BvhTriangle *triangles, int count, Ray ray, bool casters_only)
{
    float nearest = ray.reach;
    for (int i = 0; i < count; i++) {
        vec3s *corners = triangles[i].corners;
        float distance;
        if ((triangles[i].casts_shadow || !casters_only) &&
            glm_ray_triangle(ray.origin.raw, ray.direction.raw, corners[0].raw, corners[1].raw,
                             corners[2].raw, &distance)) {
            nearest = fminf(nearest, distance);
        }
    }
    return nearest;
}

TEST(the_tree_agrees_with_trying_every_triangle)
{
    static const int counts[] = {0, 1, 4, 5, 17, 600};
    static BvhTriangle triangles[600];
    Rng rng = {7};
    int hits = 0;
    for (const int *count = counts; count < counts + COUNT_OF(counts); count++) {
        for (int i = 0; i < *count; i++) {
            const vec3s middle = random_point(&rng, 3);
            triangles[i] = (BvhTriangle){.id = i, .casts_shadow = i % 3 != 0};
            for (int corner = 0; corner < 3; corner++) {
                /* A heap of twins, which no plane can part, comes last. */
                triangles[i].corners[corner] =
                    i > 550 ? triangles[550].corners[corner] : glms_vec3_add(middle, random_point(&rng, 1));
            }
        }
        Bvh bvh = bvh_build(triangles, *count);
        for (int round = 0; round < 600; round++) {
            Ray ray = {random_point(&rng, 3), .reach = 4};
            ray.direction = round % 4 ? glms_vec3_normalize(random_point(&rng, 1)) : xyz(0, -1, 0);
            const float nearest_caster = nearest_of_all(triangles, *count, ray, true);
            assert_float_equal(bvh_nearest(&bvh, ray).distance, nearest_of_all(triangles, *count, ray, false),
                               1e-3);
            assert_float_equal(bvh_nearest_caster(&bvh, ray).distance, nearest_caster, 1e-3);
            assert_int_equal(bvh_is_shadowed(&bvh, ray), nearest_caster < ray.reach);
            hits += nearest_caster < ray.reach;
        }
        bvh_free(&bvh);
    }
    assert_true(hits > 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_are_closed_and_face_outwards_even_in_a_mirror),
        cmocka_unit_test(sheets_have_their_areas),
        cmocka_unit_test(the_tree_agrees_with_trying_every_triangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
