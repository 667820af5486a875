/* The editor of a room: reading its scene, laying the screen out, and listing what `check` finds. */
#include "screens/edit/room_state.h"

#include <stdlib.h>
#include <string.h>

enum { FAULT_ROW = 26, PLAN_MARGIN = 18, ONE_ROW_WIDTH = 500 };

const Mark *room_chosen(const RoomCraft *room)
{
    const int mark = survey_find(room->survey, room->number, room->copy);
    return mark == NO_MARK ? NULL : &room->survey->marks.items[mark];
}

void room_choose(RoomCraft *room, int mark)
{
    room->number = mark == NO_MARK ? -1 : room->survey->marks.items[mark].number;
    if (mark != NO_MARK) {
        room->copy = room->survey->marks.items[mark].copy;
        room_look_at(room, room->survey->marks.items[mark].at);
    }
}

const char *room_mark_name(const RoomCraft *room, Ui *ui, const Mark *mark)
{
    const Ref prop = survey_part(room->survey, mark)->prop;
    if (prop == NO_REF) {
        return mark->purpose == PURPOSE_NONE ? ui_text(ui, "edit.room.shape") : purpose_name(mark->purpose);
    }
    const char *id = content_id(room->survey->content, KIND_PROP, prop);
    return mark->purpose == PURPOSE_NONE
               ? id
               : UI_FORMAT(ui, "edit.room.serving", {"prop", id}, {"purpose", purpose_name(mark->purpose)});
}

int room_mark_at_fault(const RoomCraft *room, const char *fault)
{
    const Survey *survey = room->survey;
    const char *file = survey_scene(survey)->where.file;
    Where where = {0};
    fault_cause(fault, &where);
    int found = NO_MARK;
    for (int i = 0; room->checked && i < survey->outlines.count && strncmp(fault, file, strlen(file)) == 0;
         i++) {
        const Where part = survey->outlines.items[i].part->where;
        for (int number = i;
             part.line == where.line && part.column == where.column && number >= 0 && found == NO_MARK;
             number = survey->outlines.items[number].parent) {
            found = survey_find(survey, number, 0);
        }
    }
    return found;
}

static void *open_room(void)
{
    RoomCraft *room = memory_new(1, sizeof *room);
    room->number = -1;
    room->camera.field = CAMERA_FIELD * 1.15F;
    room->camera.pitch = -0.1F;
    return room;
}

static bool read_room(Editor *editor, App *app, const char *text, bool must, Faults *faults)
{
    RoomCraft *room = editor->self;
    if (!room->textures) {
        room->textures = texture_store_new(app->content, app->jobs);
        room->projector = projector_new(app->window.software);
    }
    Content *content = workpiece_try(&editor->piece, text, faults);
    if (!content) {
        return false;
    }
    Survey *survey = survey_new(content, workpiece_id(&editor->piece), editor->piece.room_id);
    if (!must && !survey->is_whole && room->survey->is_whole) {
        LIST_PUSH(*faults, memory_printf("%s", survey->faults.items[0]));
        survey_release(survey);
        return false;
    }
    room_cancel_jobs(room, app);
    survey_release(room->survey);
    room->survey = survey;
    room->stale = true;
    room->checked = room->is_lit = false;
    return true;
}

static void release_room(Editor *editor, App *app)
{
    RoomCraft *room = editor->self;
    room_cancel_jobs(room, app);
    room_drop_ghost(room);
    stored_room_free(&room->lit);
    texture_store_free(room->textures);
    projector_free(room->projector);
    room->textures = NULL;
    room->showing = false;
}

static void close_room(void *self)
{
    RoomCraft *room = self;
    survey_release(room->survey);
    texture_free(&room->plan);
    faults_free(&room->faults);
    diorama_free(&room->diorama);
    target_free(&room->pane);
    free(room);
}

static void run_fault(RoomCraft *room, Ui *ui, int index, Rect *area)
{
    const char *fault = room->faults.items[index];
    const int mark = room_mark_at_fault(room, fault);
    const char *cause = fault_cause(fault, NULL);
    const char *words = mark == NO_MARK
                            ? cause
                            : UI_FORMAT(ui, "edit.room.fault",
                                        {"name", room_mark_name(room, ui, &room->survey->marks.items[mark])},
                                        {"cause", cause});
    const TextStyle style = theme_text(ui, TEXT_CAPTION, ALIGN_LEFT);
    Rect row = rect_cut_top(
        area,
        MAX(text_measure_wrapped(ui->canvas, words, area->width - FAULT_ROW, style).height + 4, FAULT_ROW));
    const Hotspot spot = ui_hotspot(ui, ui_printf(ui, "edit.fault.%d", index), row, (HotspotSpec){0});
    canvas_rounded(ui->canvas, row, 4, colour_faded(THEME_BRASS, 0.25F * spot.glow));
    if (spot.focused) {
        theme_focus_marks(ui, row);
    }
    theme_lozenge(ui, rect_centre(rect_cut_left(&row, FAULT_ROW)), 5, THEME_CORAL);
    text_draw_wrapped(ui->canvas, words, rect_moved(row, 0, 2), style);
    if (spot.activated && mark != NO_MARK && room->hand.hold == HOLD_NONE) {
        room_choose(room, mark);
        ui_focus(ui, ROOM_PLAN_ID);
    }
}

static void run_faults(RoomCraft *room, Ui *ui, Rect rect)
{
    const int count = room->faults.count;
    Rect area = theme_panel(ui, rect, SURFACE_NIGHT);
    const char *key = !room->checked ? "edit.check.waiting"
                      : count > 0    ? "edit.check.faults"
                                     : "edit.check.clean";
    text_draw(ui->canvas, UI_FORMAT(ui, key, {"count", .number = count}),
              rect_cut_top(&area, MIN(30, area.height / 3)),
              (TextStyle){FACE_TITLE, 21, room->checked && count > 0 ? THEME_CORAL : THEME_BRASS_LIGHT});
    area = ui_flow_begin(ui, "edit.faults", area);
    for (int i = 0; i < count; i++) {
        run_fault(room, ui, i, &area);
    }
    ui_flow_end(ui, area);
}

static void update_room(Editor *editor, App *app, Rect area)
{
    RoomCraft *room = editor->self;
    Rect column = rect_cut_left(&area, MIN(area.width * 0.48F, area.height));
    rect_cut_left(&area, THEME_GAP);
    const Rect tools =
        rect_cut_bottom(&column, column.width < ONE_ROW_WIDTH ? 1.5F * EDITOR_ROW : EDITOR_ROW);
    rect_cut_bottom(&column, EDITOR_GAP);
    const Bounds floor = room->survey->sketch.interior;
    const Rect plan =
        rect_fitted(rect_inset(column, PLAN_MARGIN, PLAN_MARGIN), ROOM_WIDTH / (floor.high.z - floor.low.z));
    room_run_plan(editor, app, plan);
    room_run_tools(editor, app, tools);
    if (room->stale && !room->hand.is_new) {
        room_start_jobs(room, app, MAX((int)(plan.width * canvas_pixels_per_unit(app->canvas)), 2));
    }
    room_run_view(room, app, rect_cut_top(&area, area.height * 0.68F));
    rect_cut_top(&area, THEME_GAP);
    run_faults(room, &app->ui, area);
}

static void draw_room(void *self)
{
    RoomCraft *room = self;
    if (room->showing) {
        target_bind(&room->pane);
        projector_draw(room->projector, &room->pane);
    }
}

static const char *describe_prop(const Editor *editor, Ui *ui, const PropDef *prop)
{
    const char *params = workpiece_text_in(&editor->piece, &ui->arena, prop->where.file, "params");
    return UI_FORMAT(ui, params[0] ? "edit.room.prop.params" : "edit.room.prop",
                     {"note", prop->note ? prop->note : ""}, {"params", params});
}

static Details room_details(Editor *editor, App *app)
{
    const RoomCraft *room = editor->self;
    const Mark *mark = room_chosen(room);
    cJSON *root = editor->piece.document.root;
    Ui *ui = &app->ui;
    if (!mark) {
        return (Details){root,
                         ui_text(ui, "edit.room.details"),
                         ui_text(ui, "edit.room.details.note"),
                         {"use", "let", "moonlight", "note"}};
    }
    const Ref prop = survey_part(room->survey, mark)->prop;
    return (Details){part_node(root, mark->number),
                     room_mark_name(room, ui, mark),
                     prop == NO_REF ? NULL
                                    : describe_prop(editor, ui, content_prop(room->survey->content, prop)),
                     {"with", "use", "is", "if", "at", "turn", "scale", "note"}};
}

static void rest_room(Editor *editor, App *app, bool for_saving)
{
    (void)for_saving;
    room_put_back(editor, app);
}

const Craft room_craft = {.help = "edit.room.help",
                          .open = open_room,
                          .read = read_room,
                          .release = release_room,
                          .close = close_room,
                          .update = update_room,
                          .draw = draw_room,
                          .details = room_details,
                          .rest = rest_room};
