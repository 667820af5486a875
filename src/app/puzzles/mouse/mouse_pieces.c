/* Cubes, wedges and fittings in motion. */
#include "puzzles/mouse/mouse_play.h"

#include "geometry/vectors.h"

#define HOVER 1.25F /* cells between a held piece and its landing */
#define GRAVITY 64.0F
#define ASKEW 0.16F /* radians by which a held piece hangs out of true */

typedef struct Goal {
    vec3s at;
    MousePose pose;
    float rate;
} Goal;

static bool is_inverted(const MousePlay *play, int index)
{
    const SnapSet *set = &play->game->table.set;
    const SnapTile *tile = &set->tiles[index];
    const bool on_fixed =
        tile->state != SNAP_HELD && snap_grid_at(&play->grid, tile->at).height > tile->level;
    return tile->over && (on_fixed || tile_snap_partner(set, index) != SNAP_NO_TILE);
}

static Goal goal_in_hand(const MousePlay *play, int index)
{
    const MouseGame *game = play->game;
    const SnapTile *tile = &game->table.set.tiles[index];
    const bool guided = game->chore == CHORE_CARRYING;
    const bool in_hand = play->hand.grip != GRIP_NONE;
    const SnapCell cell = guided ? game->errand.to : in_hand ? play->hand.cell : tile->at;
    const int turned = index == tile_snap_find(&game->table.set, SNAP_HELD) ? 0 : 2;
    const int facing = guided    ? facing_turned(game->errand.facing, turned)
                       : in_hand ? facing_turned(play->hand.facing, turned)
                                 : tile->facing;
    const SnapColumn column = snap_grid_at(&play->grid, cell);
    Goal goal = {in_hand ? play->hand.place : mouse_space_cell(cell, 0),
                 mouse_pose_of(tile->wedge ? facing : SOUTH, is_inverted(play, index)), guided ? 4 : 22};
    goal.at.y = column.height == SNAP_FLOOR ? 0.3F : (float)column.height + HOVER;
    goal.pose.yaw += ASKEW;
    return goal;
}

static Goal goal_of(const MousePlay *play, int index)
{
    const SnapTile *tile = &play->game->table.set.tiles[index];
    if (tile->state == SNAP_HELD) {
        return goal_in_hand(play, index);
    }
    Goal goal = {mouse_space_cell(tile->at, tile->level),
                 mouse_pose_of(tile->wedge ? tile->facing : SOUTH, is_inverted(play, index)), 17};
    goal.pose.yaw += tile->state == SNAP_FREE ? 0.5F * sinf((float)(tile->at.x * 5 + tile->at.y * 2 + 1)) : 0;
    return goal;
}

/* Straight down from where it was let go, with one bounce. */
static void fall(TileLook *look, Ui *ui, float rest)
{
    look->speed -= GRAVITY * ui->seconds;
    look->at.y += look->speed * ui->seconds;
    if (look->at.y <= rest || ui->instant) {
        look->at.y = rest;
        look->falling = look->speed < -6 && !ui->instant;
        look->speed *= -0.25F;
    }
    ui->animating = true;
}

static void move_piece(TileLook *look, Ui *ui, Goal goal)
{
    const float distance = hypotf(goal.at.x - look->at.x, goal.at.z - look->at.z);
    if (look->falling && distance < 0.8F) {
        fall(look, ui, goal.at.y);
        return;
    }
    mouse_ease(ui, &look->at.x, goal.at.x, goal.rate);
    mouse_ease(ui, &look->at.z, goal.at.z, goal.rate);
    /* From afar it comes over the top of whatever lies between. */
    mouse_ease(ui, &look->at.y, distance > 0.8F ? fmaxf(goal.at.y, look->at.y) + 0.2F : goal.at.y, goal.rate);
    look->pose.yaw = angle_nearest(look->pose.yaw, goal.pose.yaw);
    mouse_ease(ui, &look->pose.yaw, goal.pose.yaw, 17);
    mouse_ease(ui, &look->pose.roll, goal.pose.roll, 17);
}

static bool is_targeted(const MousePlay *play, int index)
{
    const MouseHand *hand = &play->hand;
    return hand->target != SNAP_NO_TILE &&
           mouse_check_lift(&play->game->table, hand->target) == REFUSAL_NONE &&
           (index == hand->target ||
            (!hand->alone && index == tile_snap_partner(&play->game->table.set, hand->target)));
}

void mouse_show_pieces(MousePlay *play, Ui *ui)
{
    const MouseTable *table = &play->game->table;
    for (int i = 0; i < table->set.count; i++) {
        const SnapTile *tile = &table->set.tiles[i];
        TileLook *look = &play->tiles[i];
        const Goal goal = goal_of(play, i);
        if (!play->posed) {
            *look = (TileLook){goal.at, goal.pose};
        }
        look->falling &= tile->state != SNAP_HELD;
        move_piece(look, ui, goal);
        const bool outlined = tile->state == SNAP_HELD || mouse_check_lift(table, i) == REFUSAL_NONE;
        mouse_stage_add(play->stage,
                        (ToyLook){tile->wedge ? TOY_WEDGE : TOY_CUBE, outlined,
                                  mouse_block_frame(look->at, look->pose), is_targeted(play, i) ? 0.45F : 0});
        if (tile->state != SNAP_HELD &&
            tile->level <= MAX(snap_grid_at(&play->layout->ground, tile->at).height, 0) &&
            fabsf(look->at.y - goal.at.y) < 0.3F) {
            const mat4s under = mouse_frame_at(xyz(look->at.x, goal.at.y, look->at.z), look->pose.yaw);
            mouse_stage_add(play->stage, (ToyLook){TOY_SHADOW, facing_is_ramp(tile->facing) ? 1 : 2, under,
                                                   .clearness = 0.8F});
        }
    }
}

static void show_fan(const MousePlay *play, const MouseFitting *fan, mat4s frame)
{
    const float turn = (float)play->game->table.moment / MOUSE_STEP;
    mouse_stage_add(play->stage, (ToyLook){TOY_FAN_BLADES,
                                           .frame = glms_rotate_z(glms_translate(frame, xyz(0, 0.56F, 0.2F)),
                                                                  turn * 2 * GLM_PIf)});
    const SnapColumn before = snap_grid_at(&play->grid, snap_cell_beside(fan->at, fan->facing));
    if (before.height > snap_grid_at(&play->grid, fan->at).height || before.cap == CAP_WEDGE) {
        return;
    }
    for (int gust = 0; gust < 2; gust++) {
        const float gone = fmodf(turn + 0.25F + 0.5F * (float)gust, 1);
        mouse_stage_add(play->stage,
                        (ToyLook){TOY_DRAUGHT, .frame = glms_translate_z(frame, 0.55F + 0.9F * gone),
                                  .clearness = 1 - 0.7F * sinf(gone * GLM_PIf)});
    }
}

static void show_trap(MousePlay *play, Ui *ui, int index, mat4s frame)
{
    const MouseCrowd *crowd = &play->game->table.crowd;
    FittingLook *look = &play->fittings[index];
    bool sprung = false;
    for (const MouseWalker *walker = crowd->walkers; walker < crowd->walkers + crowd->count; walker++) {
        sprung |=
            walker->fate == FATE_TRAPPED && snap_cell_equal(walker->at, play->layout->fittings[index].at);
    }
    mouse_ease(ui, &look->sprung, sprung, sprung ? 40 : 8);
    mouse_stage_add(play->stage, (ToyLook){TOY_TRAP_BAR, .frame = glms_rotate_x(glms_translate_y(frame, 0.1F),
                                                                                0.5F + look->sprung * 2.6F)});
}

static void show_dominoes(MousePlay *play, Ui *ui, int index, vec3s foot)
{
    FittingLook *look = &play->fittings[index];
    const int facing = play->layout->fittings[index].facing;
    const bool is_down = play->game->table.crowd.fallen >> index & 1;
    look->sprung = play->posed ? look->sprung : (float)is_down;
    look->wobble = ui->instant ? 0 : fmaxf(look->wobble - ui->seconds, 0);
    ui->animating |= look->wobble > 0;
    if (is_down) {
        ui_advance(ui, &look->sprung, 0.7F);
    } else {
        mouse_ease(ui, &look->sprung, 0, 10);
    }
    const bool backwards = (int)look->struck == (int)direction_opposite(facing);
    const mat4s frame = mouse_frame_at(foot, mouse_pose_of(facing_turned(facing, 2 * backwards), false).yaw);
    for (int i = 0; i < 3; i++) {
        const float share = glm_clamp_zo(look->sprung * 2.6F - 0.6F - 0.45F * (float)i);
        const float rock = look->wobble < 0.6F ? 0.3F * look->wobble * sinf(look->wobble * 30 + (float)i) : 0;
        const mat4s stood = glms_translate_z(frame, 0.3F * (float)(i - 1) - 0.3F * share);
        const mat4s tilted =
            glms_rotate_z(glms_rotate_x(stood, share * share * (i == 2 ? 1.5F : 1.3F) + rock / 2), rock);
        mouse_stage_add(play->stage, (ToyLook){TOY_DOMINO, i, tilted});
    }
}

void mouse_show_fittings(MousePlay *play, Ui *ui)
{
    for (int i = 0; i < play->layout->fitting_count; i++) {
        const MouseFitting *fitting = &play->layout->fittings[i];
        const vec3s foot = mouse_space_cell(fitting->at, snap_grid_at(&play->grid, fitting->at).height);
        if (fitting->kind == MOUSE_FAN) {
            show_fan(play, fitting, mouse_frame_at(foot, mouse_pose_of(fitting->facing, false).yaw));
        } else if (fitting->kind == MOUSE_TRAP) {
            show_trap(play, ui, i, mouse_frame_at(foot, 0));
        } else if (fitting->kind == MOUSE_DOMINOES) {
            show_dominoes(play, ui, i, foot);
        }
    }
}
