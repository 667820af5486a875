#include "gfx/ink.h"

#define LIFT 0.005F   /* the share of the way to the eye that a line is moved, to clear its own surface */
#define THINNEST 0.8F /* pixels from the middle to the side; any thinner and a line breaks up */
#define SHORTEST 2.2F /* in the pen's units */
#define HASTY_SHORTEST 10.0F

typedef struct Nib {
    float width, opacity;
} Nib;

typedef struct Pen {
    Nib silhouette, crease;
} Pen;

static const Pen drawing_pen = {{1, 0.88F}, {0.85F, 0.5F}};
static const Pen outlining_pen = {{1.35F, 1}, {0.8F, 0.3F}};

static bool faces(const int8_t normal[3], vec3s to_eye)
{
    return normal[0] * to_eye.x + normal[1] * to_eye.y + normal[2] * to_eye.z > 0;
}

/* NULL if the edge is not inked from there. */
static const Nib *nib_for(const Pen *pen, const InkEdge *edge, vec3s eye)
{
    vec3s to_eye = glms_vec3_sub(eye, edge->from);
    bool first_faces = faces(edge->normals[0], to_eye);
    bool second_faces = faces(edge->normals[1], to_eye);
    if (first_faces != second_faces) {
        return &pen->silhouette;
    }
    return first_faces && edge->crease ? &pen->crease : NULL;
}

/* Near lines are bolder, and the hand's pressure wanders from place to place. */
static float pressure_at(vec3s point, float depth)
{
    float phase = fabsf(point.x * 37.3F + point.y * 51.7F + point.z * 43.1F);
    return glm_clamp(0.85F + 2 / depth, 1, 1.9F) * (0.85F + 0.3F * (phase - (float)(int)phase));
}

static void add_line(Sprites *sprites, const View *view, const InkEdge *edge, Nib nib)
{
    vec3s points[2] = {edge->from, edge->to};
    vec4s ends[2];
    for (int end = 0; end < 2; end++) {
        ends[end] = view_project(view, glms_vec3_lerp(points[end], view->eye, LIFT));
    }
    if (!line_cut_at_near(&ends[0], &ends[1])) {
        return;
    }
    vec4s flat[2] = {glms_vec4_scale(ends[0], 1 / ends[0].w), glms_vec4_scale(ends[1], 1 / ends[1].w)};
    vec2s half_size = {{(float)view->width / 2, (float)view->height / 2}};
    vec2s run = {{(flat[1].x - flat[0].x) * half_size.x, (flat[1].y - flat[0].y) * half_size.y}};
    float length = glms_vec2_norm(run);
    if (length < (view->hasty ? HASTY_SHORTEST : SHORTEST) * view->pen) {
        return;
    }
    if (view->hasty) {
        /* As much ink as the quad would hold, for half of its cost. */
        float opacity =
            fminf(1, nib.opacity * nib.width * view->pen * pressure_at(points[0], ends[0].w) * 1.2F);
        SpriteVertex *vertices = sprites_add_hairline(sprites);
        for (int end = 0; end < 2; end++) {
            vertices[end] = (SpriteVertex){{flat[end].x, flat[end].y, flat[end].z, 1}, {{0, opacity}}};
        }
        return;
    }
    vec2s aside = {{-run.y / (length * half_size.x), run.x / (length * half_size.y)}};
    SpriteVertex *vertices = sprites_add_quad(sprites);
    for (int end = 0; end < 2; end++) {
        float wanted = nib.width * view->pen * pressure_at(points[end], ends[end].w);
        float width = MAX(wanted, THINNEST);
        float opacity = nib.opacity * wanted / width;
        vec4s at = flat[end];
        vec2s reach = glms_vec2_scale(aside, width);
        vertices[end] = (SpriteVertex){{at.x - reach.x, at.y - reach.y, at.z, 1}, {{-1, opacity}}};
        vertices[3 - end] = (SpriteVertex){{at.x + reach.x, at.y + reach.y, at.z, 1}, {{1, opacity}}};
    }
}

/* `only` is NULL for every edge. */
static void add_edges(Sprites *sprites, const View *view, const Model *model, const Pen *pen,
                      const Owner *only)
{
    Frustum frustum = view_frustum(view);
    for (int index = 0; index < model->edge_clusters.count; index++) {
        const Cluster *cluster = &model->edge_clusters.items[index];
        if (!frustum_touches(&frustum, cluster->centre, cluster->radius)) {
            continue;
        }
        const InkEdge *edges = &model->mesh->edges.items[cluster->first];
        for (const InkEdge *edge = edges; edge < edges + cluster->count; edge++) {
            const Nib *nib = nib_for(pen, edge, view->eye);
            if (nib && (!only || owner_equal(edge->owner, *only))) {
                add_line(sprites, view, edge, *nib);
            }
        }
    }
}

void ink_add_lines(Sprites *sprites, const View *view, const Figure *figure)
{
    add_edges(sprites, view, figure->model, &drawing_pen, NULL);
}

void ink_add_outline(Sprites *sprites, const View *view, const Figure *figure, Owner owner)
{
    if (!figure->owned || owner_equal(figure->owner, owner)) {
        add_edges(sprites, view, figure->model, &outlining_pen, figure->owned ? NULL : &owner);
    }
}
