/* Choosing one room of three: for the door, or in MODE_PLANS for the pool. */
#include "screens/plan/card_picture.h"
#include "screens/plan/door_survey.h"
#include "screens/plan/fittings.h"
#include "screens/plan/offer_card.h"
#include "screens/plan/samples.h"
#include "screens/plan/signs.h"
#include "screens/watching.h"

#include <math.h>
#include <stdlib.h>

#define DEAL_SECONDS 0.42F
/* The share of the deal by which each card follows the last. */
#define DEAL_STAGGER 0.18F

enum { LEAST_HEIGHT_FOR_POINTERS = 280 };

typedef struct DraftScreen {
    float dealing, previewing; /* from 0 to 1 */
    int shown;                 /* the offer last hovered or focused */
    Layer table;
    CardPicture cards[OFFERS_MAX];
    uint64_t revision; /* of the game that the tokens are for */
    Tokens tokens[OFFERS_MAX];
} DraftScreen;

typedef struct DraftLayout {
    bool compact; /* the cards lie one above another */
    Rect header, buttons, preview, bearings;
    Rect cards[OFFERS_MAX];
} DraftLayout;

static void *open_draft(App *app, const char *argument)
{
    (void)app;
    (void)argument;
    DraftScreen *screen = memory_new(1, sizeof *screen);
    screen->table.opaque = true;
    return screen;
}

static void close_draft(void *self, App *app)
{
    DraftScreen *screen = self;
    layer_free(&screen->table);
    for (int index = 0; index < OFFERS_MAX; index++) {
        card_picture_free(&screen->cards[index], app);
    }
    free(screen);
}

static DraftLayout lay_out(Rect bounds, bool has_preview)
{
    DraftLayout layout = {.compact = bounds.width < 1000 || bounds.height < 560};
    float ease = CLAMP(bounds.height / 360, 1, 1.4F);
    float gap = layout.compact ? 6 : 18;
    Rect area =
        layout.compact ? rect_inset(bounds, 8, 6) : rect_centred(rect_inset(bounds, 26, 20), 1500, 760);
    layout.header = rect_cut_top(&area, layout.compact ? 36 * ease : 66);
    rect_cut_top(&area, gap);
    if (has_preview) {
        Rect side = rect_cut_right(&area, area.width * (layout.compact ? 0.35F : 0.29F));
        rect_cut_right(&area, gap * 1.4F);
        layout.buttons = rect_cut_bottom(&side, layout.compact ? 34 * ease : THEME_ROW);
        rect_cut_bottom(&side, gap * 0.6F);
        layout.bearings = rect_cut_bottom(&side, layout.compact ? 54 * ease : 84);
        rect_cut_bottom(&side, gap * 0.6F);
        layout.preview = side;
    } else {
        area = rect_centred(area, 920, area.height);
    }
    for (int index = 0; index < OFFERS_MAX; index++) {
        layout.cards[index] = layout.compact ? rect_row(area, index, OFFERS_MAX, gap)
                                             : rect_column(area, index, OFFERS_MAX, gap);
    }
    return layout;
}

static void draw_header(App *app, const DraftLayout *layout)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    bool plans = game_mode(game) == MODE_PLANS;
    Rect area = layout->header;
    if (!layout->compact) {
        const char *aside = plans ? ui_text(ui, "draft.plans.aside") : door_survey_words(app);
        text_draw(ui->canvas, aside, rect_cut_bottom(&area, 24),
                  (TextStyle){FACE_BOOK_ITALIC, 19, THEME_CHALK_FAINT, ALIGN_LEFT});
    }
    purse_draw(app, &area);
    const char *key =
        plans ? "draft.plans.title" : ui_printf(ui, "draft.title.%s", direction_names[game->draft.direction]);
    text_draw(ui->canvas, ui_text(ui, key), area,
              (TextStyle){FACE_TITLE, MIN(area.height * 0.8F, 34), THEME_CHALK, ALIGN_LEFT});
}

/* All that stays still: the sheet, the header, the places where the cards land, and the house. */
static void draw_table(App *app, const DraftLayout *layout)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    theme_sheet(ui, ui->bounds, SURFACE_BLUEPRINT);
    canvas_gradient(ui->canvas, ui->bounds, colour_faded(THEME_NIGHT, 0.35F),
                    colour_faded(THEME_NIGHT, 0.62F));
    if (!layout->compact) {
        canvas_frame(ui->canvas, rect_inset(ui->bounds, 8, 8), 0, 1, colour_faded(THEME_CHALK, 0.35F));
    }
    draw_header(app, layout);
    for (int index = 0; index < game->draft.offer_count; index++) {
        canvas_shadow(ui->canvas, rect_moved(layout->cards[index], 2, 4), 9, colour_faded(THEME_NIGHT, 0.8F));
    }
    if (game_mode(game) == MODE_DRAFT) {
        Plan plan = offer_plan(app, layout->preview);
        plan_draw_house(ui, &plan);
        canvas_frame(ui->canvas, rect_inset(layout->preview, -3, -3), 2, 3, THEME_BRASS_DARK);
        canvas_frame(ui->canvas, rect_inset(layout->preview, -2, -2), 2, 1.5F, THEME_BRASS);
    }
}

static void draw_preview(DraftScreen *screen, App *app, const DraftLayout *layout)
{
    Ui *ui = &app->ui;
    Offer offer = session_game(app->session)->draft.offers[screen->shown];
    Plan plan = offer_plan_leaning(offer_plan(app, layout->preview), offer);
    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, layout->preview);
    offer_draw_preview(ui, &plan, offer, ease_out(ui_advance(ui, &screen->previewing, 0.16F)));
    plan_draw_player(ui, &plan, direction_bearing(plan.game->draft.direction));
    if (layout->preview.height < LEAST_HEIGHT_FOR_POINTERS) {
        plan_draw_far_goals(ui, &plan);
    } else {
        plan_draw_pointers(ui, &plan, offer.placement);
    }
    canvas_restore(ui->canvas);
    offer_draw_bearings(ui, &plan, offer, layout->bearings);
}

static void show_offer(DraftScreen *screen, int index)
{
    if (screen->shown != index) {
        screen->shown = index;
        screen->previewing = 0;
    }
}

/* The button stays away unless that offer can be turned. */
static void update_turn_button(DraftScreen *screen, App *app, int index, Rect card, bool compact,
                               Action *action)
{
    Ui *ui = &app->ui;
    Action turn = action_of(ACTION_TURN, index);
    if (session_check(app->session, turn) != REFUSAL_NONE) {
        return;
    }
    Rect rect = compact ? (Rect){card.x + card.width - 33, card.y + card.height - 33, 28, 28}
                        : (Rect){card.x + card.width - 48, card.y + 58, 36, 36};
    Button button = {.icon = "turn", .tip = ui_text(ui, "draft.turn")};
    if (ui_button(ui, ui_printf(ui, "draft.turn.%d", index), rect, button)) {
        *action = turn;
        show_offer(screen, index);
    }
}

/* Left to themselves the arrows would stop at a turning button on the way to the next card. */
static void pass_focus(App *app, int index, bool compact)
{
    const int count = session_game(app->session)->draft.offer_count;
    if (index > 0 && input_take_repeating(&app->input, compact ? INPUT_UP : INPUT_LEFT)) {
        index--;
    } else if (index + 1 < count && input_take_repeating(&app->input, compact ? INPUT_DOWN : INPUT_RIGHT)) {
        index++;
    } else {
        return;
    }
    ui_focus(&app->ui, ui_printf(&app->ui, "draft.offer.%d", index));
    app_sound(app, "tick");
}

static void update_card(DraftScreen *screen, App *app, const DraftLayout *layout, int index, Action *action)
{
    Ui *ui = &app->ui;
    Rect rect = layout->cards[index];
    Action choose = action_of(ACTION_CHOOSE, index);
    HotspotSpec spec = {.disabled = action_objection(app, choose), .says_why = true};
    Hotspot spot = ui_hotspot(ui, ui_printf(ui, "draft.offer.%d", index), rect, spec);
    if (ui_keyboard_in_use(ui) ? spot.focused : spot.hovered) {
        show_offer(screen, index);
    }
    if (spot.focused) {
        pass_focus(app, index, layout->compact);
    }
    float dealt =
        CLAMP((screen->dealing - DEAL_STAGGER * index) / (1 - DEAL_STAGGER * (OFFERS_MAX - 1)), 0, 1);
    /* The second half of a double click on the door must not choose a card that is still in the air. */
    if (spot.activated && dealt > 0.5F) {
        *action = choose;
    }

    float away = 1 - ease_out(dealt);
    float lift = layout->compact ? 0 : roundf(7 * spot.glow - 4 * spot.sink);

    canvas_save(ui->canvas);
    canvas_translate(ui->canvas, away * (rect_centre(ui->bounds).x - rect_centre(rect).x),
                     away * ui->bounds.height - lift);
    if (away > 0) {
        canvas_rotate(ui->canvas, rect_centre(rect), away * 0.3F * (index - 1.4F));
    }
    RoomCard card = offer_card(app, index);
    card.tokens = screen->tokens[index];
    /* So that no one frame has the table and all three cards to paint. */
    if (dealt > 0) {
        card_picture_draw(&screen->cards[index], app, card, rect);
    }
    if (spec.disabled) {
        canvas_fill(ui->canvas, rect, colour_faded(THEME_NIGHT, 0.3F - 0.2F * spot.glow));
    }
    if (screen->shown == index) {
        canvas_frame(ui->canvas, rect_inset(rect, -4, -4), 4, 5,
                     colour_mixed(THEME_BRASS, THEME_BRASS_LIGHT, spot.glow));
    }
    if (spot.focused) {
        theme_focus_marks(ui, rect_inset(rect, -3, -3));
    }
    update_turn_button(screen, app, index, rect, layout->compact, action);
    canvas_restore(ui->canvas);
}

static void update_buttons(App *app, const DraftLayout *layout, Action *action)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    Action redraw = action_of(ACTION_REDRAW, 0);
    bool can_redraw = session_check(app->session, redraw) == REFUSAL_NONE;
    Rect row = layout->buttons;
    theme_set_surface(ui, SURFACE_BLUEPRINT);
    if (row_button(ui, "draft.map", &row, (Button){.icon = "map", .tip = ui_text(ui, "draft.map")}) ||
        input_take(&app->input, INPUT_MAP)) {
        app_push(app, "map", "x2");
    }
    if (row_button(ui, "draft.bag", &row, (Button){.icon = "bag", .tip = ui_text(ui, "draft.bag")}) ||
        input_take(&app->input, INPUT_BAG)) {
        app_push(app, "bag", NULL);
    }
    Button odds = {ui_text(ui, "draft.odds"), .tip = ui_text(ui, "draft.odds.tip")};
    Rect dice = rect_cut_right(&row, can_redraw ? (layout->compact ? row.height : row.width * 0.55F) : 0);
    rect_cut_right(&row, can_redraw ? 8 : 0);
    if (ui_button(ui, "draft.odds", row, odds)) {
        app_push(app, "pool", NULL);
    }
    if (can_redraw) {
        Ref tool = game_tool_for(game, app->content, ABILITY_REDRAW);
        Button button = {layout->compact ? NULL : ui_text(ui, "draft.redraw"),
                         layout->compact ? "dice" : NULL, .tip = ui_text(ui, "draft.redraw.free"),
                         .primary = true};
        if (tool != NO_REF && content_item(app->content, tool)->used_up) {
            button.tip =
                UI_FORMAT(ui, "draft.redraw.tip",
                          {"item", item_name(content_item(app->content, tool), game_held_count(game, tool))},
                          {"count", .number = game_held_count(game, tool)});
        }
        if (ui_button(ui, "draft.redraw", dice, button)) {
            *action = redraw;
        }
    }
}

static void refresh_tokens(DraftScreen *screen, const App *app)
{
    const Game *game = session_game(app->session);
    if (screen->revision != session_revision(app->session)) {
        screen->revision = session_revision(app->session);
        for (int index = 0; index < game->draft.offer_count; index++) {
            screen->tokens[index] = tokens_of_offer(game, app->content, index);
        }
    }
}

static void offer_aside_as_tip(App *app, Rect header)
{
    Rect title = rect_cut_left(&header, header.width / 2);
    Hotspot spot = ui_hotspot(&app->ui, "draft.title", title, (HotspotSpec){.silent = true});
    if (spot.hovered || spot.focused) {
        ui_tooltip(&app->ui, title, door_survey_words(app));
    }
}

static bool is_choosing(const Game *game)
{
    return game_mode(game) == MODE_DRAFT || game_mode(game) == MODE_PLANS;
}

static void update_draft(void *self, App *app)
{
    DraftScreen *screen = self;
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    if (!is_choosing(game)) {
        theme_sheet(ui, ui->bounds, SURFACE_BLUEPRINT);
        return;
    }
    refresh_tokens(screen, app);
    DraftLayout layout = lay_out(watching_clear_area(app), game_mode(game) == MODE_DRAFT);
    if (canvas_layer_begin(ui->canvas, &screen->table, ui->bounds,
                           hash_mix(session_revision(app->session), layout.compact))) {
        draw_table(app, &layout);
        canvas_layer_end(ui->canvas);
    }
    canvas_layer(ui->canvas, &screen->table, ui->bounds, COLOUR_WHITE);

    Action action = action_of(ACTION_KIND_COUNT, 0);
    screen->shown = MIN(screen->shown, game->draft.offer_count - 1);
    ui_advance(ui, &screen->dealing, DEAL_SECONDS);
    ui_focus_default(ui, "draft.offer.0");
    for (int index = 0; index < game->draft.offer_count; index++) {
        update_card(screen, app, &layout, index, &action);
    }
    if (game_mode(game) == MODE_DRAFT) {
        draw_preview(screen, app, &layout);
        update_buttons(app, &layout, &action);
        if (layout.compact) {
            /* There is no room for the line under the title. */
            offer_aside_as_tip(app, layout.header);
        }
    }
    if (input_take(&app->input, INPUT_BACK)) {
        app_push(app, "pause", NULL);
    }
    /* Last, so that the whole picture is of one state of the game. */
    if (action.kind != ACTION_KIND_COUNT) {
        session_act(app->session, action);
    }
}

static void react_in_draft(void *self, App *app, const Event *event)
{
    DraftScreen *screen = self;
    (void)app;
    if (event->kind == EVENT_OFFERED) {
        screen->dealing = 0;
        screen->shown = 0;
    }
    if (event->kind == EVENT_OFFERED || event->kind == EVENT_OFFER_TURNED) {
        screen->previewing = 0;
    }
}

const Screen draft_screen = {"draft",
                             .needs_game = true,
                             .open = open_draft,
                             .close = close_draft,
                             .update = update_draft,
                             .react = react_in_draft,
                             .prepare = sample_open_draft};
