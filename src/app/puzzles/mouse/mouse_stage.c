#include "puzzles/mouse/mouse_stage.h"

#include "geometry/vectors.h"
#include "gfx/projector.h"
#include "platform/report.h"
#include "scene/stored_room.h"
#include "scene/texture_store.h"

#include <stdlib.h>
#include <string.h>

static const char *const toy_props[TOY_COUNT] = {
    "mouse_cube",         "mouse_wedge",      "mouse_ghost_cube", "mouse_ghost_wedge", "mouse_body",
    "mouse_tail",         "mouse_paw",        "mouse_meowbot",    "mouse_meowbot_key", "mouse_meowbot_wheels",
    "mouse_fan_blades",   "mouse_draught",    "mouse_trap_bar",   "mouse_domino",      "mouse_mark_square",
    "mouse_mark_corners", "mouse_mark_cross", "mouse_mark_arrow", "mouse_shadow"};

/* A toy is lit once for each right-angled way up that it takes, so that its light does not turn with it. */
typedef struct LitToy {
    Toy toy;
    int amount;
    mat4s turn;
    Model model;
} LitToy;

struct MouseStage {
    const Content *content;
    Jobs *jobs;
    MouseLayout layout;
    LIST_OF(PropPlacing) placings;

    JobId job;
    bool begun;
    StoredRoom table; /* the job's, until it finishes */
    Faults faults;    /* likewise */

    TextureStore *textures;
    LIST_OF(LitToy *) toys;
    Diorama diorama;
    Projector *projector;
    bool showing;
};

MouseStage *mouse_stage_new(const Content *content, const MouseLayout *layout, Jobs *jobs, bool software)
{
    MouseStage *stage = memory_new(1, sizeof *stage);
    *stage = (MouseStage){content, jobs, *layout, .textures = texture_store_new(content, jobs),
                          .projector = projector_new(software)};
    stage->diorama.textures = texture_store_table(stage->textures);
    return stage;
}

static void forget_bake(MouseStage *stage)
{
    jobs_cancel(stage->jobs, stage->job);
    jobs_wait(stage->jobs, stage->job);
    stored_room_free(&stage->table);
    stage->placings.count = 0;
    stage->begun = stage->showing = false;
}

void mouse_stage_relay(MouseStage *stage, const MouseLayout *layout)
{
    if (memcmp(&layout->ground, &stage->layout.ground, sizeof layout->ground) != 0 ||
        memcmp(layout->fittings, stage->layout.fittings, sizeof layout->fittings) != 0) {
        forget_bake(stage);
        stage->layout = *layout;
    }
}

void mouse_stage_free(MouseStage *stage)
{
    forget_bake(stage);
    for (int i = 0; i < stage->toys.count; i++) {
        model_free(&stage->toys.items[i]->model);
        free(stage->toys.items[i]);
    }
    free(stage->toys.items);
    free(stage->placings.items);
    texture_store_free(stage->textures);
    diorama_free(&stage->diorama);
    projector_free(stage->projector);
    free(stage);
}

static void place(MouseStage *stage, const char *prop, int amount, vec3s at, MousePose pose)
{
    const mat4s frame = glms_translate(mouse_space_matrix(&stage->layout.ground), at);
    LIST_PUSH(stage->placings, (PropPlacing){content_find(stage->content, KIND_PROP, prop), amount,
                                             glms_mat4_mul(frame, mouse_pose_matrix(pose))});
}

static int height_at(const SnapGrid *ground, int x, int y)
{
    return snap_grid_at(ground, (SnapCell){(int8_t)x, (int8_t)y}).height;
}

/* How many cells, from this one anticlockwise round the table, have the edge on that side. */
static int rail_length(const SnapGrid *ground, SnapCell cell, Direction side)
{
    int length = 0;
    while (snap_grid_at(ground, cell).height != SNAP_FLOOR &&
           snap_grid_at(ground, snap_cell_beside(cell, side)).height == SNAP_FLOOR) {
        cell = snap_cell_beside(cell, direction_turned(side, -1));
        length++;
    }
    return length;
}

static void place_column(MouseStage *stage, SnapCell cell)
{
    const SnapGrid *ground = &stage->layout.ground;
    const SnapColumn column = snap_grid_at(ground, cell);
    const vec3s foot = mouse_space_cell(cell, 0);
    if (column.height == 0) {
        place(stage, "mouse_table_top", 0, foot, (MousePose){0});
    }
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        const int length = rail_length(ground, cell, side);
        if (length > 0 && rail_length(ground, snap_cell_beside(cell, direction_turned(side, 1)), side) == 0) {
            place(stage, "mouse_table_rail", length, foot, mouse_pose_of(side, false));
        }
    }
    for (int level = 0; level < column.height; level++) {
        place(stage, "mouse_fixed_cube", level, xyz(foot.x, (float)level + 0.5F, foot.z), (MousePose){0});
    }
    if (column.cap == CAP_WEDGE) {
        place(stage, "mouse_fixed_wedge", 0, xyz(foot.x, (float)column.height + 0.5F, foot.z),
              mouse_pose_of(column.facing, false));
    }
}

/* There is a leg wherever the rail turns a corner. */
static void place_table(MouseStage *stage)
{
    const SnapGrid *ground = &stage->layout.ground;
    for (int y = 0; y <= ground->height; y++) {
        for (int x = 0; x <= ground->width; x++) {
            bool has_corner = false;
            for (int beside = 0; beside < 4; beside++) {
                has_corner ^= height_at(ground, x - beside % 2, y - beside / 2) != SNAP_FLOOR;
            }
            if (has_corner) {
                place(stage, "mouse_table_leg", 0, xyz((float)x, 0, (float)y), (MousePose){0});
            }
            if (height_at(ground, x, y) != SNAP_FLOOR) {
                place_column(stage, (SnapCell){(int8_t)x, (int8_t)y});
            }
        }
    }
}

static void place_all(MouseStage *stage)
{
    static const char *const fitting_props[MOUSE_KIND_COUNT] = {[MOUSE_CHEESE] = "mouse_cheese",
                                                                [MOUSE_TRAP] = "mouse_trap",
                                                                [MOUSE_FAN] = "mouse_fan",
                                                                [MOUSE_DOMINOES] = "mouse_domino_mat"};
    const MouseLayout *layout = &stage->layout;
    const SnapGrid *ground = &layout->ground;
    place_table(stage);
    for (const MouseFitting *fitting = layout->fittings; fitting < layout->fittings + layout->fitting_count;
         fitting++) {
        const bool faces = fitting->kind >= MOUSE_FAN;
        place(stage, fitting_props[fitting->kind], 0,
              mouse_space_cell(fitting->at, snap_grid_at(ground, fitting->at).height),
              mouse_pose_of(faces ? fitting->facing : SOUTH, false));
    }
    place(stage, "mouse_surroundings", ground->width * 100 + ground->height,
          xyz(0.5F * (float)ground->width, MOUSE_FLOOR_Y, 0.5F * (float)ground->height), (MousePose){0});
}

static void bake(void *data, const Job *job)
{
    MouseStage *stage = data;
    stage->table =
        stored_room_new(room_model_arrange(stage->content, stage->placings.items, stage->placings.count,
                                           (BuildHooks){job_is_cancelled, (void *)job}, &stage->faults));
}

static void finish_baking(void *data, bool cancelled)
{
    MouseStage *stage = data;
    stage->job = NO_JOB;
    report_faults(&stage->faults);
    if (stage->table.model && !cancelled) {
        stored_room_upload(&stage->table);
    }
}

bool mouse_stage_begin(MouseStage *stage)
{
    if (!stage->begun) {
        stage->begun = true;
        place_all(stage);
        stage->job = jobs_submit(stage->jobs, (JobSpec){bake, finish_baking, stage, JOB_NORMAL});
    }
    diorama_clear(&stage->diorama);
    texture_store_sweep(stage->textures);
    stage->showing = stage->job == NO_JOB && stage->table.model &&
                     texture_store_want_all(stage->textures, stage->table.body.mesh, JOB_NORMAL);
    return stage->showing;
}

/* The nearest turn that takes each axis to an axis; upright where that is in doubt. */
static mat4s nearest_right_angles(mat4s frame)
{
    mat4s turn = glms_mat4_identity();
    for (int axis = 1; axis < 3; axis++) {
        vec3s way = glms_vec3(frame.col[axis]);
        if (axis == 2) {
            way = vec3_along(way, glms_vec3(turn.col[1]), -glms_vec3_dot(way, glms_vec3(turn.col[1])));
        }
        const vec3s size = glms_vec3_abs(way);
        const int nearest = size.y >= fmaxf(size.x, size.z) ? 1 : size.x > size.z ? 0 : 2;
        turn.col[axis] = glms_vec4_zero();
        turn.col[axis].raw[nearest] = copysignf(1, way.raw[nearest]);
    }
    turn.col[0] = glms_vec4(glms_vec3_cross(glms_vec3(turn.col[1]), glms_vec3(turn.col[2])), 0);
    return turn;
}

static const LitToy *find_toy(MouseStage *stage, Toy toy, int amount, mat4s turn)
{
    /* What the lamps and the moon of mouse_surroundings give, from +x, -x, +y, -y, +z and -z. */
    static const vec3s light[6] = {{{0.02F, 0.1F, 0.3F}}, {{0.7F, 0.5F, 0.3F}},   {{0.6F, 0.55F, 0.45F}},
                                   {{0, 0.03F, 0.05F}},   {{0.25F, 0.22F, 0.2F}}, {{0.2F, 0.3F, 0.5F}}};
    for (int i = 0; i < stage->toys.count; i++) {
        const LitToy *known = stage->toys.items[i];
        if (known->toy == toy && known->amount == amount && glms_vec4_eqv(known->turn.col[1], turn.col[1]) &&
            glms_vec4_eqv(known->turn.col[2], turn.col[2])) {
            return known;
        }
    }
    LitToy *lit = memory_new(1, sizeof *lit);
    *lit = (LitToy){toy, amount, turn};
    const PropPlacing placing = {content_find(stage->content, KIND_PROP, toy_props[toy]), amount, turn};
    Faults faults = {0};
    Mesh mesh;
    room_model_toy(stage->content, placing, light, &mesh, &faults);
    report_faults(&faults);
    lit->model = model_of_mesh(mesh);
    LIST_PUSH(stage->toys, lit);
    return lit;
}

void mouse_stage_add(MouseStage *stage, ToyLook look)
{
    if (!stage->showing) {
        return;
    }
    const LitToy *lit = find_toy(stage, look.toy, look.amount, nearest_right_angles(look.frame));
    const mat4s frame = glms_mat4_mul(look.frame, glms_mat4_transpose(lit->turn));
    if (texture_store_want_all(stage->textures, lit->model.mesh, JOB_NORMAL)) {
        diorama_add(&stage->diorama,
                    (Figure){&lit->model, glms_mat4_mul(mouse_space_matrix(&stage->layout.ground), frame),
                             .portal = NO_PORTAL, .brightening = look.brightening,
                             .clearness = look.clearness});
    }
}

bool mouse_stage_end(MouseStage *stage, const MouseOrbit *orbit)
{
    if (!stage->showing) {
        return false;
    }
    diorama_add(&stage->diorama, (Figure){&stage->table.body, glms_mat4_identity(),
                                          stage->table.lightmap.name, .portal = NO_PORTAL});
    const Subject subject = {&stage->diorama, orbit->camera, .travelling = orbit->moving};
    return projector_set(stage->projector, subject) == PROJECTOR_NEEDS_DRAWING;
}

void mouse_stage_draw(MouseStage *stage, const Target *target)
{
    if (stage->showing) {
        projector_draw(stage->projector, target);
    }
}
