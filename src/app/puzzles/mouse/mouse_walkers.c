/* Mice and meowbots in motion. */
#include "puzzles/mouse/mouse_play.h"

#include "geometry/vectors.h"

#define ROUND_THE_SLOPE 0.22F /* how far from the middle of its cell a walker passes a sideways wedge */
#define NIBBLING 0.42F        /* and stands to eat */
#define MOUSE_SCALE 1.12F

static vec3s way_of(Direction direction)
{
    return xyz((float)direction_dx(direction), 0, (float)direction_dy(direction));
}

vec3s mouse_footing(const SnapGrid *grid, SnapCell cell)
{
    const SnapColumn column = snap_grid_at(grid, cell);
    vec3s place = mouse_space_cell(cell, column.height);
    if (column.cap == CAP_WEDGE && !facing_is_ramp(column.facing)) {
        const Direction side = column.facing & 3;
        return vec3_along(place, glms_vec3_add(way_of(side), way_of(direction_turned(side, 1))),
                          ROUND_THE_SLOPE);
    }
    place.y += column.cap == CAP_WEDGE ? 0.5F : column.cap == CAP_TAKEN ? 0.08F : 0;
    return place;
}

/* Mice keep a little apart, so that two in a cell can both be seen, and stop short of the cheese. */
static vec3s stopping_place(const MousePlay *play, int index, SnapCell cell)
{
    const MouseCrowd *crowd = &play->game->table.crowd;
    const MouseWalker *walker = &crowd->walkers[index];
    const MouseLayout *layout = play->layout;
    const SnapColumn column = snap_grid_at(&play->grid, cell);
    const bool at_cheese =
        column.cap == CAP_TAKEN && layout->fittings[layout->fitting_at[cell.y][cell.x]].kind == MOUSE_CHEESE;
    const float aside = walker->meowbot || mouse_count_mice(crowd) == 1 || column.cap == CAP_WEDGE
                            ? 0
                            : (float)((index + 1) % 3 - 1) * (at_cheese ? 0.32F : 0.14F);
    const vec3s place =
        vec3_along(mouse_footing(&play->grid, cell), way_of(direction_turned(walker->heading, 1)), aside);
    return vec3_along(place, way_of(walker->heading), at_cheese ? -NIBBLING : 0);
}

static Direction direction_of_step(const MouseWalker *walker)
{
    return walker->at.x != walker->from.x ? (walker->at.x > walker->from.x ? EAST : WEST)
                                          : (walker->at.y > walker->from.y ? SOUTH : NORTH);
}

/* Where it is and which way it looks, `share` of the way through its step. */
static vec3s place_in_step(const MousePlay *play, int index, float share, Direction *looking)
{
    const MouseWalker *walker = &play->game->table.crowd.walkers[index];
    const vec3s end = stopping_place(play, index, walker->at);
    const SnapColumn column = snap_grid_at(&play->grid, walker->at);
    *looking = walker->heading;
    if (walker->gait == GAIT_STILL) {
        return end;
    }
    if (walker->gait == GAIT_TURN) {
        const bool bumps = share < 0.4F && column.cap != CAP_WEDGE;
        *looking = bumps ? direction_opposite(walker->heading) : walker->heading;
        return vec3_along(end, way_of(*looking), bumps ? 0.13F * sinf(share / 0.4F * GLM_PIf) : 0);
    }
    const Direction going = direction_of_step(walker);
    vec3s start = stopping_place(play, index, walker->from);
    start.y = play->walkers[index].stepped;
    vec3s place = glms_vec3_lerp(start, end, walker->gait == GAIT_BLOWN ? ease_in_out(share) : share);
    const float edge = (float)mouse_entry_height(column, going);
    place.y = share < 0.5F ? glm_lerp(start.y, edge, share * 2) : glm_lerp(edge, end.y, share * 2 - 1);
    place.y += walker->gait == GAIT_BLOWN ? 0.3F * sinf(share * GLM_PIf) : 0;
    *looking = walker->gait == GAIT_WALK && share < 0.75F ? going : walker->heading;
    return place;
}

static void move_walker(MousePlay *play, Ui *ui, int index, float share)
{
    const MouseWalker *walker = &play->game->table.crowd.walkers[index];
    WalkerLook *look = &play->walkers[index];
    if (share < 0.15F || !play->posed) {
        look->stepped = mouse_footing(&play->grid, walker->from).y;
    }
    Direction looking;
    const vec3s place = place_in_step(play, index, share, &looking);
    const float yaw = mouse_pose_of(looking, false).yaw;
    const SnapColumn under = snap_grid_at(&play->grid, tile_snap_nearest_cell(mouse_space_point(place)));
    const bool on_ramp = under.cap == CAP_WEDGE && facing_is_ramp(under.facing);
    if (!play->posed) {
        *look = (WalkerLook){place, yaw, .stepped = look->stepped};
    }
    for (int axis = 0; axis < 3; axis++) {
        mouse_ease(ui, &look->at.raw[axis], place.raw[axis], play->game->hurried ? 60 : 26);
    }
    look->yaw = angle_nearest(look->yaw, yaw + 0.01F);
    mouse_ease(ui, &look->yaw, yaw, play->game->hurried ? 40 : 13);
    const float slope = GLM_PI_4f * cosf(look->yaw - mouse_pose_of(under.facing, false).yaw);
    mouse_ease(ui, &look->pitch, on_ramp ? slope : 0, 20);
    mouse_ease(ui, &look->fallen, walker->fate > FATE_FED, 8);
    look->fed_for = walker->fate == FATE_FED ? look->fed_for + ui->seconds : 0;
}

/* `stride` runs from 0 to 1 over a step. Playing dead, it leaps, rolls over and lands with its paws up. */
static void show_mouse(MouseStage *stage, const WalkerLook *look, mat4s frame, float stride, float finale)
{
    const float patter = sinf(stride * 4 * GLM_PIf);
    const float nibble = look->fed_for > 0 ? 0.1F + 0.08F * sinf(look->fed_for * 22) : 0;
    const float leap = 0.55F * sinf(look->fallen * GLM_PIf) + 0.45F * fabsf(sinf(finale * 6 * GLM_PIf));
    frame = glms_scale_uni(glms_translate_y(frame, leap + 0.025F * fabsf(patter)), MOUSE_SCALE);
    frame = glms_rotate_at(frame, xyz(0, 0.19F, 0), look->fallen * GLM_PIf * 0.92F, xyz(0, 0, 1));
    const mat4s body = glms_rotate_x(glms_rotate_y(frame, 0.07F * patter), nibble);
    mouse_stage_add(stage, (ToyLook){TOY_BODY, .frame = body});
    const float wag = 0.45F * sinf(stride * 2 * GLM_PIf + look->fed_for * 9);
    mouse_stage_add(
        stage, (ToyLook){TOY_TAIL, .frame = glms_rotate_y(glms_translate(body, xyz(0, 0.12F, -0.27F)), wag)});
    for (int paw = 0; paw < 4; paw++) {
        const float side = paw % 2 ? 1 : -1;
        const float end = paw / 2 ? 1 : -1;
        const vec3s at = xyz(side * 0.14F, 0.02F * look->fallen, 0.14F * end + 0.07F * side * end * patter);
        mouse_stage_add(stage, (ToyLook){TOY_PAW, .frame = glms_translate(frame, at)});
    }
}

static void show_meowbot(MouseStage *stage, const WalkerLook *look, mat4s frame, float stride, bool awake)
{
    const float turn = stride * 2 * GLM_PIf;
    const mat4s rocked =
        glms_rotate_z(glms_rotate_x(frame, 0.3F * look->fallen), 0.06F * sinf(turn) + 0.22F * look->fallen);
    mouse_stage_add(stage, (ToyLook){TOY_MEOWBOT, awake, rocked, -0.35F * look->fallen});
    mouse_stage_add(
        stage, (ToyLook){TOY_MEOWBOT_KEY,
                         .frame = glms_rotate_y(glms_translate(rocked, xyz(0, 0.5F, -0.14F)), turn / 2)});
    for (int axle = 0; axle < 2; axle++) {
        const mat4s hub = glms_translate(frame, xyz(0, 0.12F, axle ? 0.14F : -0.2F));
        mouse_stage_add(stage, (ToyLook){TOY_MEOWBOT_WHEELS, .frame = glms_rotate_x(hub, turn)});
    }
}

void mouse_show_walkers(MousePlay *play, Ui *ui, float finale)
{
    const MouseTable *table = &play->game->table;
    const float share = (float)table->moment / MOUSE_STEP;
    for (int i = 0; i < table->crowd.count; i++) {
        const MouseWalker *walker = &table->crowd.walkers[i];
        const WalkerLook *look = &play->walkers[i];
        move_walker(play, ui, i, share);
        const mat4s frame = glms_rotate_x(mouse_frame_at(look->at, look->yaw), look->pitch);
        const float stride = walker->gait == GAIT_STILL ? 0 : share;
        if (walker->meowbot) {
            show_meowbot(play->stage, look, frame, stride, table->awake && walker->fate == FATE_WALKING);
        } else {
            show_mouse(play->stage, look, frame, stride, finale);
        }
        mouse_stage_add(play->stage, (ToyLook){TOY_SHADOW, 0, frame, .clearness = 0.8F});
    }
}

void mouse_draw_tags(const MousePlay *play, Canvas *canvas)
{
    const MouseCrowd *crowd = &play->game->table.crowd;
    for (int i = 0; i < crowd->count; i++) {
        const vec3s head = vec3_along(play->walkers[i].at, xyz(0, 1, 0), 0.42F);
        const Point point = mouse_orbit_project(&play->orbit, head);
        const Ray ray = mouse_orbit_ray(&play->orbit, point);
        float distance;
        mouse_space_pick(&play->grid, ray, &distance);
        if (crowd->walkers[i].fate == FATE_WALKING &&
            distance < glms_vec3_distance(ray.origin, head) - 0.55F) {
            canvas_icon(canvas, crowd->walkers[i].meowbot ? "meowbot" : "mouse", rect_around(point, 36, 36),
                        colour_faded(COLOUR_WHITE, 0.85F));
        }
    }
}
