#include "scene/item_rise.h"

enum { STEPS = 6 };

#define STEP 0.1F
#define DEEPEST_RIM 0.45F /* anything deeper is a cupboard, which is looked into from in front */
#define ITEM_HEIGHT 0.14F

static bool is_in_sight(const RoomModel *model, vec3s eye, vec3s point)
{
    vec3s way = glms_vec3_sub(point, eye);
    return room_model_trace(model, eye, glms_vec3_normalize(way)).distance >= glms_vec3_norm(way);
}

static int count_watchers(const RoomModel *model, vec3s foot, float rise)
{
    foot.y += rise + ITEM_HEIGHT / 2;
    int watchers = 0;
    for (int spot = 0; spot < model->spots.count; spot++) {
        watchers += is_in_sight(model, model->spots.items[spot].eye, foot);
    }
    return watchers;
}

float item_rise(const RoomModel *model, int slot)
{
    if (slot_kind(slot) == SLOT_LOOSE) {
        return 0;
    }
    const Anchor *anchor = &model->anchors[slot];
    vec3s foot = anchor_when_open(model, slot);
    float depth = anchor->bounds.high.y - anchor->position.y;
    bool sunken = slot_kind(slot) == SLOT_DRAWER || slot_kind(slot) == SLOT_CHEST;
    float least = sunken && depth < DEEPEST_RIM ? fmaxf(depth, 0) : 0;
    vec3s above_rim = {{foot.x, foot.y + least + 0.01F, foot.z}};
    float headroom = room_model_trace(model, above_rim, (vec3s){{0, 1, 0}}).distance - ITEM_HEIGHT;

    float best = least;
    int most = count_watchers(model, foot, least);
    for (int step = 1; step <= STEPS && (float)step * STEP <= headroom; step++) {
        float rise = least + (float)step * STEP;
        int watchers = count_watchers(model, foot, rise);
        best = watchers > most ? rise : best;
        most = MAX(most, watchers);
    }
    return best;
}
