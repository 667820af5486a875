/* The first-person view beside the plan. */
#include "screens/edit/room_state.h"

#include "geometry/vectors.h"
#include "puzzles/mouse/mouse_space.h"

#define IN_SIGHT 0.62F /* radians from the middle of the picture */

enum { BUTTON_WIDTH = 120 };

static const float look_per_unit = 0.004F;

void room_look_at(RoomCraft *room, vec3s place)
{
    const float yaw = angle_nearest(camera_aimed_at(room->camera, place).yaw, room->yaw);
    const float astray = yaw - room->yaw;
    if (fabsf(astray) > IN_SIGHT) {
        room->yaw = yaw - copysignf(IN_SIGHT / 2, astray);
    }
}

void room_drop_ghost(RoomCraft *room)
{
    model_free(&room->ghost.model);
    room->ghost = (Ghost){0};
    room->showing = false;
}

void room_make_ghost(RoomCraft *room, const Mark *mark)
{
    Ghost *ghost = &room->ghost;
    room_drop_ghost(room);
    ghost->transform = glms_mat4_identity();
    if (!mark->is_bare) {
        ghost->model = model_of_mesh(survey_mesh(room->survey, mark));
    }
}

static int mark_in_sight(const RoomCraft *room, Rect rect, Point point)
{
    const vec3s way = camera_ray(room->camera, rect, point);
    float least = INFINITY;
    int best = NO_MARK;
    for (int i = 0; i < room->survey->marks.count; i++) {
        const Mark *mark = &room->survey->marks.items[i];
        const mat4s to_local = glms_mat4_inv(stand_frame(mark_stand(mark)));
        const float distance = bounds_entry(mark->box, glms_mat4_mulv3(to_local, room->camera.eye, 1),
                                            glms_mat4_mulv3(to_local, way, 0));
        if (!mark->is_bare && distance > 0 && distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static void steer(RoomCraft *room, App *app, Rect rect)
{
    Input *input = &app->input;
    const Pointer *pointer = &input->pointer;
    Camera *camera = &room->camera;
    const Hotspot spot =
        ui_hotspot(&app->ui, "edit.view", rect,
                   (HotspotSpec){.pointer_only = true, .silent = true, .cursor = CURSOR_MOVE});
    const float turn = (float)(input_take_repeating(input, INPUT_ORBIT_LEFT) -
                               input_take_repeating(input, INPUT_ORBIT_RIGHT)) *
                       GLM_PI_4f;
    room->yaw += input->shift ? 0 : turn;
    camera->pitch -= input->shift ? turn / 4 : 0;
    if (spot.held && pointer->dragged) {
        camera->yaw = room->yaw = camera->yaw + pointer->moved.x * look_per_unit;
        camera->pitch += pointer->moved.y * look_per_unit;
    } else if (spot.activated && !pointer->dragged && room->hand.hold == HOLD_NONE) {
        room_choose(room, mark_in_sight(room, rect, pointer->at));
    }
    camera->pitch = glm_clamp(camera->pitch, -1.1F, 1.1F);
    mouse_ease(&app->ui, &camera->yaw, room->yaw, 12);
}

static void stand_at_spot(RoomCraft *room, Ui *ui, Rect rect)
{
    const RoomModel *model = &room->survey->sketch.model;
    const Rect place = {rect.x + rect.width - BUTTON_WIDTH - EDITOR_GAP, rect.y + EDITOR_GAP, BUTTON_WIDTH,
                        EDITOR_ROW - 4};
    const Button button = {.disabled = model->spots.count > 1 ? NULL : ui_text(ui, "edit.room.one_spot")};
    theme_set_surface(ui, SURFACE_NIGHT);
    const bool moves =
        editor_button(ui, "edit.room.spot", place, button) || input_take(ui->input, INPUT_HURRY);
    room->spot = (room->spot + moves) % model->spots.count;
    room->camera.eye = model->spots.items[room->spot].eye;
    if (moves) {
        room->camera.yaw = room->yaw = model->spots.items[room->spot].yaw;
    }
}

/* False until all is painted. Doors are closed, and all else is shut. */
static bool add_figures(RoomCraft *room)
{
    const RoomModel *model = room->lit.model;
    bool ready = true;
    diorama_clear(&room->diorama);
    room->diorama.textures = texture_store_table(room->textures);
    if (room->ghost.model.mesh &&
        texture_store_want_all(room->textures, room->ghost.model.mesh, JOB_NORMAL)) {
        diorama_add(&room->diorama, (Figure){&room->ghost.model, room->ghost.transform, .portal = NO_PORTAL,
                                             .brightening = -0.2F});
    }
    for (int i = 0; i <= model->pieces.count; i++) {
        const Piece *piece = i < model->pieces.count ? &model->pieces.items[i] : NULL;
        if (!piece || piece->shown == SHOWN_ALWAYS || piece->shown == SHOWN_SHUT) {
            const Model *shown = piece ? &room->lit.pieces[i] : &room->lit.body;
            ready &= texture_store_want_all(room->textures, shown->mesh, JOB_NORMAL);
            diorama_add(&room->diorama, (Figure){shown, glms_mat4_identity(), room->lit.lightmap.name,
                                                 .portal = NO_PORTAL, .shafts = model->shafts.items,
                                                 .shaft_count = piece ? 0 : model->shafts.count});
        }
    }
    return ready;
}

void room_set_out(RoomCraft *room)
{
    room->showing = false;
    if (room->lit.model) {
        room->showing = add_figures(room);
        texture_store_sweep(room->textures);
    }
}

static void outline_chosen(const RoomCraft *room, Canvas *canvas, Rect rect, const Mark *mark)
{
    const Stand stand = room->hand.hold == HOLD_NONE ? mark_stand(mark) : room->hand.stand;
    const mat4s to_clip =
        glms_mat4_mul(camera_matrix(room->camera, rect.width / rect.height), stand_frame(stand));
    canvas_save(canvas);
    canvas_clip(canvas, rect);
    for (int edge = 0; edge < 8 * 3; edge++) {
        const int corners[] = {edge / 3, edge / 3 | 1 << edge % 3};
        vec4s ends[2];
        for (int i = 0; i < 2; i++) {
            ends[i] = glms_mat4_mulv(to_clip, glms_vec4(bounds_corner(mark->box, corners[i]), 1));
        }
        if (corners[0] != corners[1] && line_cut_at_near(&ends[0], &ends[1])) {
            canvas_line(canvas, picture_point(rect, ends[0]), picture_point(rect, ends[1]), 1.5F,
                        colour_faded(THEME_BRASS_LIGHT, 0.85F));
        }
    }
    canvas_restore(canvas);
}

void room_run_view(RoomCraft *room, App *app, Rect rect)
{
    const Camera before = room->camera;
    steer(room, app, rect);
    editor_show_pane(&room->pane, app, rect);
    if (room_chosen(room)) {
        outline_chosen(room, app->canvas, rect, room_chosen(room));
    }
    stand_at_spot(room, &app->ui, rect);
    room_set_out(room);
    if ((!room->showing || !room->is_lit) && !room->hand.is_new) {
        const char *key = room->survey->is_whole ? "edit.room.lighting" : "edit.room.unbuilt";
        text_draw(app->canvas, ui_text(&app->ui, key),
                  rect_inset(rect_cut_bottom(&rect, EDITOR_ROW), THEME_GAP, 0),
                  (TextStyle){FACE_BOOK_ITALIC, 19, THEME_PAPER, .shadow = true});
    }
    const Subject subject = {&room->diorama, room->camera, .travelling = !camera_equal(before, room->camera)};
    if (room->showing && projector_set(room->projector, subject) == PROJECTOR_NEEDS_DRAWING) {
        app_redraw(app);
    }
}
