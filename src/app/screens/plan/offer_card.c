#include "screens/plan/offer_card.h"

#include "screens/plan/signs.h"
#include "screens/words.h"

#include <limits.h>
#include <math.h>

static bool leads_on(const TorusMap *map, Placement placement, Direction side, Cell goal)
{
    DoorState state = placement_door(map, placement, side);
    return state == DOOR_CLOSED ||
           (state == DOOR_OPEN && cell_equals(torus_beyond(map, placement, side), goal));
}

static const char *side_words(Ui *ui, Direction side)
{
    return ui_text(ui, ui_printf(ui, "plan.side.%s", direction_names[side]));
}

static Sides doors_towards(const TorusMap *map, Placement placement, Cell goal)
{
    Sides doors = 0;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        int then = torus_distance(map, torus_beyond(map, placement, side), goal);
        if (then < torus_room_distance(map, placement, goal) && leads_on(map, placement, side, goal)) {
            doors |= sides_only(side);
        }
    }
    return doors;
}

/* The distance to the nearest mark other than one on the site itself, or INT_MAX. */
static int nearest_mark(const Game *game, const Content *content, Cell site)
{
    Goal goals[GOALS_MAX];
    int count = goals_list(game, content, goals);
    int least = INT_MAX;
    for (int index = 0; index < count; index++) {
        int distance = torus_distance(&game->map, site, goals[index].cell);
        least = goals[index].is_target || distance == 0 ? least : MIN(least, distance);
    }
    return least;
}

/* Nearly every door leads towards some mark, so only the nearest earns a disc. Returns the doors that lead
 * towards any. */
static Sides find_nearer_doors(RoomCard *card, const Game *game, const Content *content)
{
    Goal goals[GOALS_MAX];
    int count = goals_list(game, content, goals);
    int least = nearest_mark(game, content, card->symbol.placement.cell);
    Sides to_any = 0;
    for (int index = 0; index < count; index++) {
        Sides doors = doors_towards(&game->map, card->symbol.placement, goals[index].cell);
        int distance = torus_distance(&game->map, card->symbol.placement.cell, goals[index].cell);
        to_any |= doors;
        if (goals[index].is_target || distance == least) {
            card->nearer[goal_sign(goals[index])] |= doors;
        }
    }
    return to_any;
}

static const char *onward_key(const RoomCard *card, Direction side, Sides to_any)
{
    if (sides_has(card->nearer[SIGN_MARK], side)) {
        return sides_has(card->nearer[SIGN_TARGET], side) ? "draft.door.to_both" : "draft.door.to_mark";
    }
    if (sides_has(card->nearer[SIGN_TARGET], side)) {
        return "draft.door.to_target";
    }
    return sides_has(to_any, side) ? "draft.door.to_far_mark" : "draft.door.onward";
}

static Remark door_remark(App *app, const RoomCard *card, Direction side, Sides to_any)
{
    static const char *const hands[DIRECTION_COUNT] = {"draft.ahead", "draft.right", "draft.behind",
                                                       "draft.left"};
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    Place beyond = torus_place_at(&game->map, torus_beyond(&game->map, card->symbol.placement, side));
    bool bricked = card->symbol.doors[side] == DOOR_BRICKED;
    const char *key = bricked ? "draft.door.bricked" : "draft.door.joins";
    const char *words = UI_FORMAT(
        ui, beyond == NO_PLACE ? onward_key(card, side, to_any) : key, {"side", side_words(ui, side)},
        {"hand", ui_text(ui, hands[direction_turned(side, -game->draft.direction)])},
        {"room", beyond == NO_PLACE ? "" : game_room_def(game, app->content, beyond)->name});
    return (Remark){NULL, words, bricked};
}

static Remark price_remark(App *app, int index)
{
    Ui *ui = &app->ui;
    int gems = session_game(app->session)->draft.offers[index].gems;
    if (gems == 0) {
        return (Remark){NULL, ui_text(ui, "draft.free")};
    }
    bool refused = session_check(app->session, action_of(ACTION_CHOOSE, index)) != REFUSAL_NONE;
    return (Remark){"gem", UI_FORMAT(ui, "draft.gems", {"count", .number = gems}), refused};
}

static RoomCard plan_card(Ui *ui, const RoomDef *room)
{
    const char *cost =
        UI_FORMAT(ui, room->gems ? "draft.plans.cost" : "draft.plans.free", {"count", .number = room->gems});
    return (RoomCard){room_symbol_of_type(room),
                      .has_visitor = true,
                      .entry = SOUTH,
                      .remarks = {{NULL, layout_words(ui, room)}, {NULL, cost}},
                      .remark_count = 2,
                      .price = {"plan", ui_text(ui, "draft.keep_plan")}};
}

RoomCard offer_card(App *app, int index)
{
    const Game *game = session_game(app->session);
    Offer offer = game->draft.offers[index];

    if (game_mode(game) == MODE_PLANS) {
        return plan_card(&app->ui, content_room(app->content, offer.room));
    }
    RoomCard card = {room_symbol_of_offer(game, app->content, offer), (Place)game->room_count,
                     .has_visitor = true, .entry = direction_opposite(game->draft.direction),
                     .price = price_remark(app, index)};
    Sides to_any = find_nearer_doors(&card, game, app->content);
    card.dead_end = true;
    if (offer.gems > game->purse[ITEM_GEMS]) {
        card.objection =
            UI_FORMAT(&app->ui, "draft.gems_short", {"count", .number = offer.gems - game->purse[ITEM_GEMS]});
    }
    for (int turn = 1; turn < DIRECTION_COUNT; turn++) {
        Direction side = direction_turned(card.entry, turn);
        if (card.symbol.doors[side] != DOOR_NONE) {
            card.remarks[card.remark_count++] = door_remark(app, &card, side, to_any);
            card.dead_end &= card.symbol.doors[side] == DOOR_BRICKED;
        }
    }
    if (card.dead_end && card.remark_count < CARD_MAX_REMARKS) {
        card.remarks[card.remark_count++] = (Remark){NULL, ui_text(&app->ui, "draft.dead_end"), true};
    }
    return card;
}

Plan offer_plan(App *app, Rect area)
{
    const Game *game = session_game(app->session);
    float pixels = canvas_pixels_per_unit(app->canvas);
    float cell = floorf(MIN(area.width, area.height) / 6.2F * pixels) / pixels;
    Plan plan = plan_of(game, app->content, area, cell);
    Cell site = torus_beyond(&game->map, game_here(game)->placement, game->draft.direction);
    plan.focus = (Point){site.x, site.y};
    return plan;
}

Plan offer_plan_leaning(Plan plan, Offer offer)
{
    const float lean = 0.1F;
    const Sides doors = torus_onward_doors(&plan.game->map, offer.placement);
    plan.lean.x = sides_has(doors, WEST) && !sides_has(doors, EAST) ? -lean : 0;
    plan.lean.y = sides_has(doors, NORTH) ? -lean : 0;
    return plan;
}

int offer_distance(const TorusMap *map, Placement placement, Cell goal, Direction *door)
{
    if (torus_room_distance(map, placement, goal) == 0) {
        return 0;
    }
    int best = NO_WAY;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Cell beyond = torus_beyond(map, placement, side);
        int distance = 1 + torus_distance(map, beyond, goal);
        if (leads_on(map, placement, side, goal) && (best == NO_WAY || distance < best)) {
            best = distance;
            *door = side;
        }
    }
    return best;
}

static bool leads_nearer(const TorusMap *map, Placement placement, Cell goal, Direction *door)
{
    return offer_distance(map, placement, goal, door) > 0 && doors_towards(map, placement, goal) != 0;
}

static void draw_trail(Canvas *canvas, Point from, Point to, Rect area)
{
    enum { DOT_SPACING = 9 };
    float length = hypotf(to.x - from.x, to.y - from.y);
    for (int dot = 2; dot * DOT_SPACING < length; dot++) {
        float share = dot * DOT_SPACING / length;
        Point at = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
        if (rect_contains(area, at)) {
            canvas_circle(canvas, at, 1.6F, THEME_BRASS_LIGHT);
        }
    }
}

void offer_draw_preview(Ui *ui, const Plan *plan, Offer offer, float opacity)
{
    RoomSymbol symbol = plan_lay(plan, room_symbol_of_offer(plan->game, plan->content, offer));
    Rect rect = room_symbol_rect(&symbol);
    Rect rim = plan_pointer_rim(plan);
    Goal goals[GOALS_MAX];
    int count = goals_list(plan->game, plan->content, goals);
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, opacity);
    for (int index = 0; index < count; index++) {
        Direction door = NORTH;
        if (leads_nearer(&plan->game->map, offer.placement, goals[index].cell, &door)) {
            Point goal = plan_point(plan, goals[index].cell);
            Point from = point_towards(room_symbol_door(&symbol, door), door, 4);
            draw_trail(ui->canvas, from, rect_contains(plan->area, goal) ? goal : plan_rim_point(rim, goal),
                       plan->area);
        }
    }
    canvas_scale(ui->canvas, symbol.centre, 1 + 0.2F * (1 - opacity));
    canvas_shadow(ui->canvas, rect_inset(rect, -3, -3), 9, THEME_BRASS_LIGHT);
    room_symbol_draw(ui, &symbol);
    canvas_restore(ui->canvas);
}

static const char *goal_name(Ui *ui, const Plan *plan, const Goal *goals, int index, Cell site)
{
    const Goal goal = goals[index];
    if (goal.is_target) {
        return game_room_def(plan->game, plan->content, TARGET_PLACE)->name;
    }
    int distance = torus_distance(&plan->game->map, site, goal.cell);
    bool nearest = distance == nearest_mark(plan->game, plan->content, site);
    for (int earlier = 0; nearest && earlier < index; earlier++) {
        if (torus_distance(&plan->game->map, site, goals[earlier].cell) == distance) {
            return ui_text(ui, "draft.mark.as_near");
        }
    }
    return ui_text(ui, distance == 0 ? "draft.mark.here"
                       : nearest     ? "draft.mark.nearest"
                                     : "draft.mark.farther");
}

void offer_draw_bearings(Ui *ui, const Plan *plan, Offer offer, Rect rect)
{
    const TorusMap *map = &plan->game->map;
    Goal goals[GOALS_MAX];
    int count = goals_list(plan->game, plan->content, goals);
    for (int index = 0; index < count; index++) {
        Rect row = rect_row(rect, index, MAX(count, 3), 0);
        Direction door = NORTH;
        int distance = offer_distance(map, offer.placement, goals[index].cell, &door);

        bool helps = distance == 0 || leads_nearer(map, offer.placement, goals[index].cell, &door);
        const char *verdict = distance == 0 ? ui_text(ui, "draft.goal.reached")
                              : helps ? UI_FORMAT(ui, "draft.goal.nearer", {"side", side_words(ui, door)},
                                                  {"count", .number = distance})
                                      : ui_text(ui, "draft.goal.no_nearer");
        TextStyle style = {FACE_LABEL, MIN(row.height * 0.72F, 17), THEME_CHALK, ALIGN_LEFT};
        sign_draw(ui->canvas, goal_sign(goals[index]), rect_centre(rect_cut_left(&row, style.size * 1.4F)),
                  style.size * 0.62F);
        text_draw(ui->canvas, goal_name(ui, plan, goals, index, offer.placement.cell),
                  rect_inset(rect_cut_left(&row, row.width * 0.46F), 5, 0), style);
        style.align = ALIGN_RIGHT;
        style.colour = helps ? THEME_BRASS_LIGHT : THEME_CHALK_FAINT;
        style.face = helps ? FACE_LABEL_BOLD : FACE_LABEL;
        text_draw(ui->canvas, verdict, row, style);
    }
}
