/* A mouse level from above, in ink and wash. */
#include "screens/edit/table_state.h"

#include <math.h>

#define PIECE_BLUE THEME_RGB(0x3f7fe0)
#define PIECE_WOOD THEME_RGB(0xb98648)

Rect table_plan_cell(Rect plan, SnapCell cell)
{
    const float side = plan.width / SNAP_MAX_SIDE;
    return (Rect){plan.x + side * (float)cell.x, plan.y + side * (float)cell.y, side, side};
}

static void draw_ground(Canvas *canvas, Rect rect, char ground)
{
    if (ground == ' ') {
        canvas_frame(canvas, rect_inset(rect, 1, 1), 0, 1, colour_faded(THEME_CHALK_FAINT, 0.3F));
        return;
    }
    const int height = ground == '.' ? 0 : ground - '0';
    canvas_fill(canvas, rect, colour_mixed(THEME_PAPER, THEME_RGB(0x9a6a34), (float)height / 3.5F));
    canvas_frame(canvas, rect, 0, 1, colour_faded(THEME_INK, 0.3F));
    if (height > 0) {
        text_draw(canvas, (char[]){ground, '\0'}, rect,
                  (TextStyle){FACE_LABEL_BOLD, rect.height * 0.55F, THEME_INK, ALIGN_CENTRE});
    }
}

/* Shapes are drawn about the origin, two units across and facing north. */
static void draw_shape(Canvas *canvas, Rect rect, int facing, const Point *shape, int count, Colour fill)
{
    const Point middle = rect_centre(rect);
    const float angle = (float)(facing & 3) * GLM_PI_2f;
    Point points[4];
    for (int i = 0; i < count; i++) {
        const vec2s turned = glms_vec2_rotate((vec2s){{shape[i].x, shape[i].y}}, angle);
        points[i] = (Point){middle.x + turned.x * rect.width / 2, middle.y + turned.y * rect.height / 2};
    }
    canvas_polygon(canvas, points, count, fill);
    canvas_outline(canvas, points, count, 1.2F, THEME_INK);
}

static void draw_box(Canvas *canvas, Rect rect, int facing, Rect box, Colour fill)
{
    const Point corners[] = {{box.x, box.y},
                             {box.x + box.width, box.y},
                             {box.x + box.width, box.y + box.height},
                             {box.x, box.y + box.height}};
    draw_shape(canvas, rect, facing, corners, COUNT_OF(corners), fill);
}

static void draw_block(Canvas *canvas, Rect rect, int facing, bool fixed)
{
    static const Point corner[] = {{-0.8F, -0.8F}, {0.8F, 0.8F}, {-0.8F, 0.8F}};
    static const Point downhill[] = {{0, -0.6F}, {0.5F, 0.55F}, {-0.5F, 0.55F}};
    const Colour fill = fixed ? PIECE_WOOD : PIECE_BLUE;
    if (!facing_is_ramp(facing)) {
        draw_shape(canvas, rect, facing, corner, COUNT_OF(corner), fill);
    } else {
        draw_box(canvas, rect, NORTH, (Rect){-0.8F, -0.8F, 1.6F, 1.6F}, fill);
    }
    if (facing >= 0 && facing_is_ramp(facing)) {
        draw_shape(canvas, rect, facing, downhill, COUNT_OF(downhill), THEME_CHALK);
    }
    if (fixed) {
        canvas_icon(canvas, "lock", rect_around(rect_centre(rect), rect.width * 0.45F, rect.height * 0.45F),
                    COLOUR_WHITE);
    }
}

static void draw_fitting(Canvas *canvas, Rect rect, MouseKind kind, int facing)
{
    if (kind == MOUSE_TRAP) {
        draw_box(canvas, rect, NORTH, (Rect){-0.55F, -0.8F, 1.1F, 1.6F}, THEME_RGB(0xe0bc80));
        draw_box(canvas, rect, NORTH, (Rect){-0.35F, -0.6F, 0.7F, 0.7F}, THEME_WAX);
    }
    for (int i = 0; kind == MOUSE_DOMINOES && i < 3; i++) {
        draw_box(canvas, rect, facing, (Rect){-0.55F, -0.5F + 0.48F * (float)i, 1.1F, 0.26F}, COLOUR_WHITE);
    }
    for (int i = 0; kind == MOUSE_FAN && i < DIRECTION_COUNT; i++) {
        static const Point blade[] = {{0, 0}, {-0.15F, -0.7F}, {0.45F, -0.55F}};
        draw_shape(canvas, rect, i, blade, COUNT_OF(blade), THEME_BRASS);
    }
}

static void draw_thing(Canvas *canvas, Rect rect, MouseKind kind, int facing, bool fixed)
{
    static const Point pointer[] = {{0, -1.08F}, {0.36F, -0.62F}, {-0.36F, -0.62F}};
    if (kind <= MOUSE_WEDGE) {
        draw_block(canvas, rect, facing, fixed);
        return;
    }
    if (kind <= MOUSE_CHEESE) {
        canvas_icon(canvas, mouse_kind_names[kind], rect_inset(rect, 2, 2), COLOUR_WHITE);
    }
    draw_fitting(canvas, rect, kind, facing);
    if (facing >= 0) {
        draw_shape(canvas, rect, facing, pointer, COUNT_OF(pointer), THEME_WAX);
    }
}

void table_draw_tool(const TableCraft *table, Ui *ui, const TableTool *tool, Rect rect)
{
    if (tool->action == TABLE_PAINT) {
        draw_ground(ui->canvas, rect_inset(rect, 2, 2), tool->ground);
    } else if (tool->action == TABLE_PLACE) {
        draw_thing(ui->canvas, rect, tool->kind, table_facing_for(table, tool->kind), tool->fixed);
    } else {
        canvas_icon(ui->canvas, tool->action == TABLE_MOVE ? "kid_gloves" : "close", rect, COLOUR_WHITE);
    }
}

static void draw_badge(Canvas *canvas, Point at, float radius, const char *label, Colour colour)
{
    canvas_circle(canvas, at, radius, colour);
    text_draw(canvas, label, rect_around(at, 2 * radius, 2 * radius),
              (TextStyle){FACE_LABEL_BOLD, radius * 1.6F, COLOUR_WHITE, ALIGN_CENTRE});
}

static void draw_things(const TableDraft *draft, Ui *ui, Rect plan)
{
    int stacked[SNAP_MAX_SIDE][SNAP_MAX_SIDE] = {0};
    for (int i = 0; i < draft->level->thing_count; i++) {
        const MouseThing *thing = &draft->level->things[i];
        const SnapCell cell = table_cell_of(draft, thing);
        const Rect rect = table_plan_cell(plan, cell);
        draw_thing(ui->canvas, rect, thing->kind, thing->facing, thing->fixed);
        if (++stacked[cell.y][cell.x] > 1) {
            draw_badge(ui->canvas, (Point){rect.x + rect.width * 0.8F, rect.y + rect.height * 0.8F},
                       rect.width * 0.22F, ui_printf(ui, "%d", stacked[cell.y][cell.x]), THEME_INK);
        }
    }
}

/* Each of the solver's moves, as a numbered line to where the piece goes. */
static void draw_solution(const TableCraft *table, Ui *ui, Rect plan)
{
    const MouseSolution *solution = &table->verdict.solution;
    SnapSet set = table->level->layouts[0].start.set;
    const Rect corner = table_plan_cell(plan, table->origin);
    plan = (Rect){corner.x, corner.y, plan.width, plan.height};
    for (int i = 0; i < solution->count; i++) {
        const MouseErrand errand = solution->errands[i];
        const Point from = rect_centre(table_plan_cell(plan, set.tiles[errand.tile].at));
        const Point to = rect_centre(table_plan_cell(plan, errand.to));
        canvas_line(ui->canvas, from, to, 2, THEME_RGB(0x2c7a48));
        /* Halfway, since several pieces may go to one cell. */
        const Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
        canvas_circle(ui->canvas, to, 4, THEME_RGB(0x2c7a48));
        draw_badge(ui->canvas, middle, corner.width * 0.28F, ui_printf(ui, "%d", i + 1), THEME_RGB(0x2c7a48));
        set.tiles[errand.tile].at = errand.to;
    }
}

void table_draw_plan(const Editor *editor, Ui *ui, Rect plan)
{
    const TableCraft *table = editor->self;
    const TableDraft draft = table_draft(editor);
    canvas_fill(ui->canvas, plan, THEME_RGB(0x142f52));
    for (int i = 0; i < SNAP_MAX_SIDE * SNAP_MAX_SIDE; i++) {
        const SnapCell cell = {(int8_t)(i % SNAP_MAX_SIDE), (int8_t)(i / SNAP_MAX_SIDE)};
        draw_ground(ui->canvas, table_plan_cell(plan, cell), table_ground(&draft, cell));
    }
    draw_things(&draft, ui, plan);
    if (table->play.shows_paths && table->verdict.known && table->verdict.solution.verdict == MOUSE_SOLVED) {
        canvas_save(ui->canvas);
        canvas_clip(ui->canvas, plan);
        draw_solution(table, ui, plan);
        canvas_restore(ui->canvas);
    }
    const Rect cursor = table_plan_cell(plan, table->cursor);
    const int carried = table->carrying ? table_top_thing(&draft, table->from) : -1;
    if (carried >= 0) {
        const MouseThing *thing = &table->level->things[carried];
        canvas_fill(ui->canvas, table_plan_cell(plan, table->from), colour_faded(THEME_PAPER, 0.65F));
        draw_thing(ui->canvas, rect_moved(cursor, 0, -4), thing->kind, thing->facing, thing->fixed);
    }
    canvas_frame(ui->canvas, rect_inset(cursor, -2, -2), 3, 3, THEME_BRASS_DARK);
    canvas_frame(ui->canvas, rect_inset(cursor, -1, -1), 3, 1.5F, THEME_BRASS_LIGHT);
    canvas_frame(ui->canvas, rect_inset(plan, -2, -2), 0, 2, THEME_BRASS);
}
