#include "geometry/effigy.h"

#include "geometry/builder.h"
#include "geometry/packing.h"
#include "geometry/vectors.h"

static vec3s light_at(const Sketch *sketch, const SketchVertex *vertex)
{
    const vec3s from_below = xyz(0.42F, 0.13F, 0.72F);
    const vec3s from_above = xyz(0.13F, 0.24F, 0.58F);
    const vec3s normal = vertex->sample.normal;
    vec3s light = glms_vec3_lerp(from_below, from_above, 0.5F + 0.5F * normal.y);
    light = glms_vec3_scale(light, 0.8F + 0.35F * normal.x);
    for (int i = 0; i < sketch->lights.count; i++) {
        const Light *lamp = &sketch->lights.items[i];
        light = vec3_along(light, lamp->colour,
                           light_strength(lamp, &vertex->sample, sketch_viewpoint(sketch, vertex->position)));
    }
    return light;
}

Mesh effigy_build(const Content *content, Ref prop, Sides sides, int amount, Faults *faults)
{
    Sketch sketch = {.model.plan.doors = sides, .interior = bounds_empty()};
    Builder builder = builder_start(content, &sketch, ROOM_HEIGHT, faults);
    const Lineage lineage = lineage_start((uint64_t)amount);
    builder_item(&builder, prop, amount, &lineage);
    builder_free(&builder);
    Mesh mesh = {0};
    if (!builder.failed) {
        for (int i = 0; i < sketch.vertices.count; i++) {
            SketchVertex *vertex = &sketch.vertices.items[i];
            vertex->colour = vertex->emits
                                 ? vertex->colour
                                 : glms_vec3_mul(vertex->colour, glms_vec3_sqrt(light_at(&sketch, vertex)));
        }
        for (int i = 0; i < sketch.triangles.count; i++) {
            sketch.triangles.items[i].texture = NO_REF;
        }
        mesh = sketch.model.mesh;
        sketch.model.mesh = (Mesh){0};
        pack_mesh(&mesh, &sketch, NULL, NULL, 0);
    }
    sketch_free(&sketch);
    return mesh;
}
