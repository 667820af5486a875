/* What the pointer and the keys do to a room's parts. */
#include "screens/edit/room_state.h"

#include "geometry/vectors.h"
#include "scene/room_plan.h"

/* In metres. */
#define GRID 0.05F
#define STRIDE 0.2F
#define PICK_MARGIN 0.06F
#define HANGING_HEIGHT 1.6F
#define NOTCH (GLM_PIf / 12)

enum { TOOL_COUNT = 7, TOOL_GAP = 4 };

static void aim(RoomCraft *room, Stand wanted)
{
    const Mark *mark = room_chosen(room);
    const Bounds floor = room->survey->sketch.interior;
    RoomHand *hand = &room->hand;
    wanted.at = glms_vec3_minv(glms_vec3_maxv(wanted.at, floor.low), floor.high);
    hand->wanted = wanted;
    wanted.at.x = roundf(wanted.at.x / GRID) * GRID;
    wanted.at.z = roundf(wanted.at.z / GRID) * GRID;
    hand->stand = survey_settle(room->survey, mark, wanted);
    room->ghost.transform =
        glms_mat4_mul(stand_frame(hand->stand), glms_mat4_inv(stand_frame(mark_stand(mark))));
    room_look_at(room, hand->stand.at);
}

static void lift(RoomCraft *room, Hold hold, vec3s offset)
{
    const Mark *mark = room_chosen(room);
    room->hand = (RoomHand){hold, false, offset, mark_stand(mark), mark_stand(mark)};
    room_make_ghost(room, mark);
}

static bool move_chosen(Editor *editor, App *app, Stand stand, Step step)
{
    RoomCraft *room = editor->self;
    const int number = part_stand(editor->piece.document.root, room->survey, room_chosen(room), stand);
    const bool moved = editor_commit(editor, app, step);
    if (moved) {
        room->number = number;
        app->ui.sound = "tick";
    }
    return moved;
}

static void drop(Editor *editor, App *app)
{
    RoomCraft *room = editor->self;
    const RoomHand hand = room->hand;
    room->hand = (RoomHand){0};
    if (!move_chosen(editor, app, hand.stand, hand.is_new ? STEP_MERGED : STEP_NEW) && !hand.is_new) {
        room_drop_ghost(room);
    }
}

void room_put_back(Editor *editor, App *app)
{
    RoomCraft *room = editor->self;
    const RoomHand hand = room->hand;
    room->hand = (RoomHand){0};
    if (hand.hold != HOLD_NONE) {
        room_drop_ghost(room);
    }
    if (hand.is_new) {
        room->number = -1;
        document_retract(&editor->piece.document);
        editor_read_again(editor, app);
    }
}

static float usual_height(const RoomCraft *room, const Mark *mark)
{
    const vec3s size = glms_vec3_sub(mark->box.high, mark->box.low);
    if (mark->backs) {
        const bool hangs = size.z < 0.36F && size.y < 1.45F && !survey_sighting(room->survey, mark)->pierces;
        return hangs ? HANGING_HEIGHT : 0;
    }
    return mark->box.low.y < -0.2F && mark->box.high.y < 0.1F ? survey_scene(room->survey)->height : 0;
}

void room_take_new(Editor *editor, App *app, cJSON *part, const Stand *like)
{
    RoomCraft *room = editor->self;
    const int number = part_add(editor->piece.document.root, part);
    if (!editor_commit(editor, app, STEP_NEW)) {
        return;
    }
    room->number = number;
    const Mark *mark = room_chosen(room);
    if (mark) {
        lift(room, HOLD_CARRY, glms_vec3_zero());
        room->hand.is_new = true;
        aim(room, like ? *like : (Stand){xyz(0, usual_height(room, mark), -1), 0, SITE_PARENT, NO_MARK});
    }
}

static float footprint(const Mark *mark)
{
    return mark->is_bare && mark->sits
               ? 0
               : (mark->box.high.x - mark->box.low.x + GRID) * (mark->box.high.z - mark->box.low.z + GRID);
}

static bool covers(const Mark *mark, vec3s place)
{
    const vec3s local = glms_mat4_mulv3(glms_mat4_inv(stand_frame(mark_stand(mark))), place, 1);
    const Bounds box = bounds_grown(mark->box, PICK_MARGIN);
    return local.x > box.low.x && local.x < box.high.x && local.z > box.low.z && local.z < box.high.z;
}

static bool comes_before(const Mark *first, const Mark *second)
{
    return footprint(first) != footprint(second) ? footprint(first) < footprint(second) : first < second;
}

/* The smallest thing at a place; or, given `after`, the next smallest. */
static int mark_at(const Survey *survey, vec3s place, const Mark *after)
{
    int best = NO_MARK;
    for (int i = 0; i < survey->marks.count; i++) {
        const Mark *mark = &survey->marks.items[i];
        if (covers(mark, place) && (!after || comes_before(after, mark)) &&
            (best == NO_MARK || comes_before(mark, &survey->marks.items[best]))) {
            best = i;
        }
    }
    return best == NO_MARK && after ? mark_at(survey, place, NULL) : best;
}

static void adjust(Editor *editor, App *app, float turn, float rise)
{
    RoomCraft *room = editor->self;
    const Mark *mark = room_chosen(room);
    if (!mark) {
        return;
    }
    Stand stand = room->hand.hold == HOLD_NONE ? mark_stand(mark) : room->hand.wanted;
    stand.yaw += turn;
    stand.at.y = fmaxf(stand.at.y + rise, fminf(stand.at.y, 0));
    if (room->hand.hold == HOLD_NONE) {
        move_chosen(editor, app, stand, STEP_NEW);
    } else {
        aim(room, stand);
    }
}

static void press(Editor *editor, App *app, vec3s place)
{
    RoomCraft *room = editor->self;
    const Mark *chosen = room_chosen(room);
    if (room->hand.hold == HOLD_CARRY) {
        drop(editor, app);
    } else {
        room->hand.gripped = true;
        room->hand.cycles = chosen && covers(chosen, place);
        if (!room->hand.cycles) {
            room_choose(room, mark_at(room->survey, place, NULL));
        }
    }
}

static void follow_pointer(Editor *editor, App *app, Rect plan, Hotspot spot)
{
    RoomCraft *room = editor->self;
    RoomHand *hand = &room->hand;
    const Pointer *pointer = &app->input.pointer;
    const vec3s place = room_plan_place(room, plan, pointer->at);
    const vec3s pressed = room_plan_place(room, plan, pointer->pressed_at);
    const Mark *chosen = room_chosen(room);
    if (hand->gripped && pointer->dragged && hand->hold == HOLD_NONE && chosen) {
        lift(room, HOLD_DRAG, glms_vec3_sub(chosen->at, pressed));
    }
    const bool has_moved = pointer->moved.x != 0 || pointer->moved.y != 0 || spot.pressed;
    if (has_moved && (hand->hold == HOLD_DRAG || (hand->hold == HOLD_CARRY && spot.hovered))) {
        Stand wanted = hand->wanted;
        wanted.at = xyz(place.x + hand->offset.x, wanted.at.y, place.z + hand->offset.z);
        aim(room, wanted);
    }
    if (spot.pressed) {
        press(editor, app, place);
    } else if (pointer->released && hand->hold == HOLD_DRAG) {
        drop(editor, app);
    } else if (pointer->released && spot.activated && hand->cycles && !pointer->dragged) {
        room_choose(room, mark_at(room->survey, place, chosen));
    }
    hand->gripped &= pointer->down;
    if ((spot.hovered || spot.held) && pointer->wheel != 0) {
        adjust(editor, app, app->input.shift ? 0 : pointer->wheel * NOTCH,
               app->input.shift ? pointer->wheel * GRID : 0);
    }
}

/* The nearest thing that lies that way, with straying sideways counted against it. */
static void choose_towards(RoomCraft *room, vec3s way)
{
    const Mark *chosen = room_chosen(room);
    float least = INFINITY;
    int best = NO_MARK;
    for (int i = 0; i < room->survey->marks.count; i++) {
        const vec3s apart =
            glms_vec3_sub(room->survey->marks.items[i].at, chosen ? chosen->at : glms_vec3_zero());
        const float along = glms_vec3_dot(apart, way);
        const float distance = along + 2 * fabsf(glms_vec3_cross(apart, way).y);
        if (along > GRID && distance < least) {
            least = distance;
            best = i;
        }
    }
    if (best != NO_MARK) {
        room_choose(room, best);
    }
}

static void follow_arrows(RoomCraft *room, Input *input)
{
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        const vec3s way = direction_vector(side);
        if (!input_take_arrow(input, side)) {
            continue;
        }
        if (room->hand.hold == HOLD_NONE) {
            choose_towards(room, way);
        } else {
            Stand wanted = room->hand.wanted;
            wanted.at = vec3_along(wanted.at, way, input->shift ? GRID : STRIDE);
            aim(room, wanted);
        }
    }
}

static void follow_keys(Editor *editor, App *app, bool confirmed)
{
    RoomCraft *room = editor->self;
    Input *input = &app->input;
    const int count = room->survey->marks.count;
    if (ui_is_focused(&app->ui, ROOM_PLAN_ID)) {
        follow_arrows(room, input);
    }
    if (confirmed && room->hand.hold != HOLD_NONE) {
        drop(editor, app);
    } else if (confirmed && room_chosen(room)) {
        lift(room, HOLD_CARRY, glms_vec3_zero());
    } else if (room->hand.hold == HOLD_NONE && count > 0 && input_take_repeating(input, INPUT_NEXT_PIECE)) {
        const int mark = survey_find(room->survey, room->number, room->copy);
        room_choose(room, input->shift ? (MAX(mark, 0) + count - 1) % count : (mark + 1) % count);
    } else if (input_take(input, INPUT_BACK)) {
        room->number = room->hand.hold == HOLD_NONE ? -1 : room->number;
        room_put_back(editor, app);
    } else if (input->interrupted && room->hand.hold == HOLD_DRAG) {
        room_put_back(editor, app);
    }
}

static const char *advise(const RoomCraft *room, Ui *ui, int noticed)
{
    const Mark *mark = room_chosen(room);
    const char *stem = room->hand.hold != HOLD_NONE ? "carrying"
                       : mark                       ? "chosen"
                       : noticed != NO_MARK         ? "noticed"
                                                    : "idle";
    mark = mark || noticed == NO_MARK ? mark : &room->survey->marks.items[noticed];
    return ui_format_keys(ui, ui_printf(ui, "edit.room.%s%s", stem, ui_keyboard_in_use(ui) ? ".keys" : ""),
                          TEXT_ARGS({"name", mark ? room_mark_name(room, ui, mark) : ""}));
}

void room_run_plan(Editor *editor, App *app, Rect plan)
{
    RoomCraft *room = editor->self;
    Ui *ui = &app->ui;
    const Rect sheet = rect_inset(plan, -THEME_GAP, -THEME_GAP);
    if (room->hand.hold != HOLD_NONE) {
        ui_focus(ui, ROOM_PLAN_ID);
    }
    ui_focus_default(ui, ROOM_PLAN_ID);
    const HotspotSpec spec = {.keeps_arrows = true,
                              .silent = true,
                              .cursor = room->hand.hold == HOLD_NONE ? CURSOR_HAND : CURSOR_MOVE};
    const Hotspot spot = ui_hotspot(ui, ROOM_PLAN_ID, sheet, spec);
    follow_pointer(editor, app, plan, spot);
    follow_keys(editor, app, spot.activated && !app->input.pointer.released);
    const int noticed = spot.hovered && room->hand.hold == HOLD_NONE
                            ? mark_at(room->survey, room_plan_place(room, plan, app->input.pointer.at), NULL)
                            : NO_MARK;
    room_draw_plan(room, ui, plan, noticed);
    if (spot.focused) {
        theme_focus_marks(ui, rect_inset(sheet, -4, -4));
    }
    editor->advice = advise(room, ui, noticed);
}

static void remove_chosen(Editor *editor, App *app)
{
    RoomCraft *room = editor->self;
    room_put_back(editor, app);
    if (room_chosen(room)) {
        part_remove(editor->piece.document.root, room->survey, room_chosen(room));
        room->number = editor_commit(editor, app, STEP_NEW) ? -1 : room->number;
    }
}

static void copy_chosen(Editor *editor, App *app)
{
    const RoomCraft *room = editor->self;
    room_put_back(editor, app);
    const Mark *mark = room_chosen(room);
    if (mark && mark->is_bare && mark->binds) {
        editor_complain(editor, app, ui_text(&app->ui, "edit.room.only_one"));
    } else if (mark) {
        const Stand like = mark_stand(mark);
        room_take_new(editor, app, part_copy(editor->piece.document.root, room->survey, mark), &like);
    }
}

void room_run_tools(Editor *editor, App *app, Rect rect)
{
    Ui *ui = &app->ui;
    Input *input = ui->input;
    const Button button = {.disabled =
                               room_chosen(editor->self) ? NULL : ui_text(ui, "edit.room.choose_first")};
    const int rows = rect.height > EDITOR_ROW ? 2 : 1;
    const int columns = (TOOL_COUNT + rows - 1) / rows;
    Rect places[TOOL_COUNT];
    for (int i = 0; i < TOOL_COUNT; i++) {
        places[i] = rect_column(rect_row(rect, i / columns, rows, TOOL_GAP), i % columns, columns, TOOL_GAP);
    }
    if (editor_button(ui, "edit.room.add", places[0], (Button){.primary = rows == 1}) ||
        input_take(input, INPUT_BAG)) {
        room_put_back(editor, app);
        ui_focus(ui, ROOM_PLAN_ID);
        app_push(app, "edit_gallery", NULL);
    }
    const bool turns = input_take_repeating(input, INPUT_TURN_PIECE);
    const int left = editor_button(ui, "edit.room.left", places[1], button) || (turns && input->shift);
    const int right = editor_button(ui, "edit.room.right", places[2], button) || (turns && !input->shift);
    const int up =
        editor_button(ui, "edit.room.raise", places[3], button) || input_take_repeating(input, INPUT_ZOOM_IN);
    const int down = editor_button(ui, "edit.room.lower", places[4], button) ||
                     input_take_repeating(input, INPUT_ZOOM_OUT);
    if (left || right || up || down) {
        adjust(editor, app, (float)(left - right) * NOTCH, (float)(up - down) * GRID);
    }
    if (editor_button(ui, "edit.room.copy", places[5], button) || input_take(input, INPUT_RESTART)) {
        copy_chosen(editor, app);
    }
    if (editor_button(ui, "edit.room.remove", places[6], button) || input_take(input, INPUT_PUT_AWAY)) {
        remove_chosen(editor, app);
    }
}
