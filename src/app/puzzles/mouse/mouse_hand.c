/* The pointer and the keys, in place of a hand. */
#include "puzzles/mouse/mouse_play.h"

#include "geometry/vectors.h"

#define ORBIT_PER_UNIT 0.006F
#define ORBIT_PER_PRESS (GLM_PIf / 8)

Refusal mouse_hand_refusal(const MousePlay *play)
{
    return mouse_check_drop(play->layout, &play->game->table, play->hand.cell, play->hand.facing);
}

static void move_cursor(MousePlay *play, Ui *ui, SnapCell cell)
{
    MouseHand *hand = &play->hand;
    hand->by_keys = true;
    hand->half = 0;
    hand->cell = cell;
    ui_focus(ui, MOUSE_TABLE_ID);
}

/* Of joined wedges, the one in which a place lies. */
static int half_at(const SnapSet *set, int tile, vec3s place)
{
    const SnapTile *one = &set->tiles[tile];
    const mat4s frame =
        mouse_block_frame(mouse_space_cell(one->at, one->level), mouse_pose_of(one->facing, one->over));
    const vec3s within = glms_mat4_mulv3(glms_mat4_inv(frame), place, 1);
    const int partner = tile_snap_partner(set, tile);
    return partner == SNAP_NO_TILE || within.y + within.z < 0 ? tile : partner;
}

static void aim_at_pieces(MousePlay *play, const Ui *ui, Ray ray)
{
    const SnapSet *set = &play->game->table.set;
    MouseHand *hand = &play->hand;
    float nearest;
    mouse_space_pick(&play->layout->ground, ray, &nearest);
    for (int i = 0; i < set->count && !ui_has_pointer(ui) && !hand->orbiting; i++) {
        const float low = mouse_space_cell(set->tiles[i].at, set->tiles[i].level).y;
        const float distance = mouse_space_entry(ray, set->tiles[i].at, low, low + 1);
        if (distance < nearest) {
            nearest = distance;
            hand->target = half_at(set, i, vec3_along(ray.origin, ray.direction, distance));
            hand->alone = ui->input->shift;
        }
    }
}

static void follow_pointer(MousePlay *play, const Ui *ui)
{
    MouseHand *hand = &play->hand;
    const Ray ray = mouse_orbit_ray(&play->orbit, ui->input->pointer.at);
    float distance;
    hand->place = mouse_space_pick(&play->grid, ray, &distance);
    hand->cell = tile_snap_nearest_cell(mouse_space_point(hand->place));
    if (hand->place.y < MOUSE_FLOOR_Y + 0.1F || snap_grid_at(&play->grid, hand->cell).height == SNAP_FLOOR) {
        hand->cell = tile_snap_nearest_floor(&play->layout->ground, &play->game->table.set,
                                             mouse_space_point(hand->place));
        hand->place = mouse_space_cell(hand->cell, SNAP_FLOOR);
    }
    if (hand->grip == GRIP_NONE) {
        aim_at_pieces(play, ui, ray);
    }
}

static void choose_next_piece(MousePlay *play, Ui *ui)
{
    const SnapSet *set = &play->game->table.set;
    const int current = tile_snap_top(set, play->hand.cell);
    for (int i = 1; i <= set->count; i++) {
        const int tile = (current + i) % set->count;
        if (tile_snap_top(set, set->tiles[tile].at) == tile) {
            move_cursor(play, ui, set->tiles[tile].at);
            return;
        }
    }
}

static void read_arrows(MousePlay *play, Ui *ui)
{
    const SnapGrid *grid = &play->grid;
    for (Direction arrow = 0; arrow < DIRECTION_COUNT; arrow++) {
        if (input_take_arrow(ui->input, arrow)) {
            const SnapCell next =
                snap_cell_beside(play->hand.cell, mouse_orbit_direction(&play->orbit, arrow));
            move_cursor(
                play, ui,
                (SnapCell){(int8_t)CLAMP(next.x, -1, grid->width), (int8_t)CLAMP(next.y, -1, grid->height)});
            ui->sound = "tick";
        }
    }
    if (play->hand.grip == GRIP_NONE && input_take_repeating(ui->input, INPUT_NEXT_PIECE)) {
        choose_next_piece(play, ui);
        ui->sound = "tick";
    }
}

static void follow_cursor(MousePlay *play, Ui *ui)
{
    const SnapSet *set = &play->game->table.set;
    MouseHand *hand = &play->hand;
    hand->place = mouse_space_cell(hand->cell, snap_grid_at(&play->grid, hand->cell).height);
    const int top = hand->grip == GRIP_NONE ? tile_snap_top(set, hand->cell) : SNAP_NO_TILE;
    const int partner = top == SNAP_NO_TILE ? SNAP_NO_TILE : tile_snap_partner(set, top);
    if (partner != SNAP_NO_TILE && input_take(ui->input, INPUT_TURN_PIECE)) {
        hand->half = (hand->half + 1) % 3;
        ui->sound = "tick";
    }
    hand->target = hand->half == 2 && partner != SNAP_NO_TILE ? partner : top;
    hand->alone = hand->half > 0 || ui->input->shift;
}

/* The wheel is the camera's only while the hand is empty. */
static void steer_camera(MousePlay *play, const PuzzleFrame *frame)
{
    Input *input = frame->ui->input;
    const Pointer *pointer = &input->pointer;
    MouseHand *hand = &play->hand;
    hand->orbiting =
        pointer->down && (pointer->pressed ? hand->grip == GRIP_NONE && hand->target == SNAP_NO_TILE &&
                                                 !ui_has_pointer(frame->ui)
                                           : hand->orbiting);
    if (hand->orbiting) {
        mouse_orbit_turn(&play->orbit, -pointer->moved.x * ORBIT_PER_UNIT,
                         pointer->moved.y *
                             (frame->settings->invert_look ? -ORBIT_PER_UNIT : ORBIT_PER_UNIT));
    }
    const float turn = ORBIT_PER_PRESS * (float)(input_take_repeating(input, INPUT_ORBIT_RIGHT) -
                                                 input_take_repeating(input, INPUT_ORBIT_LEFT));
    mouse_orbit_turn(&play->orbit, input->shift ? 0 : turn, input->shift ? turn / 2 : 0);
    const float notches =
        (hand->grip == GRIP_NONE ? pointer->wheel : 0) +
        (float)(input_take_repeating(input, INPUT_ZOOM_IN) - input_take_repeating(input, INPUT_ZOOM_OUT));
    mouse_orbit_zoom(&play->orbit, notches, hand->place);
    if (frame->settings->reduced_motion) {
        play->orbit.shown = play->orbit.wanted;
    }
}

static void turn_piece(MousePlay *play, Ui *ui, int held)
{
    Input *input = ui->input;
    MouseHand *hand = &play->hand;
    const int before = hand->facing;
    const int wheeled = (int)(-90 * input->pointer.wheel);
    const int keyed = input_take_repeating(input, INPUT_TURN_PIECE) * (input->shift ? -90 : 90);
    hand->facing = tile_snap_nearest_facing(hand->facing, keyed + (input->shift ? 0 : wheeled));
    if (input_take(input, INPUT_TIP_PIECE) || (input->shift && wheeled != 0)) {
        hand->facing = facing_tipped(hand->facing);
    }
    if (!play->game->table.set.tiles[held].wedge) {
        hand->facing = before;
    } else if (hand->facing != before) {
        ui->sound = "pivot";
    }
}

static PuzzleMove drop(MousePlay *play, Ui *ui)
{
    MouseHand *hand = &play->hand;
    hand->refused = mouse_hand_refusal(play);
    if (hand->refused != REFUSAL_NONE) {
        ui->sound = "refusal";
        return (PuzzleMove){VERB_RETURN};
    }
    return (PuzzleMove){VERB_LAY, .x = hand->cell.x, .y = hand->cell.y, .value = (int16_t)hand->facing};
}

static bool confirms(Ui *ui)
{
    return ui_is_focused(ui, MOUSE_TABLE_ID) && input_take(ui->input, INPUT_CONFIRM);
}

static bool interpret_holding(MousePlay *play, Ui *ui, int held, PuzzleMove *move)
{
    Input *input = ui->input;
    const Pointer *pointer = &input->pointer;
    MouseHand *hand = &play->hand;
    turn_piece(play, ui, held);
    const bool lets_go = hand->grip == GRIP_DRAG ? pointer->released && pointer->dragged
                                                 : pointer->pressed && !ui_has_pointer(ui);
    hand->grip = pointer->down && hand->grip == GRIP_DRAG ? GRIP_DRAG : GRIP_CARRY;
    if (input->interrupted || input_take(input, INPUT_BACK) || input_take(input, INPUT_UNDO)) {
        *move = (PuzzleMove){VERB_RETURN};
    } else if (input_take(input, INPUT_PUT_AWAY)) {
        const SnapCell floor =
            tile_snap_floor_beside(&play->layout->ground, &play->game->table.set, hand->cell);
        *move = (PuzzleMove){VERB_LAY, .x = floor.x, .y = floor.y, .value = (int16_t)hand->facing};
    } else if (lets_go || confirms(ui)) {
        *move = drop(play, ui);
    } else {
        return false;
    }
    return true;
}

static bool interpret_empty(MousePlay *play, Ui *ui, PuzzleMove *move)
{
    MouseHand *hand = &play->hand;
    const bool confirmed = confirms(ui);
    if (confirmed && !hand->by_keys && hand->target == SNAP_NO_TILE) {
        choose_next_piece(play, ui);
        follow_cursor(play, ui);
    }
    if (hand->target == SNAP_NO_TILE || !(confirmed || ui->input->pointer.pressed)) {
        return false;
    }
    hand->refused = REFUSAL_NONE;
    *move =
        (PuzzleMove){VERB_LIFT, (int16_t)hand->target,
                     .value = hand->alone && !tile_snap_is_lone_wedge(&play->game->table.set, hand->target)};
    ui_focus(ui, MOUSE_TABLE_ID);
    return true;
}

/* The hand follows the rules: it takes up whatever is held, as after a lift or a save, and lets go with them.
 */
static int match_grip(MousePlay *play, const Pointer *pointer)
{
    const SnapSet *set = &play->game->table.set;
    MouseHand *hand = &play->hand;
    const int held = play->game->chore == CHORE_NONE ? tile_snap_find(set, SNAP_HELD) : SNAP_NO_TILE;
    if (held == SNAP_NO_TILE) {
        hand->grip = GRIP_NONE;
    } else if (hand->grip == GRIP_NONE) {
        hand->grip = pointer->down || pointer->released ? GRIP_DRAG : GRIP_CARRY;
        hand->facing = set->tiles[held].facing;
        hand->cell = set->tiles[held].at;
        hand->half = 0;
    }
    return held;
}

bool mouse_hand_interpret(MousePlay *play, PuzzleFrame *frame, PuzzleMove *move)
{
    Ui *ui = frame->ui;
    const Pointer *pointer = &ui->input->pointer;
    MouseHand *hand = &play->hand;
    const int held = match_grip(play, pointer);
    hand->by_keys &= !pointer->pressed && pointer->moved.x == 0 && pointer->moved.y == 0;
    hand->target = SNAP_NO_TILE;
    read_arrows(play, ui);
    if (hand->by_keys) {
        follow_cursor(play, ui);
    } else {
        follow_pointer(play, ui);
    }
    steer_camera(play, frame);
    return held == SNAP_NO_TILE ? interpret_empty(play, ui, move) : interpret_holding(play, ui, held, move);
}
