/* The room's plan as the editor draws it: walls, what must stay clear, the furniture, slots and places. */
#include "screens/edit/room_state.h"

#include "geometry/builder.h"
#include "geometry/vectors.h"

#define SLOT_GREEN THEME_RGB(0x2c6a48)
#define PLACE_BLUE THEME_RGB(0x2a5c9c)

Point room_plan_point(const RoomCraft *room, Rect plan, vec3s place)
{
    const vec3s corner = room->survey->sketch.interior.low;
    const float scale = plan.width / ROOM_WIDTH;
    return (Point){plan.x + (place.x - corner.x) * scale, plan.y + (place.z - corner.z) * scale};
}

vec3s room_plan_place(const RoomCraft *room, Rect plan, Point point)
{
    return vec3_along(room->survey->sketch.interior.low, xyz(point.x - plan.x, 0, point.y - plan.y),
                      ROOM_WIDTH / plan.width);
}

typedef struct Drawing {
    const RoomCraft *room;
    Ui *ui;
    Rect plan;
} Drawing;

static Point point_in(const Drawing *sheet, mat4s frame, float x, float z)
{
    return room_plan_point(sheet->room, sheet->plan, glms_mat4_mulv3(frame, xyz(x, 0, z), 1));
}

static void draw_box(const Drawing *sheet, mat4s frame, Bounds box, Colour colour, float wash, float line)
{
    const Point corners[] = {
        point_in(sheet, frame, box.low.x, box.low.z), point_in(sheet, frame, box.high.x, box.low.z),
        point_in(sheet, frame, box.high.x, box.high.z), point_in(sheet, frame, box.low.x, box.high.z)};
    if (wash > 0) {
        canvas_polygon(sheet->ui->canvas, corners, COUNT_OF(corners), colour_faded(colour, wash));
    }
    if (line > 0) {
        canvas_outline(sheet->ui->canvas, corners, COUNT_OF(corners), line, colour);
    }
}

static void draw_front(const Drawing *sheet, mat4s frame, Bounds box, Colour colour)
{
    const Point tip[] = {point_in(sheet, frame, -0.08F, box.high.z),
                         point_in(sheet, frame, 0.08F, box.high.z),
                         point_in(sheet, frame, 0, box.high.z + 0.12F)};
    canvas_polygon(sheet->ui->canvas, tip, COUNT_OF(tip), colour);
}

/* A wall with no door may be broken through, so its doorway is shown too, more faintly. */
static void draw_shell(const Drawing *sheet)
{
    Canvas *canvas = sheet->ui->canvas;
    const RoomPlan plan = sheet->room->survey->plan;
    const float metre = sheet->plan.width / ROOM_WIDTH;
    canvas_frame(canvas, rect_inset(sheet->plan, -7, -7), 0, 7, THEME_INK);
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        const mat4s frame = site_frame((Site)side, plan.is_long);
        const bool has_door = sides_has(plan.doors, side);
        const Colour ink = colour_faded(THEME_INK_FAINT, has_door ? 0.7F : 0.25F);
        draw_box(sheet, frame, (Bounds){xyz(-DOOR_WIDTH / 2, 0, 0), xyz(DOOR_WIDTH / 2, 0, 0.95F)}, ink,
                 0.15F, 1);
        canvas_ring(canvas, point_in(sheet, frame, 0, SPOT_FROM_DOOR), 0.3F * metre, 1, ink);
        if (has_door) {
            draw_box(sheet, frame, (Bounds){xyz(-DOOR_WIDTH / 2, 0, -8 / metre), xyz(DOOR_WIDTH / 2, 0, 0)},
                     THEME_PAPER, 1, 0);
        }
    }
}

static void draw_tag(const Drawing *sheet, vec3s place, const char *label, Colour colour)
{
    Canvas *canvas = sheet->ui->canvas;
    const TextStyle style = {FACE_LABEL_BOLD, CLAMP(sheet->plan.width / 40, 8, 13), COLOUR_WHITE,
                             ALIGN_CENTRE};
    const float height = style.size + 4;
    const Rect rect = rect_around(room_plan_point(sheet->room, sheet->plan, place),
                                  MAX(text_width(canvas, label, style) + 7, height), height);
    canvas_rounded(canvas, rect, height / 2, colour);
    text_draw(canvas, label, rect, style);
}

static void draw_marks(const Drawing *sheet)
{
    Ui *ui = sheet->ui;
    const Survey *survey = sheet->room->survey;
    for (const Mark *mark = survey->marks.items; mark < survey->marks.items + survey->marks.count; mark++) {
        const mat4s frame = stand_frame(mark_stand(mark));
        const bool is_place = mark_is_place(mark);
        const bool comes_and_goes =
            mark->purpose >= PURPOSE_SLOT + CHEST_SLOT && mark->purpose < PURPOSE_FIXTURE;
        if (is_place || comes_and_goes) {
            draw_box(sheet, frame, mark->box, is_place ? PLACE_BLUE : SLOT_GREEN, 0.14F, 1.2F);
        } else if (mark->at.y > 1.3F) {
            draw_box(sheet, frame, mark->box, colour_faded(THEME_INK_FAINT, 0.7F), 0.1F, 1);
        }
        if (is_place) {
            draw_front(sheet, frame, mark->box, PLACE_BLUE);
            draw_tag(sheet, glms_mat4_mulv3(frame, bounds_centre(mark->box), 1),
                     ui_text(ui, ui_printf(ui, "edit.tag.%s", purpose_name(mark->purpose))), PLACE_BLUE);
        }
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (survey->sketch.bindings[PURPOSE_SLOT + slot]) {
            vec3s place = survey->sketch.model.anchors[slot].position;
            /* Two drawers are often one above the other. */
            place = vec3_along(place, xyz(1, 0, 0),
                               slot_kind(slot) != SLOT_DRAWER ? 0
                               : slot == FIRST_DRAWER_SLOT    ? -0.16F
                                                              : 0.16F);
            const float yaw = survey->sketch.model.anchors[slot].yaw;
            place =
                vec3_along(place, xyz(sinf(yaw), 0, cosf(yaw)), slot_kind(slot) == SLOT_DRAWER ? 0.3F : 0);
            draw_tag(sheet, place,
                     ui_text(ui, ui_printf(ui, "edit.tag.%s", purpose_name(PURPOSE_SLOT + slot))),
                     SLOT_GREEN);
        }
    }
}

static void draw_faults(const Drawing *sheet)
{
    const RoomCraft *room = sheet->room;
    for (int i = 0; i < room->faults.count; i++) {
        const int index = room_mark_at_fault(room, room->faults.items[i]);
        if (index != NO_MARK) {
            const Mark *mark = &room->survey->marks.items[index];
            const mat4s frame = stand_frame(mark_stand(mark));
            draw_box(sheet, frame, mark->box, THEME_WAX, 0.25F, 2);
            draw_tag(sheet, glms_mat4_mulv3(frame, mark->box.high, 1), "!", THEME_WAX);
        }
    }
}

static void draw_eye(const Drawing *sheet)
{
    const Camera camera = sheet->room->camera;
    const mat4s frame = stand_frame((Stand){camera.eye, camera.yaw});
    const Point cone[] = {point_in(sheet, frame, 0, 0), point_in(sheet, frame, -0.45F, -0.55F),
                          point_in(sheet, frame, 0.45F, -0.55F)};
    canvas_polygon(sheet->ui->canvas, cone, COUNT_OF(cone), colour_faded(THEME_BRASS, 0.4F));
    theme_stud(sheet->ui, cone[0], 6);
}

void room_draw_plan(const RoomCraft *room, Ui *ui, Rect plan, int noticed)
{
    const Drawing sheet = {room, ui, plan};
    theme_sheet(ui, rect_inset(plan, -16, -16), SURFACE_PAPER);
    theme_set_surface(ui, SURFACE_BLUEPRINT);
    draw_shell(&sheet);
    if (room->plan.name) {
        canvas_image(ui->canvas, &room->plan, plan, COLOUR_WHITE);
    }
    draw_eye(&sheet);
    draw_marks(&sheet);
    draw_faults(&sheet);
    if (noticed != NO_MARK) {
        const Mark *mark = &room->survey->marks.items[noticed];
        draw_box(&sheet, stand_frame(mark_stand(mark)), mark->box, THEME_BRASS, 0.2F, 1.5F);
    }
    const Mark *chosen = room_chosen(room);
    if (chosen) {
        const bool is_held = room->hand.hold != HOLD_NONE;
        const mat4s frame = stand_frame(is_held ? room->hand.stand : mark_stand(chosen));
        draw_box(&sheet, frame, chosen->box, THEME_INK, 0, 4.5F);
        draw_box(&sheet, frame, chosen->box, THEME_BRASS_LIGHT, is_held ? 0.6F : 0.15F, 2.5F);
        draw_front(&sheet, frame, chosen->box, THEME_INK);
    }
}
