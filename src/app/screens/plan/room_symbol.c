#include "screens/plan/room_symbol.h"

#include <math.h>
#include <string.h>

#define BRICK THEME_RGB(0xc98566)
#define DOOR_LEAF THEME_RGB(0x5b3a22)

/* The least cells that have room for each thing. */
enum { CELL_FOR_INFO = 72, CELL_FOR_NAME = 38, CELL_FOR_GLYPH = 14, CELL_FOR_SWINGS = 72 };

Colour category_colour(Category category)
{
    static const uint32_t colours[CATEGORY_COUNT] = {
        [CATEGORY_SPECIAL] = 0x888888, [CATEGORY_BLUE] = 0x0088ff,  [CATEGORY_BEDROOM] = 0xff00dd,
        [CATEGORY_HALLWAY] = 0xff8800, [CATEGORY_GREEN] = 0x00bb66, [CATEGORY_SHOP] = 0xbbcc00,
        [CATEGORY_RED] = 0xff0000,     [CATEGORY_BLACK] = 0x333333,
    };
    return colour_from_hex(colours[category]);
}

/* Ink or white, whichever reads better on the colour. */
static Colour category_lettering(Category category)
{
    Colour colour = category_colour(category);
    return colour.green > 130 && colour.blue < 200 ? THEME_NIGHT : COLOUR_WHITE;
}

static const char *category_icon(Ui *ui, Category category)
{
    return ui_printf(ui, "category_%s", category_names[category]);
}

void category_draw_badge(Ui *ui, Category category, Rect rect)
{
    float radius = MIN(rect.width, rect.height) / 2;
    Point centre = rect_centre(rect);
    canvas_circle(ui->canvas, centre, radius, THEME_INK);
    canvas_circle(ui->canvas, centre, radius - 1, category_colour(category));
    canvas_icon(ui->canvas, category_icon(ui, category), rect_around(centre, radius * 1.4F, radius * 1.4F),
                category_lettering(category));
}

RoomSymbol room_symbol_of_place(const Game *game, const Content *content, Place place)
{
    RoomSymbol symbol = {.room = game_room_def(game, content, place),
                         .placement = game->rooms[place].placement};
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        symbol.doors[side] = game_door(game, place, side);
    }
    return symbol;
}

RoomSymbol room_symbol_of_offer(const Game *game, const Content *content, Offer offer)
{
    RoomSymbol symbol = {.room = content_room(content, offer.room), .placement = offer.placement};
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        symbol.doors[side] = placement_door(&game->map, offer.placement, side);
    }
    return symbol;
}

RoomSymbol room_symbol_of_type(const RoomDef *room)
{
    RoomSymbol symbol = {.room = room, .placement = {.is_long = room->is_long, .doors = room->doors}};
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        symbol.doors[side] = sides_has(room->doors, side) ? DOOR_OPEN : DOOR_NONE;
    }
    return symbol;
}

Rect room_symbol_rect(const RoomSymbol *symbol)
{
    float length = symbol->placement.is_long ? 2 * symbol->cell : symbol->cell;
    bool across = direction_dx(symbol->placement.turn) != 0;
    return rect_around(symbol->centre, across ? length : symbol->cell, across ? symbol->cell : length);
}

Point room_symbol_door_cell(const RoomSymbol *symbol, Direction side)
{
    if (!symbol->placement.is_long) {
        return symbol->centre;
    }
    Direction along = symbol->placement.turn;
    return point_towards(symbol->centre, side == direction_opposite(along) ? side : along, symbol->cell / 2);
}

Point room_symbol_door(const RoomSymbol *symbol, Direction side)
{
    return point_towards(room_symbol_door_cell(symbol, side), side, symbol->cell / 2);
}

static float wall_thickness(const RoomSymbol *symbol)
{
    return MAX(symbol->cell * 6 / SYMBOL_LARGE, 2.5F);
}

static float door_width(const RoomSymbol *symbol)
{
    return MAX(symbol->cell * 16 / SYMBOL_LARGE, MIN(7, symbol->cell / 3));
}

static Colour floor_colour(const RoomSymbol *symbol)
{
    float wash = symbol->cell < CELL_FOR_NAME ? 0.3F : 0.13F;
    return colour_mixed(THEME_RGB(0xfaf3e0), category_colour(symbol->room->category), wash);
}

/* A rectangle set in the middle of the wall at a door, `across` along the wall and `through` thick. */
static Rect doorway_rect(const RoomSymbol *symbol, Direction side, float across, float through)
{
    Point middle = point_towards(room_symbol_door(symbol, side), side, -wall_thickness(symbol) / 2);
    return direction_dx(side) ? rect_around(middle, through, across) : rect_around(middle, across, through);
}

static void draw_swing(Canvas *canvas, const RoomSymbol *symbol, Direction side)
{
    float width = door_width(symbol);
    Point inside = point_towards(room_symbol_door(symbol, side), side, -wall_thickness(symbol));
    Point hinge = point_towards(inside, direction_turned(side, 1), width / 2);
    float leaf_angle = (float)((side + 1) * M_PI_2);
    canvas_line(canvas, hinge, point_towards(hinge, side, -width), 1.6F, THEME_INK);
    canvas_arc(canvas, hinge, width, leaf_angle, leaf_angle + (float)M_PI_2, 1,
               colour_faded(THEME_INK, 0.5F));
}

static void draw_doorway(Canvas *canvas, const RoomSymbol *symbol, Direction side)
{
    float width = door_width(symbol);
    float wall = wall_thickness(symbol);
    DoorState state = symbol->doors[side];
    if (symbol->cell >= CELL_FOR_NAME) {
        canvas_fill(canvas, doorway_rect(symbol, side, width + 2, wall), THEME_INK);
    }
    canvas_fill(canvas, doorway_rect(symbol, side, width, wall),
                state == DOOR_BRICKED ? BRICK : floor_colour(symbol));
    if (state == DOOR_CLOSED || state == DOOR_LOCKED) {
        canvas_fill(canvas, doorway_rect(symbol, side, width, wall * 0.5F), DOOR_LEAF);
    }
    if (state == DOOR_OPEN && symbol->lettering == LETTERING_NONE && symbol->cell >= CELL_FOR_SWINGS) {
        draw_swing(canvas, symbol, side);
    }
}

/* As many whole words as fit on two lines at a size that can still be read; the card has the rest. */
static const char *short_info(Ui *ui, const char *info, Rect box, TextStyle style)
{
    const char *shown = info;
    int length = (int)strlen(info);
    while (length > 0 && text_measure_wrapped(ui->canvas, shown, box.width, style).height > box.height) {
        do {
            length--;
        } while (length > 0 && info[length] != ' ');
        length -= length > 0 && strchr(".,:;", info[length - 1]);
        shown = UI_FORMAT(ui, "plan.cut_short", {"words", ui_printf(ui, "%.*s", length, info)});
    }
    return shown;
}

static float least_size(const Ui *ui)
{
    return 7.6F / canvas_pixels_per_unit(ui->canvas);
}

/* A name that would fit only when too small to read loses its end. */
static const char *short_name(Ui *ui, const char *name, Rect box, TextStyle style)
{
    const char *shown = name;
    int length = (int)strlen(name);
    while (length > 0 && text_fitted(ui->canvas, shown, box, style).size < least_size(ui)) {
        do {
            length--;
        } while (length > 0 && (name[length] & 0xc0) == 0x80);
        shown = UI_FORMAT(ui, "plan.cut_short", {"words", ui_printf(ui, "%.*s", length, name)});
    }
    return shown;
}

static void draw_lettering(Ui *ui, const RoomSymbol *symbol, Rect floor)
{
    float cell = symbol->cell;
    Category category = symbol->room->category;
    Colour glyph = colour_mixed(category_colour(category), THEME_INK, 0.55F);
    const char *icon = category_icon(ui, category);
    if (cell < CELL_FOR_NAME) {
        if (cell >= CELL_FOR_GLYPH && symbol->lettering == LETTERING_FULL) {
            canvas_icon(ui->canvas, icon, rect_around(symbol->centre, cell * 0.55F, cell * 0.55F), glyph);
        }
        return;
    }
    bool large = cell >= CELL_FOR_INFO;
    TextStyle name = {FACE_LABEL_BOLD, MAX(cell * (large ? 0.145F : 0.21F), least_size(ui)), THEME_INK,
                      ALIGN_CENTRE};
    Rect area = rect_inset(floor, cell * 0.025F, cell * 0.02F);
    area = rect_centred(area, area.width, cell);
    if (symbol->lettering == LETTERING_ABOVE) {
        if (large) {
            canvas_icon(ui->canvas, icon, rect_cut_top(&area, cell * 0.18F), glyph);
            const Rect line = rect_cut_bottom(&area, cell * 0.22F);
            text_draw(ui->canvas, short_name(ui, symbol->room->name, line, name), line, name);
        }
        return;
    }
    canvas_icon(ui->canvas, icon, rect_cut_top(&area, cell * (large ? 0.2F : 0.28F)), glyph);
    if (large && symbol->room->info[0]) {
        TextStyle info = {FACE_LABEL, cell * 0.108F, THEME_RGB(0x3d3a3c), ALIGN_CENTRE};
        Rect box = rect_cut_bottom(&area, text_line_height(info) * 2 + 1);
        if (!symbol->signed_below) {
            text_draw_within(ui->canvas, short_info(ui, symbol->room->info, box, info), box, info);
        }
    }
    text_draw_within(ui->canvas, short_name(ui, symbol->room->name, area, name), area, name);
}

void room_symbol_draw_body(Ui *ui, const RoomSymbol *symbol)
{
    Canvas *canvas = ui->canvas;
    Rect rect = room_symbol_rect(symbol);
    float wall = wall_thickness(symbol);
    Rect floor = rect_inset(rect, wall, wall);
    Colour colour = category_colour(symbol->room->category);
    if (symbol->cell < CELL_FOR_NAME) {
        canvas_fill(canvas, rect, colour);
        canvas_fill(canvas, floor, floor_colour(symbol));
    } else {
        canvas_fill(canvas, floor, floor_colour(symbol));
        canvas_frame(canvas, rect, 0, wall, colour);
        canvas_frame(canvas, rect, 0, 1, THEME_INK);
        canvas_frame(canvas, rect_inset(floor, -1, -1), 0, 1, colour_mixed(colour, THEME_INK, 0.7F));
    }
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (symbol->doors[side] != DOOR_NONE) {
            draw_doorway(canvas, symbol, side);
        }
    }
    if (symbol->lettering != LETTERING_NONE) {
        draw_lettering(ui, symbol, floor);
    }
}

static void draw_way_on(Canvas *canvas, Point door, Direction side, float size)
{
    Point foot = point_towards(door, side, size * 0.2F);
    Direction along = direction_turned(side, 1);
    Point corners[] = {point_towards(foot, along, size * 0.55F), point_towards(foot, side, size * 0.75F),
                       point_towards(foot, along, -size * 0.55F)};
    canvas_polygon(canvas, corners, COUNT_OF(corners), THEME_BRASS_LIGHT);
    if (size > 10) {
        canvas_outline(canvas, corners, COUNT_OF(corners), 1.2F, THEME_BRASS_DARK);
    }
}

static void draw_padlock(Canvas *canvas, Point door, float size)
{
    canvas_circle(canvas, door, size * 0.68F, THEME_BRASS_LIGHT);
    canvas_circle(canvas, door, size * 0.68F - 1, THEME_NIGHT);
    canvas_icon(canvas, "lock", rect_around(door, size, size), THEME_BRASS_LIGHT);
}

static void draw_cross(Canvas *canvas, Point middle, float size)
{
    canvas_cross(canvas, middle, size * 0.36F, MAX(size * 0.14F, 1.3F), THEME_NIGHT);
}

void room_symbol_draw_door_signs(Ui *ui, const RoomSymbol *symbol)
{
    float size = MIN(symbol->cell * 0.1F + 7, MIN(symbol->cell * 0.42F, 18));
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Point door = room_symbol_door(symbol, side);
        if (symbol->doors[side] == DOOR_CLOSED) {
            draw_way_on(ui->canvas, door, side, size);
        } else if (symbol->doors[side] == DOOR_LOCKED) {
            draw_padlock(ui->canvas, door, size);
        } else if (symbol->doors[side] == DOOR_BRICKED) {
            draw_cross(ui->canvas, point_towards(door, side, -wall_thickness(symbol) / 2), size);
        }
    }
}

void room_symbol_draw(Ui *ui, const RoomSymbol *symbol)
{
    room_symbol_draw_body(ui, symbol);
    room_symbol_draw_door_signs(ui, symbol);
}
