#include "screens/plan/plan.h"

#include "screens/plan/signs.h"

#include <math.h>

enum { POINTER_RADIUS = 15, POINTER_MARGIN = 31, POINTER_SPACING = 62, FAR_GOAL_RADIUS = 8 };

/* In cells. */
static Point middle_of(Placement placement)
{
    Point entrance = {placement.cell.x, placement.cell.y};
    return point_towards(entrance, placement.turn, placement.is_long ? 0.5F : 0);
}

Plan plan_of(const Game *game, const Content *content, Rect area, float cell)
{
    return (Plan){game, content, area, cell, middle_of(game_here(game)->placement)};
}

Rect plan_field(const Plan *plan)
{
    const TorusMap *map = &plan->game->map;
    return rect_centred(plan->area, (map->width | 1) * plan->cell, (map->height | 1) * plan->cell);
}

/* Where a position in cells lies, with no wrapping. */
static Point unwrapped_point(const Plan *plan, float x, float y)
{
    Point centre = rect_centre(plan->area);
    return (Point){centre.x + (x - plan->focus.x) * plan->cell, centre.y + (y - plan->focus.y) * plan->cell};
}

/* Halfway round counts as east or south, as in torus_offset. */
static float nearest_copy(float position, float focus, int period)
{
    return position - period * ceilf((position - focus) / period - 0.5F);
}

static Point nearest_point(const Plan *plan, Point position)
{
    const TorusMap *map = &plan->game->map;
    return unwrapped_point(plan, nearest_copy(position.x, plan->focus.x + plan->lean.x, map->width),
                           nearest_copy(position.y, plan->focus.y + plan->lean.y, map->height));
}

Point plan_point(const Plan *plan, Cell cell)
{
    return nearest_point(plan, (Point){cell.x, cell.y});
}

/* The unwrapped cell under a point. */
static Cell cell_under(const Plan *plan, Point point)
{
    Point centre = rect_centre(plan->area);
    return (Cell){(int16_t)floorf((point.x - centre.x) / plan->cell + plan->focus.x + 0.5F),
                  (int16_t)floorf((point.y - centre.y) / plan->cell + plan->focus.y + 0.5F)};
}

Place plan_place_at(const Plan *plan, Point point)
{
    if (!rect_contains(plan_field(plan), point)) {
        return NO_PLACE;
    }
    Cell cell = cell_under(plan, point);
    return torus_place_at(&plan->game->map, torus_wrap(&plan->game->map, cell.x, cell.y));
}

RoomSymbol plan_lay(const Plan *plan, RoomSymbol symbol)
{
    symbol.centre = nearest_point(plan, middle_of(symbol.placement));
    symbol.cell = plan->cell;
    return symbol;
}

RoomSymbol plan_symbol(const Plan *plan, Place place)
{
    RoomSymbol symbol = room_symbol_of_place(plan->game, plan->content, place);
    symbol.lettering = place == plan->game->at ? LETTERING_ABOVE : LETTERING_FULL;
    symbol.signed_below = symbol.room->trap || shut_lock_in(plan->game, plan->content, place) != NO_REF;
    for (const Foe *foe = plan->game->foes; foe < plan->game->foes + plan->game->foe_count; foe++) {
        symbol.signed_below |= foe->at == place && foe->state == FOE_WAITING;
    }
    return plan_lay(plan, symbol);
}

/* The unwrapped cells that touch the field, and one more all round for long rooms and door signs. */
typedef struct Span {
    Cell first, last;
} Span;

static Span visible_span(const Plan *plan)
{
    Rect reach = rect_inset(plan_field(plan), -plan->cell, -plan->cell);
    return (Span){cell_under(plan, (Point){reach.x, reach.y}),
                  cell_under(plan, (Point){reach.x + reach.width, reach.y + reach.height})};
}

static void draw_grid(Canvas *canvas, const Plan *plan)
{
    Rect field = plan_field(plan);
    Span span = visible_span(plan);
    Colour line = colour_faded(THEME_CHALK, plan->cell < SYMBOL_MEDIUM ? 0.12F : 0.2F);
    for (int x = span.first.x; x <= span.last.x; x++) {
        canvas_fill(canvas, (Rect){unwrapped_point(plan, x - 0.5F, 0).x - 0.5F, field.y, 1, field.height},
                    line);
    }
    for (int y = span.first.y; y <= span.last.y; y++) {
        canvas_fill(canvas, (Rect){field.x, unwrapped_point(plan, 0, y - 0.5F).y - 0.5F, field.width, 1},
                    line);
    }
}

static void draw_flags(Ui *ui, const Plan *plan, Place place, const RoomSymbol *symbol)
{
    float radius = MAX(plan->cell * 0.115F, MIN(6, plan->cell * 0.22F));
    float inset = plan->cell * 0.15F;
    Rect corners = rect_inset(room_symbol_rect(symbol), inset, inset);
    Point left = {corners.x, corners.y};
    if (game_hides_pieces(plan->game, plan->content, place)) {
        sign_draw(ui->canvas, SIGN_PIECES, (Point){corners.x + corners.width, corners.y}, radius);
    }
    if (plan->glance) {
        return;
    }
    if (game_has_items_left(plan->game, place)) {
        sign_draw(ui->canvas, SIGN_ITEMS, left, radius);
    } else if (!plan->game->rooms[place].entered && place != TARGET_PLACE) {
        sign_draw(ui->canvas, SIGN_UNENTERED, left, radius);
    }
}

typedef enum Pass { PASS_BODIES, PASS_SIGNS } Pass;

static void draw_rooms(Ui *ui, const Plan *plan, Pass pass)
{
    const TorusMap *map = &plan->game->map;
    Span span = visible_span(plan);
    for (int y = span.first.y; y <= span.last.y; y++) {
        for (int x = span.first.x; x <= span.last.x; x++) {
            Cell cell = torus_wrap(map, x, y);
            Place place = torus_place_at(map, cell);
            if (place == NO_PLACE || !cell_equals(cell, plan->game->rooms[place].placement.cell)) {
                continue;
            }
            RoomSymbol symbol = plan_symbol(plan, place);
            Point middle = middle_of(symbol.placement);
            symbol.centre = unwrapped_point(plan, middle.x + x - cell.x, middle.y + y - cell.y);
            if (pass == PASS_BODIES) {
                room_symbol_draw_body(ui, &symbol);
            } else {
                room_symbol_draw_door_signs(ui, &symbol);
                draw_flags(ui, plan, place, &symbol);
            }
        }
    }
}

static void draw_goal(Ui *ui, const Plan *plan, Goal goal, Point centre)
{
    float cell = plan->cell;
    Rect square = rect_around(centre, cell, cell);
    bool built = torus_place_at(&plan->game->map, goal.cell) != NO_PLACE;
    if (!built) {
        canvas_glow(ui->canvas, centre, cell * 0.9F + 10, colour_faded(THEME_BRASS_LIGHT, 0.45F));
    }
    canvas_frame(ui->canvas, square, 0, 2, THEME_BRASS_LIGHT);
    if (built && cell >= SYMBOL_MEDIUM) {
        sign_draw(ui->canvas, goal_sign(goal), (Point){square.x + cell, square.y + cell}, cell * 0.1F + 6);
    } else {
        sign_draw(ui->canvas, goal_sign(goal), centre, MIN(cell * 0.2F + 6, cell / 2));
    }
}

static void draw_goals(Ui *ui, const Plan *plan)
{
    const TorusMap *map = &plan->game->map;
    Rect reach = rect_inset(plan_field(plan), -plan->cell, -plan->cell);
    Goal goals[GOALS_MAX];
    int count = goals_list(plan->game, plan->content, goals);
    for (int index = 0; index < count; index++) {
        Point nearest = plan_point(plan, goals[index].cell);
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                Point copy = {nearest.x + across * map->width * plan->cell,
                              nearest.y + down * map->height * plan->cell};
                if (rect_contains(reach, copy)) {
                    draw_goal(ui, plan, goals[index], copy);
                }
            }
        }
    }
}

/* At the left (-1) or the right (1) of a room: below its name, or beside the player's arrow. */
static Point sign_place(const Plan *plan, Place place, float side)
{
    const Point centre = nearest_point(plan, middle_of(plan->game->rooms[place].placement));
    const float drop = place == plan->game->at ? 0.06F : 0.29F;
    return (Point){centre.x + side * plan->cell * 0.29F, centre.y + plan->cell * drop};
}

/* A hunter is drawn large. One that waits is small, and its cage counts down the steps. */
static void draw_foe(Ui *ui, const Plan *plan, const Foe *foe)
{
    const bool hunts = foe->state == FOE_HUNTING;
    const float radius = MIN(plan->cell * (hunts ? 0.16F : 0.08F) + 6, plan->cell * 0.6F);
    Point centre = nearest_point(plan, middle_of(plan->game->rooms[foe->at].placement));
    if (!hunts || foe->at == plan->game->at) {
        centre = sign_place(plan, foe->at, -1);
    } else if (plan->cell >= SYMBOL_MEDIUM) {
        centre.y -= plan->cell * 0.3F; /* clear of the room's name */
    }
    if (hunts) {
        canvas_glow(ui->canvas, centre, radius * 2.6F, THEME_CORAL);
    }
    sign_draw(ui->canvas, SIGN_FOE, centre, radius);
    if (foe->caged) {
        const Point tag = {centre.x + 1.8F * radius, centre.y};
        canvas_circle(ui->canvas, tag, radius, THEME_NIGHT);
        text_draw(ui->canvas, ui_printf(ui, "%d", game_steps_until_loose(plan->content, foe)),
                  rect_around(tag, 2 * radius, 2 * radius),
                  (TextStyle){FACE_LABEL_BOLD, radius * 1.5F, THEME_BRASS_LIGHT, ALIGN_CENTRE});
    }
}

static void draw_occupants(Ui *ui, const Plan *plan)
{
    const Game *game = plan->game;
    for (int place = 0; place < game->room_count; place++) {
        if (game_room_def(game, plan->content, place)->trap) {
            sign_draw(ui->canvas, SIGN_TRAP, sign_place(plan, (Place)place, -1),
                      MIN(plan->cell * 0.08F + 6, plan->cell / 2));
        }
        if (!plan->glance && shut_lock_in(game, plan->content, (Place)place) != NO_REF) {
            sign_draw(ui->canvas, SIGN_LOCK, sign_place(plan, (Place)place, 1),
                      MIN(plan->cell * 0.08F + 5, plan->cell * 0.3F));
        }
    }
    for (const Foe *foe = game->foes; foe < game->foes + game->foe_count; foe++) {
        if (foe->state <= FOE_HUNTING) {
            draw_foe(ui, plan, foe);
        }
    }
}

void plan_draw_house(Ui *ui, const Plan *plan)
{
    Canvas *canvas = ui->canvas;
    Rect field = plan_field(plan);
    theme_sheet(ui, plan->area, SURFACE_BLUEPRINT);
    if (field.width < plan->area.width || field.height < plan->area.height) {
        canvas_frame(canvas, rect_inset(field, -3, -3), 0, 1.5F, THEME_CHALK_FAINT);
    }
    canvas_save(canvas);
    canvas_clip(canvas, field);
    draw_grid(canvas, plan);
    draw_rooms(ui, plan, PASS_BODIES);
    draw_rooms(ui, plan, PASS_SIGNS);
    draw_goals(ui, plan);
    draw_occupants(ui, plan);
    canvas_restore(canvas);
}

/* Each room draws its own part, so a route that wraps round leaves one edge and comes in at the other. */
static void draw_route_pass(Ui *ui, const Plan *plan, const Route *route, float width, Colour colour)
{
    Place place = plan->game->at;
    for (int step = 0; step <= route->length; step++) {
        RoomSymbol symbol = plan_lay(plan, (RoomSymbol){.placement = plan->game->rooms[place].placement});
        Point points[4];
        int count = 0;
        if (step > 0) {
            Direction entry = direction_opposite(route->directions[step - 1]);
            points[count++] = room_symbol_door(&symbol, entry);
            points[count++] = room_symbol_door_cell(&symbol, entry);
        }
        if (step < route->length) {
            Direction onward = route->directions[step];
            if (step == 0 && symbol.placement.is_long) {
                points[count++] = symbol.centre;
            }
            points[count++] = room_symbol_door_cell(&symbol, onward);
            points[count++] = room_symbol_door(&symbol, onward);
            place = game_neighbour(plan->game, place, onward);
        } else if (step > 0) {
            points[1] = point_towards(points[0], route->directions[step - 1], plan->cell * 0.12F);
            canvas_circle(ui->canvas, points[1], width * 0.5F + 3, colour);
        }
        for (int index = 1; index < count; index++) {
            canvas_line(ui->canvas, points[index - 1], points[index], width, colour);
        }
    }
}

void plan_draw_route(Ui *ui, const Plan *plan, const Route *route)
{
    float width = MAX(plan->cell * 0.04F, 2.5F);
    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, plan_field(plan));
    draw_route_pass(ui, plan, route, width + 2.5F, COLOUR_WHITE);
    draw_route_pass(ui, plan, route, width, THEME_WAX);
    canvas_restore(ui->canvas);
}

void plan_draw_player(Ui *ui, const Plan *plan, float bearing)
{
    Point centre = nearest_point(plan, middle_of(game_here(plan->game)->placement));
    sign_draw_arrow(ui->canvas, centre, plan->cell * 0.12F + 6, bearing);
}

Rect plan_pointer_rim(const Plan *plan)
{
    return rect_inset(plan->area, POINTER_MARGIN, POINTER_MARGIN);
}

Point plan_rim_point(Rect rim, Point goal)
{
    Point centre = rect_centre(rim);
    Point way = {goal.x - centre.x, goal.y - centre.y};
    float beyond = MAX(fabsf(way.x) / (rim.width / 2), fabsf(way.y) / (rim.height / 2));
    return (Point){centre.x + way.x / beyond, centre.y + way.y / beyond};
}

/* Slides a pointer along the rim, away from its corner, until it is clear of those already placed. */
static Point clear_of(Point at, const Point *placed, int count, Rect rim)
{
    Point centre = rect_centre(rim);
    bool on_side = fabsf(at.x - centre.x) > rim.width / 2 - 1;
    Direction slide = on_side ? (at.y > centre.y ? NORTH : SOUTH) : (at.x > centre.x ? WEST : EAST);
    for (int index = 0; index < count; index++) {
        if (hypotf(at.x - placed[index].x, at.y - placed[index].y) < POINTER_SPACING) {
            at = point_towards(at, slide, 4);
            index = -1;
        }
    }
    return at;
}

static void draw_pointer(Ui *ui, const Plan *plan, Goal goal, Point at, Placement from)
{
    Canvas *canvas = ui->canvas;
    Point far = plan_point(plan, goal.cell);
    Point head[] = {{at.x + POINTER_RADIUS + 11, at.y}, {at.x + 8, at.y + 13}, {at.x + 8, at.y - 13}};
    canvas_save(canvas);
    canvas_rotate(canvas, at, atan2f(far.y - at.y, far.x - at.x));
    canvas_polygon(canvas, head, COUNT_OF(head), THEME_BRASS);
    canvas_outline(canvas, head, COUNT_OF(head), 1.2F, THEME_NIGHT);
    canvas_restore(canvas);

    Direction inwards = at.y > rect_centre(plan->area).y + 1 ? NORTH : SOUTH;
    Rect tag = rect_around(point_towards(at, inwards, POINTER_RADIUS + 8), 30, 20);
    int distance = torus_room_distance(&plan->game->map, from, goal.cell);
    canvas_rounded(canvas, tag, 6, THEME_NIGHT);
    text_draw(canvas, ui_printf(ui, "%d", distance), tag,
              (TextStyle){FACE_LABEL_BOLD, 16, THEME_BRASS_LIGHT, ALIGN_CENTRE});
    sign_draw(canvas, goal_sign(goal), at, POINTER_RADIUS);
}

static Point free_corner(Rect rim, const Point *placed, int count)
{
    Point corner = {0};
    bool taken = true;
    for (int index = 0; taken && index < 4; index++) {
        corner = (Point){rim.x + (index & 1) * rim.width, rim.y + (index >> 1) * rim.height};
        taken = false;
        for (int other = 0; other < count; other++) {
            taken |= hypotf(corner.x - placed[other].x, corner.y - placed[other].y) < 1.5F * POINTER_SPACING;
        }
    }
    return corner;
}

Point plan_draw_pointers(Ui *ui, const Plan *plan, Placement from)
{
    Rect rim = plan_pointer_rim(plan);
    Goal goals[GOALS_MAX];
    Point placed[GOALS_MAX];
    int placed_count = 0;
    int count = goals_list(plan->game, plan->content, goals);
    for (int index = 0; index < count; index++) {
        Point far = plan_point(plan, goals[index].cell);
        if (!rect_contains(plan->area, far)) {
            Point at = clear_of(plan_rim_point(rim, far), placed, placed_count, rim);
            placed[placed_count++] = at;
            draw_pointer(ui, plan, goals[index], at, from);
        }
    }
    return free_corner(rim, placed, placed_count);
}

void plan_draw_far_goals(Ui *ui, const Plan *plan)
{
    Rect rim = rect_inset(plan->area, FAR_GOAL_RADIUS + 2, FAR_GOAL_RADIUS + 2);
    Goal goals[GOALS_MAX];
    int count = goals_list(plan->game, plan->content, goals);
    for (int index = 0; index < count; index++) {
        Point far = plan_point(plan, goals[index].cell);
        if (!rect_contains(plan->area, far)) {
            sign_draw(ui->canvas, goal_sign(goals[index]), plan_rim_point(rim, far), FAR_GOAL_RADIUS);
        }
    }
}
