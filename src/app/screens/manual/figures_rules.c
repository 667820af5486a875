/* The figures that explain the rules, drawn with the map's own symbols. */
#include "screens/manual/figures.h"

#include "puzzles/locks/lock_art.h"
#include "puzzles/maze/maze_chart.h"
#include "screens/plan/legend.h"
#include "screens/plan/room_symbol.h"
#include "screens/plan/signs.h"
#include "screens/plan/tokens.h"
#include "screens/words.h"

const EstateDef *figure_estate_shown(const App *app)
{
    const Game *game = session_game(app->session);
    return content_estate(app->content, game ? game->setup.estate : session_usual_estate(app->content));
}

/* The start lies in the middle of the field, as on the map, so what is halfway round shows at both edges. */
static Point place_on_field(const EstateDef *estate, Rect field, Cell cell)
{
    const int east = (cell.x - estate->start.x + estate->width * 3 / 2 - 1) % estate->width + 1;
    const int south = (cell.y - estate->start.y + estate->height * 3 / 2) % estate->height;
    return (Point){field.x + field.width * east / estate->width,
                   field.y + field.height * south / estate->height};
}

static void draw_goal(Ui *ui, Rect field, Point at, Sign sign)
{
    for (int copy = 0; copy < 4; copy++) {
        const Point twin = {at.x - (copy & 1) * field.width, at.y + (copy >> 1) * field.height};
        if (rect_contains(rect_inset(field, -1, -1), twin)) {
            sign_draw(ui->canvas, sign, twin, sign == SIGN_TARGET ? 19 : 15);
        }
    }
}

void figure_estate(App *app)
{
    Ui *ui = &app->ui;
    const EstateDef *estate = figure_estate_shown(app);
    const Rect field = {36, 36, 328, 328};
    const Colour grid = colour_faded(THEME_CHALK_FAINT, 0.3F);
    for (int x = 1; x < estate->width; x++) {
        canvas_fill(ui->canvas, (Rect){field.x + field.width * x / estate->width, field.y, 1, field.height},
                    grid);
    }
    for (int y = 1; y < estate->height; y++) {
        canvas_fill(ui->canvas, (Rect){field.x, field.y + field.height * y / estate->height, field.width, 1},
                    grid);
    }
    canvas_frame(ui->canvas, field, 0, 2, THEME_CHALK);
    const Point start = place_on_field(estate, field, estate->start);
    const Point target = place_on_field(estate, field, estate->target);
    Point from = start;
    for (int i = 0; i <= estate->mark_count; i++) {
        const Point to = i < estate->mark_count ? place_on_field(estate, field, estate->marks[i]) : target;
        canvas_line(ui->canvas, from, to, 7, colour_faded(THEME_BRASS, 0.25F));
        figure_arrow(ui, from, (Point){(from.x + 2 * to.x) / 3, (from.y + 2 * to.y) / 3}, THEME_BRASS_LIGHT);
        from = to;
    }
    for (int i = 0; i < estate->mark_count; i++) {
        draw_goal(ui, field, place_on_field(estate, field, estate->marks[i]), SIGN_MARK);
    }
    draw_goal(ui, field, target, SIGN_TARGET);
    sign_draw_arrow(ui->canvas, start, 14, 0);
    figure_label(ui, point_towards(start, SOUTH, 28), 200,
                 content_room(app->content, estate->start_room)->name);
}

/* Some square room of that category that can be drafted and leads on; failing that, the first room. */
static const RoomDef *sample_room(const App *app, Category category)
{
    for (int i = 0; i < content_count(app->content, KIND_ROOM); i++) {
        const RoomDef *room = content_room(app->content, (Ref)i);
        if (room->category == category && room_is_draftable(room) && !room->is_long &&
            sides_count(room->doors) > 1) {
            return room;
        }
    }
    return content_room(app->content, figure_estate_shown(app)->start_room);
}

static RoomSymbol symbol_at(const RoomDef *room, Point centre, float cell)
{
    RoomSymbol symbol = room_symbol_of_type(room);
    symbol.centre = centre;
    symbol.cell = cell;
    return symbol;
}

void figure_draft(App *app)
{
    static const Category offered[] = {CATEGORY_HALLWAY, CATEGORY_BLUE, CATEGORY_GREEN};
    Ui *ui = &app->ui;
    const Rect vacant = rect_around((Point){200, 230}, SYMBOL_LARGE, SYMBOL_LARGE);
    const Point corners[] = {{vacant.x, vacant.y + vacant.height},
                             {vacant.x, vacant.y},
                             {vacant.x + vacant.width, vacant.y},
                             {vacant.x + vacant.width, vacant.y + vacant.height}};
    for (int i = 0; i < COUNT_OF(offered); i++) {
        const RoomSymbol offer =
            symbol_at(sample_room(app, offered[i]), (Point){68 + 132 * i, 70}, SYMBOL_LARGE);
        room_symbol_draw(ui, &offer);
        figure_arrow(ui, point_towards(offer.centre, SOUTH, 60), (Point){142 + 58 * i, vacant.y - 6},
                     THEME_BRASS_LIGHT);
        figure_dashes(ui, corners[i], corners[i + 1], THEME_CHALK);
    }
    sign_draw(ui->canvas, SIGN_UNENTERED, rect_centre(vacant), 20);
    RoomSymbol hall = symbol_at(content_room(app->content, figure_estate_shown(app)->start_room),
                                point_towards(rect_centre(vacant), SOUTH, SYMBOL_LARGE), SYMBOL_LARGE);
    hall.lettering = LETTERING_NONE;
    room_symbol_draw(ui, &hall);
    sign_draw_arrow(ui->canvas, hall.centre, 16, 0);
}

void figure_doors(App *app)
{
    enum { CELL = 110 };
    static const char *const keys[] = {"legend.door.closed", "legend.door.open", "legend.door.locked",
                                       "legend.door.bricked"};
    Ui *ui = &app->ui;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const DoorState state = DOOR_CLOSED + i;
        const Rect quarter =
            rect_column(rect_row((Rect){0, 0, FIGURE_SIDE, FIGURE_SIDE}, i / 2, 2, 0), i % 2, 2, 0);
        const RoomSymbol near = {
            sample_room(app, CATEGORY_BLUE), .doors = {[NORTH] = state}, .lettering = LETTERING_NONE,
            .centre = point_towards(rect_centre(quarter), SOUTH, CELL / 2.0F - 18), .cell = CELL};
        const RoomSymbol far = {
            sample_room(app, CATEGORY_GREEN), .doors = {[SOUTH] = state == DOOR_OPEN ? state : DOOR_NONE},
            .lettering = LETTERING_NONE, .centre = point_towards(near.centre, NORTH, CELL), .cell = CELL};
        const Rect detail = rect_around(point_towards(near.centre, NORTH, CELL / 2.0F), 150, 126);
        canvas_save(ui->canvas);
        canvas_clip(ui->canvas, detail);
        if (state == DOOR_OPEN || state == DOOR_BRICKED) {
            room_symbol_draw(ui, &far);
        }
        room_symbol_draw(ui, &near);
        canvas_restore(ui->canvas);
        canvas_frame(ui->canvas, detail, 0, 1, THEME_CHALK_FAINT);
        figure_label(ui, point_towards(rect_centre(detail), SOUTH, 82), 180, ui_text(ui, keys[i]));
    }
}

void figure_supplies(App *app)
{
    enum { COLUMNS = 3, ROWS = 2 };
    static const ItemKind kinds[COLUMNS * ROWS] = {ITEM_STEPS, ITEM_KEYS,  ITEM_GEMS,
                                                   ITEM_COINS, ITEM_PIECE, ITEM_JIGSAW_KEY};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const ItemDef *item = content_item(app->content, figure_estate_shown(app)->sole_items[kinds[i]]);
        const Rect cell = rect_column(rect_row((Rect){0, 20, FIGURE_SIDE, 340}, i / COLUMNS, ROWS, 0),
                                      i % COLUMNS, COLUMNS, 0);
        canvas_ring(app->canvas, rect_centre(cell), 54, 1, THEME_CHALK_FAINT);
        medallion_draw(&app->ui, item_icon(item), rect_centred(cell, 94, 94));
        figure_label(&app->ui, point_towards(rect_centre(cell), SOUTH, 72), cell.width - 6,
                     words_capitalised(&app->ui, item_name(item, kinds[i] == ITEM_JIGSAW_KEY ? 1 : 2)));
    }
}

void figure_legend(App *app)
{
    const float zoom = 1.3F;
    canvas_magnify(app->canvas, zoom);
    legend_draw(&app->ui, (Rect){8, 8, FIGURE_SIDE / zoom - 16, FIGURE_SIDE / zoom - 16});
}

enum { BOARD_WIDTH = 8, BOARD_HEIGHT = 5, BOARD_CELL = 42, BOARD_LEFT = 32, BOARD_TOP = 30, LIFTED = 'e' };

static const char *const board[BOARD_HEIGHT] = {"aaabbbcc", "aabbbccc", "adddbcff", "ddeeeeff", "dddeefff"};
static const Cell cable[] = {{-1, 1}, {0, 1}, {1, 1}, {1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 2}, {2, 2}, {1, 2},
                             {1, 3},  {2, 3}, {3, 3}, {4, 3}, {5, 3}, {6, 3}, {6, 2}, {6, 1}, {7, 1}, {8, 1}};

static int piece_at(int x, int y)
{
    return x >= 0 && x < BOARD_WIDTH && y >= 0 && y < BOARD_HEIGHT ? board[y][x] : 0;
}

/* One piece has been lifted out, and lies below the board. */
static Point cell_centre(int x, int y)
{
    return (Point){BOARD_LEFT + (x + 0.5F) * BOARD_CELL,
                   BOARD_TOP + (y + 0.5F) * BOARD_CELL + (piece_at(x, y) == LIFTED ? 146 : 0)};
}

static void draw_board_cell(Ui *ui, int x, int y)
{
    const Point centre = cell_centre(x, y);
    const float half = BOARD_CELL / 2.0F;
    canvas_fill(ui->canvas, rect_around(centre, BOARD_CELL, BOARD_CELL),
                colour_faded(THEME_CHALK, 0.1F + 0.05F * (piece_at(x, y) % 3)));
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (piece_at(x + direction_dx(side), y + direction_dy(side)) != piece_at(x, y)) {
            const Point middle = point_towards(centre, side, half);
            figure_line(ui, point_towards(middle, direction_turned(side, 1), half),
                        point_towards(middle, direction_turned(side, -1), half), 2);
        }
    }
}

void figure_jigsaw(App *app)
{
    Ui *ui = &app->ui;
    const Rect rim = {BOARD_LEFT, BOARD_TOP, BOARD_WIDTH * BOARD_CELL, BOARD_HEIGHT * BOARD_CELL};
    canvas_frame(ui->canvas, rect_inset(rim, -7, -7), 3, 1.5F, THEME_CHALK_FAINT);
    for (int i = 0; i < BOARD_WIDTH * BOARD_HEIGHT; i++) {
        draw_board_cell(ui, i % BOARD_WIDTH, i / BOARD_WIDTH);
    }
    bool live = true;
    for (int i = 1; i + 1 < COUNT_OF(cable); i++) {
        live = live && piece_at(cable[i].x, cable[i].y) != LIFTED;
        const Point centre = cell_centre(cable[i].x, cable[i].y);
        Point run[3];
        for (int end = -1; end <= 1; end++) {
            run[end + 1] = (Point){centre.x + (cable[i + end].x - cable[i].x) * BOARD_CELL / 2.0F,
                                   centre.y + (cable[i + end].y - cable[i].y) * BOARD_CELL / 2.0F};
        }
        canvas_polyline(ui->canvas, run, COUNT_OF(run), 12,
                        live ? colour_faded(THEME_BRASS, 0.45F) : THEME_NIGHT);
        canvas_polyline(ui->canvas, run, COUNT_OF(run), live ? 5 : 2,
                        live ? THEME_BRASS_LIGHT : THEME_CHALK_FAINT);
    }
    const float socket = cell_centre(0, cable[0].y).y;
    theme_stud(ui, (Point){rim.x - 6, socket}, 12);
    theme_stud(ui, (Point){rim.x + rim.width + 6, socket}, 12);
    figure_arrow(ui, (Point){200, 294}, (Point){200, 196}, THEME_BRASS_LIGHT);
}

void figure_mouse(App *app)
{
    canvas_icon(app->canvas, "mouse_table", (Rect){0, 0, FIGURE_SIDE, FIGURE_SIDE}, COLOUR_WHITE);
}

void figure_maze(App *app)
{
    maze_chart_draw_sample(&app->ui, (Rect){20, 20, FIGURE_SIDE - 40, FIGURE_SIDE - 40});
}

void figure_tailor(App *app)
{
    canvas_icon(app->canvas, "tailor_figure", (Rect){0, 0, FIGURE_SIDE, FIGURE_SIDE}, COLOUR_WHITE);
}

/* From a seed that no game has, so that it gives nothing away. */
void figure_lock(App *app)
{
    const Riddle riddle = riddle_deal(RIDDLE_ECHO, 1);
    Works works = works_new(RIDDLE_ECHO, &riddle, riddle.answer);
    for (int plate = 0; plate < CODE_WHEELS; plate++) {
        clue_draw(&app->ui, &riddle.clues[plate], "tea",
                  rect_column((Rect){0, 0, FIGURE_SIDE, 128}, plate, CODE_WHEELS, 8));
    }
    works_update(&works, &app->ui, (Rect){28, 142, 344, 258});
}
