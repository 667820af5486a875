#include "puzzles/maze/wanderer.h"

#include "geometry/vectors.h"
#include "scene/room_plan.h"

#include <stdlib.h>

enum { SIGHT = 2 }; /* cells along a straight way */

#define STRIDE_SECONDS 0.5F
#define RISE_SECONDS 0.35F
#define TURN_RATE 11.0F      /* the share of a turn that is made in a second, compounding */
#define STANDING_BACK 3.1F   /* from the middle of the cell, so that the ways to either side are in view */
#define RESTING_DIP (-0.13F) /* radians */
#define STEEPEST 0.75F
#define WIDER_BY 10 /* degrees */

static const double gate_pause = 0.6; /* so that a hurrying finger does not take an exit unread */
static const double idle_frame = 1.0 / 24;

static void look_round(const Wanderer *wanderer, bool *in_sight)
{
    const Maze *maze = &wanderer->maze;
    const bool inside = maze_holds(maze->size, wanderer->at);
    const MazeSpot here =
        inside ? wanderer->at : maze_beside(wanderer->at, direction_opposite(wanderer->stepped));
    in_sight[maze_index(maze, here)] = true;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        MazeSpot spot = here;
        for (int far = 0;
             far < (side == wanderer->heading ? SIGHT : 1) && sides_has(maze_cell(maze, spot).open, side);
             far++) {
            spot = maze_beside(spot, side);
            in_sight[maze_index(maze, spot)] = true;
        }
    }
}

Wanderer *wanderer_new(const Content *content, int size, MazeWalk walk)
{
    Wanderer *wanderer = memory_new(1, sizeof *wanderer);
    Maze *maze = &wanderer->maze;
    maze_deal(maze, size, walk.seed);
    const MazeSpot cell = {(int16_t)CLAMP(walk.at.x, 0, size - 1), (int16_t)CLAMP(walk.at.y, 0, size - 1)};
    wanderer->scene = maze_scene_new(content);
    wanderer->at = walk.at;
    wanderer->heading =
        maze_cell(maze, cell).distance == 0 ? NORTH : direction_opposite(maze_cell(maze, cell).inward);
    wanderer->stepped = wanderer->heading;
    wanderer->yaw = direction_yaw(wanderer->heading);
    wanderer->pitch = RESTING_DIP;
    wanderer->stride = 1;
    wanderer->stirred = true;
    wanderer->presence[maze_index(maze, cell)] = 1;
    /* A save holds no trail, but whoever stands here has walked the one way from the centre. */
    MazeSpot spot = cell;
    for (; maze_cell(maze, spot).distance > 0; spot = maze_beside(spot, maze_cell(maze, spot).inward)) {
        wanderer->known[maze_index(maze, spot)] = true;
    }
    wanderer->known[maze_index(maze, spot)] = true;
    return wanderer;
}

void wanderer_free(Wanderer *wanderer)
{
    maze_scene_free(wanderer->scene);
    free(wanderer);
}

static vec3s footing(const Wanderer *wanderer)
{
    const float share = (wanderer->stride + ease_in_out(wanderer->stride)) / 2;
    return glms_vec3_lerp(wanderer->set_out, maze_scene_middle(wanderer->at), share);
}

void wanderer_hear(Wanderer *wanderer, const Event *event)
{
    if (event->kind != EVENT_WANDERED) {
        return;
    }
    const Maze *maze = &wanderer->maze;
    wanderer->set_out = footing(wanderer);
    wanderer->stride = 0;
    wanderer->heading = wanderer->stepped = (Direction)event->direction;
    wanderer->at = maze_beside(wanderer->at, wanderer->stepped);
    if (!maze_holds(maze->size, wanderer->at)) {
        return;
    }
    wanderer->known[maze_index(maze, wanderer->at)] = true;
    /* A curve leaves no choice, so the view follows it. */
    const Sides onward =
        maze_cell(maze, wanderer->at).open & ~sides_only(direction_opposite(wanderer->stepped));
    if (sides_count(onward) == 1) {
        wanderer->heading = (Direction)__builtin_ctz(onward);
    }
}

static void drag(Wanderer *wanderer, const PuzzleFrame *frame)
{
    const Input *input = frame->ui->input;
    const Pointer *pointer = &input->pointer;
    wanderer->dragging = (pointer->pressed ? !ui_has_pointer(frame->ui) : wanderer->dragging) &&
                         pointer->down && !input->interrupted;
    if (wanderer->dragging && pointer->dragged) {
        const float gain = (float)frame->settings->look_speed *
                           (frame->settings->invert_look ? -0.02F : 0.02F) / frame->ui->bounds.height;
        wanderer->yaw += pointer->moved.x * gain;
        wanderer->pitch = glm_clamp(wanderer->pitch + pointer->moved.y * gain, -STEEPEST, STEEPEST / 2);
        wanderer->heading = direction_nearest(wanderer->yaw);
        wanderer->stirred = true;
        frame->ui->cursor = CURSOR_MOVE;
    }
}

bool wanderer_steer(Wanderer *wanderer, PuzzleFrame *frame, PuzzleMove *move)
{
    Input *input = frame->ui->input;
    ui_keep_arrows(frame->ui);
    drag(wanderer, frame);
    const int turn = input_take(input, INPUT_TURN_RIGHT)   ? 1
                     : input_take(input, INPUT_TURN_ROUND) ? 2
                     : input_take(input, INPUT_TURN_LEFT)  ? 3
                                                           : 0;
    if (turn != 0) {
        wanderer->heading = direction_turned(wanderer->heading, turn);
        frame->ui->sound = "turn";
    }
    *move = maze_step(wanderer->heading);

    /* A held key runs on along a passage, and stops wherever there is something to decide. */
    const Sides open = maze_cell(&wanderer->maze, wanderer->at).open;
    const bool pressed = input_take(input, INPUT_FORWARD);
    wanderer->running = pressed || (wanderer->running && input_held(input, INPUT_FORWARD) &&
                                    sides_count(open) == 2 && sides_has(open, wanderer->heading));
    const bool at_gate = sides_has(maze_ways(&wanderer->maze, wanderer->at) & ~open, wanderer->heading);
    if (at_gate) {
        return pressed && wanderer->stride == 1 && frame->time - wanderer->arrived >= gate_pause;
    }
    const bool cuts = frame->settings->reduced_motion || frame->ui->instant;
    return pressed ||
           (wanderer->running && (cuts ? input_take_repeating(input, INPUT_FORWARD) : wanderer->stride == 1));
}

/* Returns whether it had anywhere to go. */
static bool ease_towards(float *value, float goal, float seconds)
{
    const bool moving = fabsf(*value - goal) > 0.0005F;
    *value = goal + (*value - goal) * expf(-TURN_RATE * seconds);
    *value = fabsf(*value - goal) < 0.002F ? goal : *value;
    return moving;
}

static bool move_camera(Wanderer *wanderer, const PuzzleFrame *frame, float seconds)
{
    const Input *input = frame->ui->input;
    bool moving = wanderer->stride < 1;
    wanderer->arrived = moving ? frame->time : wanderer->arrived;
    wanderer->stride = fminf(wanderer->stride + seconds / STRIDE_SECONDS, 1);
    if (!wanderer->dragging) {
        const float yaw = direction_yaw(wanderer->stride < 0.7F ? wanderer->stepped : wanderer->heading);
        const int tilt = input_held(input, INPUT_LOOK_UP) - input_held(input, INPUT_LOOK_DOWN);
        moving |= ease_towards(&wanderer->yaw, angle_nearest(yaw, wanderer->yaw), seconds);
        moving |= ease_towards(&wanderer->pitch, RESTING_DIP + (float)tilt * STEEPEST * 0.7F, seconds);
    }
    wanderer->picture.footing = footing(wanderer);
    const vec3s back = xyz(sinf(wanderer->yaw) * STANDING_BACK, 1.65F, cosf(wanderer->yaw) * STANDING_BACK);
    wanderer->picture.camera =
        (Camera){glms_vec3_add(wanderer->picture.footing, back), wanderer->yaw, wanderer->pitch,
                 glm_rad((float)(frame->settings->field_of_view + WIDER_BY))};
    return moving;
}

static bool raise_rooms(Wanderer *wanderer, float seconds)
{
    bool in_sight[MAZE_MAX_CELLS] = {0};
    bool moving = false;
    look_round(wanderer, in_sight);
    for (int index = 0; index < wanderer->maze.size * wanderer->maze.size; index++) {
        float *presence = &wanderer->presence[index];
        moving |= *presence != (float)in_sight[index];
        *presence = glm_clamp(*presence + (in_sight[index] ? seconds : -seconds) / RISE_SECONDS, 0, 1);
    }
    return moving;
}

void wanderer_advance(Wanderer *wanderer, PuzzleFrame *frame)
{
    const bool still = frame->settings->reduced_motion || frame->ui->instant;
    const float seconds = still ? INFINITY : frame->ui->seconds;
    /* The fractal waits while it is covered, so that it never jumps. */
    const bool was_hasty = wanderer->picture.hasty;
    const float turned =
        wanderer->picture.seconds + (still ? 0 : fminf((float)(frame->time - wanderer->advanced), 0.15F));
    wanderer->advanced = frame->time;
    wanderer->picture = (MazePicture){&wanderer->maze, wanderer->presence, .seconds = turned};
    const bool walking = move_camera(wanderer, frame, seconds);
    wanderer->picture.hasty = !still && (walking || wanderer->dragging);
    const bool rising = raise_rooms(wanderer, seconds);
    /* The fractal alone never asks for two frames running, so the loop rests between them however slow they
     * are. */
    wanderer->idled = !still && !wanderer->idled && frame->time - wanderer->drawn >= idle_frame;
    frame->redraw = walking || was_hasty || rising || wanderer->stirred || wanderer->idled;
    wanderer->stirred = false;
    wanderer->drawn = frame->redraw ? frame->time : wanderer->drawn;
    frame->wake_after = still ? 0 : fmaxf((float)(wanderer->drawn + idle_frame - frame->time), 0.004F);
}

bool wanderer_project(const Wanderer *wanderer, const Ui *ui, vec3s position, Point *point)
{
    return camera_project(wanderer->picture.camera, ui->bounds, position, point);
}
