#include "gfx/diorama.h"

#include "meanderley/rng.h"

#include <stdlib.h>

#define GLINT_REACH 0.25F /* metres beyond its figure */

void diorama_clear(Diorama *diorama)
{
    diorama->figures.count = 0;
    diorama->portals.count = 0;
}

void diorama_free(Diorama *diorama)
{
    free(diorama->figures.items);
    free(diorama->portals.items);
    *diorama = (Diorama){0};
}

void diorama_copy(Diorama *copy, const Diorama *diorama)
{
    diorama_clear(copy);
    for (int index = 0; index < diorama->figures.count; index++) {
        LIST_PUSH(copy->figures, diorama->figures.items[index]);
    }
    for (int index = 0; index < diorama->portals.count; index++) {
        LIST_PUSH(copy->portals, diorama->portals.items[index]);
    }
    copy->textures = diorama->textures;
    copy->recipes = diorama->recipes;
}

static uint64_t mix_real(uint64_t hash, float value)
{
    return hash_mix(hash, (uint64_t)lrintf(value * 65536));
}

void diorama_add(Diorama *diorama, Figure figure)
{
    const Mesh *mesh = figure.model->mesh;
    Bounds bounds = mesh->bounds;
    if (bounds_is_empty(bounds)) {
        return;
    }
    for (int index = 0; index < mesh->glows.count; index++) {
        const Glow *glow = &mesh->glows.items[index];
        bounds = bounds_union(bounds, bounds_grown((Bounds){glow->position, glow->position}, glow->radius));
    }
    figure.bounds = bounds_grown(bounds_moved(bounds, figure.transform), figure.glints ? GLINT_REACH : 0);

    figure.key =
        mix_real(hash_mix(figure.model->identity, figure.glints + 2U * figure.blurred), figure.brightening);
    figure.key = mix_real(hash_mix(figure.key, figure.picture), figure.clearness);
    for (int cell = 0; cell < 16; cell++) {
        figure.key = mix_real(figure.key, figure.transform.raw[cell / 4][cell % 4]);
    }
    LIST_PUSH(diorama->figures, figure);
}

int diorama_add_portal(Diorama *diorama, Portal portal)
{
    LIST_PUSH(diorama->portals, portal);
    return diorama->portals.count - 1;
}

Area diorama_portal_area(const Diorama *diorama, int portal, const View *view)
{
    Area area = view->area;
    for (; portal != NO_PORTAL; portal = diorama->portals.items[portal].outer) {
        area = area_overlap(area, view_area_of(view, diorama->portals.items[portal].opening));
    }
    return area;
}

static bool has_figure(const Diorama *diorama, uint64_t key)
{
    for (int index = 0; index < diorama->figures.count; index++) {
        if (diorama->figures.items[index].key == key) {
            return true;
        }
    }
    return false;
}

static Area area_missing_from(const Diorama *diorama, const Diorama *other, const View *view)
{
    Area area = {0};
    for (int index = 0; index < diorama->figures.count; index++) {
        const Figure *figure = &diorama->figures.items[index];
        if (!has_figure(other, figure->key)) {
            area = area_union(area, area_overlap(view_area_of(view, figure->bounds),
                                                 diorama_portal_area(diorama, figure->portal, view)));
        }
    }
    return area;
}

Area diorama_difference(const Diorama *first, const Diorama *second, const View *view)
{
    return area_union(area_missing_from(first, second, view), area_missing_from(second, first, view));
}

bool diorama_flows(const Diorama *diorama, Ref texture)
{
    return texture != NO_REF && diorama->recipes &&
           (diorama->recipes[texture].flow[0] != 0 || diorama->recipes[texture].flow[1] != 0);
}

static Bounds bounds_of_flame(Flame flame)
{
    const vec3s reach = {{flame.width / 2, 0, flame.width / 2}};
    Bounds bounds = {glms_vec3_sub(flame.foot, reach), glms_vec3_add(flame.foot, reach)};
    bounds.high.y += flame.height;
    return bounds;
}

/* Each area costs a pass over the whole room, so neighbours are joined. Returns the new count. */
static int add_area(Area *areas, int count, int most, Area area)
{
    enum { NEAR = 48, TOO_SMALL_TO_SEE = 7 };
    if (area.top - area.bottom < TOO_SMALL_TO_SEE || area_is_empty(area)) {
        return count;
    }
    const Area near = {area.left - NEAR, area.bottom - NEAR, area.right + NEAR, area.top + NEAR};
    for (int index = 0; index < count; index++) {
        if (!area_is_empty(area_overlap(areas[index], near))) {
            areas[index] = area_union(areas[index], area);
            return count;
        }
    }
    if (count < most) {
        areas[count++] = area;
    }
    return count;
}

int diorama_lively_areas(const Diorama *diorama, const View *view, Area *areas, int most)
{
    int count = 0;
    for (const Figure *figure = diorama->figures.items;
         figure < diorama->figures.items + diorama->figures.count; figure++) {
        const Mesh *mesh = figure->model->mesh;
        View within = view_within(view, figure->transform);
        within.area = diorama_portal_area(diorama, figure->portal, view);
        for (int index = 0; index < figure->model->batches.count; index++) {
            if (diorama_flows(diorama, figure->model->batches.items[index].batch.texture)) {
                count = add_area(areas, count, most,
                                 view_area_of(&within, figure->model->batches.items[index].bounds));
            }
        }
        for (int index = 0; index < mesh->flames.count; index++) {
            count = add_area(areas, count, most,
                             view_area_of(&within, bounds_of_flame(mesh->flames.items[index])));
        }
    }
    return count;
}
