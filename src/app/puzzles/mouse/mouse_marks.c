/* What is drawn on the table to explain it. */
#include "puzzles/mouse/mouse_play.h"

#include "geometry/vectors.h"

enum { BLUE = 0x2068f0, RED = 0xff3828, GOLD = 0xffb428, CHALK = 0xf0f4ff };

static void mark(const MousePlay *play, Toy toy, int colour, vec3s place, float clearness)
{
    mouse_stage_add(play->stage, (ToyLook){toy, colour, glms_translate_make(place), .clearness = clearness});
}

static vec3s top_of(const MousePlay *play, SnapCell cell)
{
    return mouse_space_cell(cell, snap_grid_at(&play->grid, cell).height);
}

static void show_grid(const MousePlay *play)
{
    const SnapGrid *grid = &play->grid;
    for (int i = 0; i < grid->width * grid->height; i++) {
        const SnapCell cell = {(int8_t)(i % grid->width), (int8_t)(i / grid->width)};
        const int strength = tile_snap_grid_strength(&play->layout->ground, &play->game->table.set, cell,
                                                     mouse_space_point(play->hand.place));
        if (strength > 0 && snap_grid_at(grid, cell).cap != CAP_TAKEN) {
            mark(play, TOY_MARK_SQUARE, CHALK, top_of(play, cell), 1 - 0.75F * (float)strength / SNAP_FINE);
        }
    }
}

static void show_ghost(const MousePlay *play, bool wedge, SnapCell cell, int facing, int colour)
{
    const SnapColumn column = snap_grid_at(&play->grid, cell);
    const bool joins = wedge && column.cap == CAP_WEDGE && facing == facing_turned(column.facing, 2);
    const mat4s frame = mouse_block_frame(top_of(play, cell), mouse_pose_of(wedge ? facing : SOUTH, joins));
    mouse_stage_add(play->stage,
                    (ToyLook){wedge ? TOY_GHOST_WEDGE : TOY_GHOST_CUBE, colour, frame, .clearness = 0.4F});
}

/* On the canvas, so that the piece in hand cannot hide it. */
static void cross_out(const MousePlay *play, Canvas *canvas)
{
    const Point middle =
        mouse_orbit_project(&play->orbit, vec3_along(top_of(play, play->hand.cell), xyz(0, 1, 0), 0.3F));
    canvas_cross(canvas, middle, 17, 11, THEME_WAX);
    canvas_cross(canvas, middle, 17, 6, COLOUR_WHITE);
}

static void show_hint(const MousePlay *play)
{
    const SnapSet *set = &play->game->table.set;
    const SnapTile *tile = &set->tiles[play->hint.tile];
    const bool wedge =
        tile->wedge && (play->hint.alone || tile_snap_partner(set, play->hint.tile) == SNAP_NO_TILE);
    if (tile->state != SNAP_HELD) {
        const MousePose pose = play->tiles[play->hint.tile].pose;
        const mat4s frame =
            glms_scale_uni(mouse_block_frame(mouse_space_cell(tile->at, tile->level), pose), 1.08F);
        mouse_stage_add(play->stage,
                        (ToyLook){wedge ? TOY_GHOST_WEDGE : TOY_GHOST_CUBE, GOLD, frame, .clearness = 0.4F});
    }
    show_ghost(play, wedge, play->hint.to, play->hint.facing, GOLD);
    for (int i = 0; i < play->hint_cue.count && play->hint.wait > 0 && tile->state != SNAP_HELD; i++) {
        const MouseWalker *walker = &play->hint_cue.walkers[i];
        if (!walker->meowbot && walker->fate == FATE_WALKING) {
            const vec3s place = mouse_footing(&play->grid, walker->at);
            mark(play, TOY_MARK_CORNERS, GOLD, xyz(floorf(place.x) + 0.5F, place.y, floorf(place.z) + 0.5F),
                 0);
            mouse_stage_add(play->stage,
                            (ToyLook){TOY_MARK_ARROW, GOLD,
                                      mouse_frame_at(place, mouse_pose_of(walker->heading, false).yaw)});
        }
    }
}

/* Arrows keep to the right, so that the way there and the way back both show. */
static void show_path(const MousePlay *play, const SnapGrid *grid, const MouseForecast *forecast, int mouse)
{
    Sides shown[SNAP_MAX_SIDE][SNAP_MAX_SIDE] = {0};
    for (int step = 0; step < forecast->count; step++) {
        const MouseWalker *walker = &forecast->crowds[step].walkers[mouse];
        const SnapColumn column = snap_grid_at(grid, walker->at);
        vec3s place = mouse_footing(grid, walker->at);
        if (walker->fate != FATE_WALKING) {
            place.y += walker->fate == FATE_FED ? 0 : 0.25F;
            mark(play, walker->fate == FATE_FED ? TOY_MARK_CORNERS : TOY_MARK_CROSS,
                 walker->fate == FATE_FED ? GOLD : RED, place, 0);
            return;
        }
        if (!sides_has(shown[walker->at.y][walker->at.x], walker->heading)) {
            shown[walker->at.y][walker->at.x] |= sides_only(walker->heading);
            const bool on_ramp = column.cap == CAP_WEDGE && facing_is_ramp(column.facing);
            const float slope = !on_ramp ? 0 : column.facing == walker->heading ? GLM_PI_4f : -GLM_PI_4f;
            const mat4s frame =
                glms_rotate_x(mouse_frame_at(place, mouse_pose_of(walker->heading, false).yaw), slope);
            mouse_stage_add(play->stage,
                            (ToyLook){TOY_MARK_ARROW, mouse % 2 ? CHALK : GOLD,
                                      glms_translate_x(frame, column.cap == CAP_WEDGE ? 0 : -0.16F)});
        }
    }
}

/* As it would be if the piece in hand were dropped. */
static void show_paths(const MousePlay *play)
{
    MouseTable table = play->game->table;
    if (play->hand.grip != GRIP_NONE && mouse_hand_refusal(play) == REFUSAL_NONE) {
        tile_snap_drop(&play->layout->ground, &table.set, play->hand.cell, play->hand.facing);
    }
    SnapGrid grid;
    tile_snap_survey(&grid, &play->layout->ground, &table.set);
    MouseForecast forecast;
    mouse_forecast(&forecast, play->layout, &table);
    for (int i = 0; i < table.crowd.count; i++) {
        if (!table.crowd.walkers[i].meowbot && table.crowd.walkers[i].fate == FATE_WALKING) {
            show_path(play, &grid, &forecast, i);
        }
    }
}

void mouse_show_marks(const MousePlay *play, Canvas *canvas)
{
    const SnapSet *set = &play->game->table.set;
    const MouseHand *hand = &play->hand;
    const int held = tile_snap_find(set, SNAP_HELD);
    if (play->shows_paths) {
        show_paths(play);
    }
    if (hand->grip != GRIP_NONE && held != SNAP_NO_TILE) {
        const bool allowed = mouse_hand_refusal(play) == REFUSAL_NONE;
        if (!allowed) {
            cross_out(play, canvas);
        }
        show_grid(play);
        show_ghost(play, tile_snap_is_lone_wedge(set, held), hand->cell, hand->facing, allowed ? BLUE : RED);
    } else if (hand->by_keys) {
        vec3s place = top_of(play, hand->cell);
        const bool is_piled = place.y < 0 ? hand->target != SNAP_NO_TILE
                                          : snap_grid_at(&play->grid, hand->cell).cap == CAP_WEDGE;
        place.y += is_piled ? 1 : 0;
        mark(play, TOY_MARK_CORNERS, CHALK, place, 0);
    }
    if (play->has_hint) {
        show_hint(play);
    }
}
