#include "screens/map.h"

#include "platform/report.h"

#include "screens/notebook/pins.h"
#include "screens/plan/card_picture.h"
#include "screens/plan/fittings.h"
#include "screens/plan/legend.h"
#include "screens/plan/place_card.h"
#include "screens/plan/samples.h"
#include "screens/plan/signs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum Zoom { ZOOM_NEAR, ZOOM_MIDDLE, ZOOM_WHOLE, ZOOM_COUNT } Zoom;

static const char *const zoom_names[ZOOM_COUNT] = {"x4", "x2", "x1"};

enum { SIDEBAR_WIDTH = 300, NARROW_SIDEBAR_WIDTH = 244, LEAST_CARD_HEIGHT = 340 };
#define ZOOM_SECONDS 0.18F

typedef struct MapScreen {
    Zoom zoom, previous_zoom;
    float zooming;  /* from 0 to 1 */
    Place cursor;   /* the keyboard's */
    bool legend_up; /* in place of the card, where there is no room for both */
    bool pinning;   /* the next room chosen gets a pin, and is not walked to */
    Plan plan;
    Layer house, sidebar;
    CardPicture card;
} MapScreen;

static void *open_map(App *app, const char *argument)
{
    Zoom zoom = ZOOM_NEAR;
    while (argument && strcmp(argument, zoom_names[zoom]) != 0) {
        if (++zoom == ZOOM_COUNT) {
            report("the map's zoom is x4, x2 or x1, not \"%s\"", argument);
            return NULL;
        }
    }
    MapScreen *map = memory_new(1, sizeof *map);
    *map = (MapScreen){zoom, zoom, .zooming = 1, .cursor = session_game(app->session)->at};
    map->house.opaque = true;
    map->sidebar.opaque = true;
    return map;
}

static void close_map(void *self, App *app)
{
    MapScreen *map = self;
    layer_free(&map->house);
    layer_free(&map->sidebar);
    card_picture_free(&map->card, app);
    free(map);
}

Plan map_plan(const App *app)
{
    const MapScreen *map = app_screen(app, "map");
    return map->plan;
}

/* Large text leaves the number of cells alone, so that x4 is always about seven of them high. */
static Plan plan_at_zoom(const App *app, Rect area, Zoom zoom)
{
    const Game *game = session_game(app->session);
    Rect bounds = app->ui.bounds;
    float cell = (SYMBOL_LARGE >> zoom) * MIN(bounds.width / 1280, bounds.height / 720);
    if (zoom == ZOOM_WHOLE) {
        float fitting =
            MIN((area.width - 12) / (game->map.width | 1), (area.height - 12) / (game->map.height | 1));
        cell = MIN(cell, fitting);
    }
    float pixels = canvas_pixels_per_unit(app->canvas);
    return plan_of(game, app->content, area, floorf(cell * pixels + 0.01F) / pixels);
}

static void set_zoom(MapScreen *map, int zoom)
{
    if (zoom >= 0 && zoom < ZOOM_COUNT && (Zoom)zoom != map->zoom) {
        map->previous_zoom = map->zoom;
        map->zoom = zoom;
        map->zooming = 0;
    }
}

/* The nearest room that lies more or less that way from the cursor, or the cursor's own. */
static Place place_towards(const MapScreen *map, Direction direction)
{
    const Plan *plan = &map->plan;
    Point from = plan_symbol(plan, map->cursor).centre;
    Place best = map->cursor;
    float best_cost = INFINITY;
    for (int place = 0; place < plan->game->room_count; place++) {
        Point to = plan_symbol(plan, (Place)place).centre;
        float ahead = (to.x - from.x) * direction_dx(direction) + (to.y - from.y) * direction_dy(direction);
        float aside =
            fabsf((to.x - from.x) * direction_dy(direction) + (to.y - from.y) * direction_dx(direction));
        float cost = ahead + 2.5F * aside;
        if (ahead > plan->cell / 4 && cost < best_cost) {
            best = (Place)place;
            best_cost = cost;
        }
    }
    return best;
}

static void read_keys(MapScreen *map, App *app, bool sheet_focused)
{
    Input *input = &app->input;
    if (input_take(input, INPUT_ZOOM_IN) || (input->pointer.wheel > 0 && map->zooming >= 1)) {
        set_zoom(map, (int)map->zoom - 1);
    } else if (input_take(input, INPUT_ZOOM_OUT) || (input->pointer.wheel < 0 && map->zooming >= 1)) {
        set_zoom(map, (int)map->zoom + 1);
    }
    for (Direction side = NORTH; sheet_focused && side < DIRECTION_COUNT; side++) {
        if (input_take_arrow(input, side)) {
            map->cursor = place_towards(map, side);
            Point centre = plan_symbol(&map->plan, map->cursor).centre;
            while (map->zoom < ZOOM_WHOLE && !rect_contains(map->plan.area, centre)) {
                set_zoom(map, (int)map->zoom + 1);
                map->plan = plan_at_zoom(app, map->plan.area, map->zoom);
                centre = plan_symbol(&map->plan, map->cursor).centre;
            }
        }
    }
}

/* While zooming, the wider of the two views is stretched, so that the house is drawn only once. */
static void draw_house(MapScreen *map, App *app)
{
    Ui *ui = &app->ui;
    Rect area = map->plan.area;
    float share = ease_out(ui_advance(ui, &map->zooming, ZOOM_SECONDS));
    Zoom drawn = share < 1 ? MAX(map->zoom, map->previous_zoom) : map->zoom;
    Plan plan = plan_at_zoom(app, area, drawn);
    if (canvas_layer_begin(ui->canvas, &map->house, area, hash_mix(session_revision(app->session), drawn))) {
        plan_draw_house(ui, &plan);
        canvas_layer_end(ui->canvas);
    }
    float from = plan_at_zoom(app, area, map->previous_zoom).cell;
    canvas_save(ui->canvas);
    if (share < 1) {
        canvas_scale(ui->canvas, rect_centre(area), (from + (map->plan.cell - from) * share) / plan.cell);
    }
    canvas_layer(ui->canvas, &map->house, area, COLOUR_WHITE);
    canvas_restore(ui->canvas);
}

static void draw_choice(Ui *ui, const Plan *plan, Place place)
{
    RoomSymbol symbol = plan_symbol(plan, place);
    Rect rect = rect_inset(room_symbol_rect(&symbol), -3, -3);
    Route route;
    canvas_frame(ui->canvas, rect_inset(rect, -1, -1), 3, 5, THEME_NIGHT);
    canvas_frame(ui->canvas, rect, 2, 3, THEME_BRASS_LIGHT);
    if (place != plan->game->at && game_route(plan->game, place, &route)) {
        plan_draw_route(ui, plan, &route);
        Remark cost = {"steps", ui_printf(ui, "%d", route.length)};
        Rect tag = rect_around((Point){symbol.centre.x, rect.y - 13}, 62, 26);
        tag.x = CLAMP(tag.x, plan->area.x, plan->area.x + plan->area.width - tag.width);
        tag.y = tag.y < plan->area.y ? rect.y + rect.height : tag.y;
        theme_brass(ui, tag, 13, 1);
        remark_draw(ui, cost, tag, (TextStyle){FACE_LABEL_BOLD, 17, THEME_INK, ALIGN_CENTRE});
    }
}

void map_travel(App *app, Place place)
{
    Refusal refusal = session_act(app->session, action_of(ACTION_TRAVEL, place));
    if (refusal == REFUSAL_NONE || refusal == REFUSAL_ALREADY_HERE) {
        app_pop(app);
    } else {
        app_notify(app, ui_text(&app->ui, refusal_key(refusal)));
    }
}

/* Returns the room that is pointed at, or NO_PLACE. */
static Place update_sheet(MapScreen *map, App *app, Rect area)
{
    Ui *ui = &app->ui;
    map->plan = plan_at_zoom(app, area, map->zoom);
    Place pointed = plan_place_at(&map->plan, app->input.pointer.at);
    HotspotSpec spec = {.keeps_arrows = true, .silent = true};
    Hotspot sheet = ui_hotspot(ui, "map.sheet", area, spec);
    read_keys(map, app, ui_is_focused(ui, "map.sheet"));
    map->plan = plan_at_zoom(app, area, map->zoom);
    Place chosen = sheet.focused ? map->cursor : sheet.hovered ? pointed : NO_PLACE;
    if (sheet.hovered && pointed == NO_PLACE) {
        ui->cursor = CURSOR_ARROW;
    }

    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, area);
    draw_house(map, app);
    if (map->zooming >= 1) {
        if (chosen != NO_PLACE) {
            draw_choice(ui, &map->plan, chosen);
        }
        pins_draw(app, &map->plan);
        Point corner = plan_draw_pointers(ui, &map->plan, game_here(map->plan.game)->placement);
        float radius = area.height * 0.04F;
        corner.x += corner.x < rect_centre(area).x ? radius / 2 : -radius / 2;
        corner.y += corner.y < rect_centre(area).y ? radius : -radius / 2;
        /* Where the whole estate is shown, the rose keeps to the margin, if there is one. */
        const Rect field = plan_field(&map->plan);
        if (map->plan.cell * map->plan.game->map.height > area.height || corner.x + radius < field.x) {
            sign_draw_north(ui, corner, radius, THEME_CHALK);
        }
    }
    plan_draw_player(ui, &map->plan, app->bearing);

    canvas_restore(ui->canvas);
    if (input_take(&app->input, INPUT_PIN) || (map->pinning && sheet.activated && chosen != NO_PLACE)) {
        map->pinning = false;
        app_push(app, "pin", ui_printf(ui, "%d", chosen == NO_PLACE ? map->plan.game->at : chosen));
    } else if (sheet.activated && chosen != NO_PLACE) {
        map_travel(app, chosen);
    }
    if (map->pinning) {
        ui_tooltip(ui, (Rect){rect_centre(area).x, area.y + THEME_GAP, 1, 1}, ui_text(ui, "map.pinning"));
    }
    return chosen;
}

static void update_buttons(MapScreen *map, App *app, Rect row, bool legend_apart)
{
    Ui *ui = &app->ui;
    if (map->pinning && input_take(&app->input, INPUT_BACK)) {
        map->pinning = false;
    }
    if (close_button(ui, "map.close", &row) || input_take(&app->input, INPUT_MAP)) {
        app_pop(app);
    }
    row.width += THEME_GAP - 4;
    const Button pin = {.icon = "pin",
                        .tip = map->pinning ? NULL : ui_format_keys(ui, "map.pin", NULL, 0),
                        .selected = map->pinning};
    if (ui_button(ui, "map.pin", rect_cut_right(&row, row.height), pin)) {
        map->pinning = !map->pinning;
        ui_focus(ui, "map.sheet");
    }
    rect_cut_right(&row, 4);
    if (legend_apart) {
        Button legend = {.icon = "question", .tip = ui_text(ui, "map.legend"), .selected = map->legend_up};

        map->legend_up ^= ui_button(ui, "map.legend", rect_cut_right(&row, row.height), legend);
        rect_cut_right(&row, 4);
    }
    for (Zoom zoom = ZOOM_NEAR; zoom < ZOOM_COUNT; zoom++) {
        const char *id = ui_printf(ui, "map.%s", zoom_names[zoom]);
        Button button = {ui_text(ui, id), .selected = zoom == map->zoom};
        if (ui_button(ui, id, rect_column(row, zoom, ZOOM_COUNT, 4), button)) {
            set_zoom(map, zoom);
        }
    }
}

static void update_sidebar(MapScreen *map, App *app, Rect rect, Place shown)
{
    Ui *ui = &app->ui;
    bool legend_apart = rect.height < LEAST_CARD_HEIGHT + LEGEND_HEIGHT + 100;
    bool card_shown = !legend_apart || !map->legend_up;
    Rect inside = legend_apart ? rect_inset(rect, 10, 8) : rect_inset(rect, 18, 14);
    Rect buttons = rect_cut_top(&inside, legend_apart ? 36 : THEME_ROW);
    rect_cut_top(&inside, legend_apart ? 8 : THEME_GAP);
    Rect legend = legend_apart ? rect_centred(inside, inside.width, LEGEND_HEIGHT)
                               : rect_cut_bottom(&inside, LEGEND_HEIGHT);
    rect_cut_bottom(&inside, legend_apart ? 0 : THEME_GAP);

    if (canvas_layer_begin(ui->canvas, &map->sidebar, rect, card_shown + 2 * legend_apart)) {
        canvas_gradient(ui->canvas, rect, THEME_RGB(0x142b4b), THEME_RGB(0x0d1c33));
        canvas_fill(ui->canvas, (Rect){rect.x, rect.y, 3, rect.height}, THEME_BRASS);
        if (!legend_apart || !card_shown) {
            legend_draw(ui, legend);
        }
        canvas_layer_end(ui->canvas);
    }
    canvas_layer(ui->canvas, &map->sidebar, rect, COLOUR_WHITE);
    if (card_shown) {
        card_picture_draw(&map->card, app, place_card(app, shown), inside);
    }
    theme_set_surface(ui, SURFACE_BLUEPRINT);
    update_buttons(map, app, buttons, legend_apart);
}

static void update_map(void *self, App *app)
{
    Rect area = app->ui.bounds;
    Rect sidebar = rect_cut_right(&area, area.width < 900 ? NARROW_SIDEBAR_WIDTH : SIDEBAR_WIDTH);
    ui_focus_default(&app->ui, "map.sheet");
    Place chosen = update_sheet(self, app, area);
    update_sidebar(self, app, sidebar, chosen == NO_PLACE ? session_game(app->session)->at : chosen);
}

const Screen map_screen = {"map",
                           .needs_game = true,
                           .open = open_map,
                           .close = close_map,
                           .update = update_map,
                           .prepare = sample_grown_house};
