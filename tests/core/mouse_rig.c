#include "core/mouse_rig.h"

#include <stdlib.h>
#include <string.h>

bool mouse_rig_read(MouseRig *rig, const char *rows, const char *things)
{
    memset(rig, 0, sizeof *rig);
    char *json = memory_printf("{'id':'t','name':'T','par':1,'table':[%s],'things':[%.*s]}", rows,
                               (int)strlen(things) - 1, things);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    const bool sound = fields_read(&mouse_level_schema, &rig->level, source_from_text("t.json", json),
                                   &(Reader){&rig->faults, &rig->arena});
    free(json);
    return sound;
}

void mouse_rig_open(MouseRig *rig, const char *rows, const char *things)
{
    if (!mouse_rig_read(rig, rows, things)) {
        fail_msg("%s", rig->faults.items[0]);
    }
    mouse_rules.start(&rig->game, &rig->level, 0);
}

void mouse_rig_close(MouseRig *rig)
{
    faults_free(&rig->faults);
    arena_free(&rig->arena);
}

Refusal mouse_rig_try(MouseRig *rig, PuzzleMove move)
{
    const Refusal refusal = mouse_rules.check(&rig->game, &rig->level, move);
    rig->events.count = 0;
    if (refusal == REFUSAL_NONE) {
        mouse_rules.apply(&rig->game, &rig->level, move, &rig->events);
        assert_true(rig->events.count > 0);
    }
    return refusal;
}

void mouse_rig_do(MouseRig *rig, PuzzleMove move)
{
    assert_int_equal(mouse_rig_try(rig, move), REFUSAL_NONE);
}

void mouse_rig_walk(MouseRig *rig, int steps)
{
    rig->events.count = 0;
    for (int tick = 0; tick < steps * TICKS_PER_SECOND / 2; tick++) {
        mouse_rules.tick(&rig->game, &rig->level, &rig->events);
    }
}
