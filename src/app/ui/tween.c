#include "ui/ui_state.h"

#include "meanderley/rng.h"

float ease_out(float progress)
{
    const float left = 1 - CLAMP(progress, 0, 1);
    return 1 - left * left * left;
}

float ease_in_out(float progress)
{
    const float share = CLAMP(progress, 0, 1);
    return share * share * (3 - 2 * share);
}

float ui_advance(Ui *ui, float *progress, float seconds)
{
    if (*progress < 1) {
        *progress = ui->instant || seconds <= 0 ? 1 : MIN(*progress + ui->seconds / seconds, 1);
        ui->animating = true;
    }
    return *progress;
}

static Tween *tween_find(const UiState *state, uint64_t id)
{
    for (int i = 0; i < state->tweens.count; i++) {
        if (state->tweens.items[i].id == id) {
            return &state->tweens.items[i];
        }
    }
    return NULL;
}

Tween *tween_get(Ui *ui, uint64_t id, float first)
{
    UiState *state = ui->state;
    Tween *tween = tween_find(state, id);
    if (!tween) {
        LIST_PUSH(state->tweens, (Tween){.id = id, .from = first, .to = first, .progress = 1});
        tween = &state->tweens.items[state->tweens.count - 1];
    }
    tween->used = true;
    return tween;
}

static float tween_value(const Tween *tween)
{
    return tween->progress < 1 ? tween->from + (tween->to - tween->from) * ease_out(tween->progress)
                               : tween->to;
}

static float tween_run(Ui *ui, Tween *tween, float target, float seconds)
{
    if (tween->to != target) {
        tween->from = tween_value(tween);
        tween->to = target;
        tween->progress = 0;
    }
    ui_advance(ui, &tween->progress, seconds);
    return tween_value(tween);
}

float ui_tween_from(Ui *ui, const char *id, float first, float target, float seconds)
{
    return tween_run(ui, tween_get(ui, hash_mix(hash_text(id), 0), first), target, seconds);
}

float ui_tween(Ui *ui, const char *id, float target, float seconds)
{
    return ui_tween_from(ui, id, target, target, seconds);
}

float tween_switch(Ui *ui, uint64_t id, bool on, float seconds)
{
    const Tween *known = tween_find(ui->state, id);
    if (!on && (!known || tween_value(known) == 0)) {
        return 0;
    }
    return tween_run(ui, tween_get(ui, id, 0), on, seconds);
}

void tweens_sweep(UiState *state)
{
    int kept = 0;
    for (int i = 0; i < state->tweens.count; i++) {
        if (state->tweens.items[i].used) {
            state->tweens.items[kept] = state->tweens.items[i];
            state->tweens.items[kept++].used = false;
        }
    }
    state->tweens.count = kept;
}
