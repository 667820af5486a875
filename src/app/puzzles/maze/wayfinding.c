/* What lies over the maze: the compass of ways, the marks on the bridges, a gate's plaque and the assist's
 * map. */
#include "geometry/vectors.h"
#include "puzzles/maze/maze_chart.h"
#include "puzzles/maze/wanderer.h"
#include "scene/room_plan.h"

enum {
    DIAL = 150,
    SMALL_DIAL = 122,
    WAY_BUTTON = 40,
    MAP_SIDE = 190,
    PLAQUE_WIDTH = 440,
    PLAQUE_HEIGHT = 150
};

static void draw_plate(Ui *ui, Rect rect, float radius)
{
    ui_block(ui, rect);
    canvas_rounded(ui->canvas, rect, radius, colour_faded(MAZE_NIGHT, 0.82F));
    canvas_frame(ui->canvas, rect, radius, 1.5F, colour_faded(MAZE_PALE, 0.6F));
    theme_set_surface(ui, SURFACE_NIGHT);
}

static bool is_hinted(const PuzzleFrame *frame, Direction side)
{
    return frame->hint && frame->hint->value == (int)side;
}

static Colour way_colour(const PuzzleFrame *frame, Direction side, float glow)
{
    return is_hinted(frame, side) ? THEME_BRASS_LIGHT : colour_mixed(MAZE_PALE, THEME_BRASS_LIGHT, glow);
}

/* It turns with the view, so that the way ahead is always at the top. Returns the way chosen, if any. */
static Direction run_dial(const Wanderer *wanderer, PuzzleFrame *frame, Rect dial)
{
    Ui *ui = frame->ui;
    const Point centre = rect_centre(dial);
    const Sides open = maze_cell(&wanderer->maze, wanderer->at).open;
    Direction chosen = DIRECTION_COUNT;
    draw_plate(ui, rect_inset(dial, 14, 14), dial.width / 2 - 14);
    theme_lozenge(ui, centre, 7, MAZE_VIOLET);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        const float bearing = wanderer->yaw - direction_yaw(side);
        const Point out = {sinf(bearing) * dial.width, -cosf(bearing) * dial.width};
        const Point tip = {centre.x + out.x * 0.37F, centre.y + out.y * 0.37F};
        text_draw(ui->canvas, ui_text(ui, ui_printf(ui, "maze.%s.letter", direction_names[side])),
                  rect_around((Point){centre.x + out.x * 0.16F, centre.y + out.y * 0.16F}, 24, 24),
                  (TextStyle){FACE_LABEL_BOLD, 16,
                              side == NORTH ? THEME_BRASS_LIGHT : colour_faded(MAZE_PALE, 0.7F),
                              ALIGN_CENTRE});
        if (!sides_has(open, side)) {
            continue;
        }
        const Rect button = rect_around(tip, WAY_BUTTON, WAY_BUTTON);
        const Hotspot spot = ui_hotspot(
            ui, ui_printf(ui, "way.%s", direction_names[side]), button,
            (HotspotSpec){ui_text(ui, ui_printf(ui, "maze.%s", direction_names[side])), .silent = true});
        if (is_hinted(frame, side)) {
            canvas_ring(ui->canvas, tip, WAY_BUTTON * 0.58F, 2.5F, THEME_BRASS_LIGHT);
        }
        maze_chart_arrow(ui, tip, 15 + 3 * spot.glow, bearing, way_colour(frame, side, spot.glow));
        if (spot.focused) {
            theme_focus_marks(ui, button);
        }
        chosen = spot.activated ? side : chosen;
    }
    return chosen;
}

/* Each bridge in view can be clicked, and has an arrow on its floor. */
static bool run_bridge(const Wanderer *wanderer, PuzzleFrame *frame, Direction side)
{
    Ui *ui = frame->ui;
    const vec3s middle = maze_scene_middle(wanderer->at);
    const vec3s way = direction_vector(side);
    const vec3s across = direction_vector(direction_turned(side, 1));
    static const vec2s shape[] = {{{0, 2.4F}}, {{0.26F, 1.85F}}, {{0, 2.02F}}, {{-0.26F, 1.85F}}};
    Point arrow[COUNT_OF(shape)];
    Point top;
    bool seen =
        side != direction_opposite(wanderer->heading) &&
        wanderer_project(wanderer, ui, vec3_along(vec3_along(middle, way, 3.2F), xyz(0, 1, 0), 2.6F), &top);
    for (int i = 0; i < COUNT_OF(shape); i++) {
        seen = seen && wanderer_project(wanderer, ui,
                                        vec3_along(vec3_along(middle, way, shape[i].y), across, shape[i].x),
                                        &arrow[i]);
    }
    if (!seen) {
        return false;
    }
    const float reach = ui->bounds.height * 0.12F;
    const Rect arch = {fminf(top.x, arrow[2].x) - reach, top.y, fabsf(top.x - arrow[2].x) + 2 * reach,
                       arrow[1].y - top.y + reach / 2};
    const Hotspot spot =
        ui_hotspot(ui, ui_printf(ui, "bridge.%s", direction_names[side]), rect_overlap(arch, frame->area),
                   (HotspotSpec){.pointer_only = true, .silent = true});
    canvas_outline(ui->canvas, arrow, COUNT_OF(arrow), 3, MAZE_NIGHT);
    canvas_polygon(ui->canvas, arrow, COUNT_OF(arrow), way_colour(frame, side, spot.glow));
    return spot.activated;
}

static bool run_plaque(Ui *ui, Rect rect, Plaque plaque, const char *id, Destination exit)
{
    draw_plate(ui, rect, 10);
    rect = rect_inset(rect, THEME_GAP, 8);
    Rect foot = rect_cut_bottom(&rect, 38);
    text_draw(ui->canvas, plaque.title, rect_cut_top(&rect, 34),
              (TextStyle){FACE_TITLE, 27, THEME_BRASS_LIGHT, ALIGN_CENTRE});
    text_draw_within(ui->canvas, plaque.words, rect_inset(rect, 0, 3),
                     (TextStyle){FACE_BOOK, 19, MAZE_PALE, ALIGN_CENTRE});
    const Rect button = rect_cut_right(&foot, 150);
    for (Destination lamp = 0; lamp < DESTINATION_COUNT; lamp++) {
        const Point at = rect_centre(rect_cut_left(&foot, 20));
        theme_lozenge(ui, at, lamp <= exit ? 8 : 4, lamp <= exit ? THEME_BRASS_LIGHT : MAZE_VIOLET);
    }
    text_draw(ui->canvas, ui_text(ui, ui_printf(ui, "maze.%s.rank", destination_names[exit])),
              rect_inset(foot, 8, 0), (TextStyle){FACE_BOOK_ITALIC, 18, MAZE_PALE, ALIGN_LEFT});
    return ui_button(ui, id, button, (Button){ui_text(ui, "maze.go_through"), .primary = true});
}

static void draw_map(const Wanderer *wanderer, Ui *ui, Rect plate)
{
    const Rect square = rect_inset(plate, 8, 8);
    draw_plate(ui, plate, 10);
    maze_chart_draw(ui, &wanderer->maze, wanderer->known, square);
    maze_chart_arrow(ui, maze_chart_point(&wanderer->maze, wanderer->at, square), 9, -wanderer->yaw,
                     THEME_CORAL);
}

bool wayfinding_update(const Wanderer *wanderer, PuzzleFrame *frame, Plaque plaque, PuzzleMove *move)
{
    Ui *ui = frame->ui;
    const MazeCell cell = maze_cell(&wanderer->maze, wanderer->at);
    Direction chosen = DIRECTION_COUNT;
    for (Direction side = NORTH; side < DIRECTION_COUNT && wanderer->stride == 1; side++) {
        chosen = sides_has(cell.open, side) && run_bridge(wanderer, frame, side) ? side : chosen;
    }
    Rect area = rect_inset(frame->area, THEME_GAP, THEME_GAP);
    if (frame->settings->maze_map) {
        const float side = fminf(MAP_SIDE, area.height - DIAL);
        draw_map(wanderer, ui, (Rect){area.x + area.width - side, area.y, side, side});
    }
    const float dial = area.height < 2.5F * DIAL ? SMALL_DIAL : DIAL;
    Rect foot = rect_cut_bottom(&area, DIAL);
    Rect corner = rect_cut_right(&foot, dial);
    const Direction dialled = run_dial(wanderer, frame, rect_cut_bottom(&corner, dial));
    chosen = dialled < DIRECTION_COUNT ? dialled : chosen;
    if (wanderer_exit(wanderer) < DESTINATION_COUNT) {
        const Direction gate = direction_opposite(cell.inward);
        rect_cut_left(&foot, glm_clamp(foot.width - PLAQUE_WIDTH, 0, DIAL));
        ui_focus_default(ui, "way.out");
        chosen = run_plaque(ui, rect_centred(foot, PLAQUE_WIDTH, PLAQUE_HEIGHT), plaque, "way.out",
                            wanderer_exit(wanderer))
                     ? gate
                     : chosen;
    }
    *move = maze_step(chosen);
    return chosen < DIRECTION_COUNT;
}

void wayfinding_dazzle(Ui *ui, float share)
{
    if (share > 0) {
        canvas_fill(ui->canvas, ui->bounds, colour_faded(THEME_RGB(0xffe9c0), ease_out(share)));
    }
}
