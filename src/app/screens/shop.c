/* A shop's counter: its wares as tickets on shelves, under a striped awning. */
#include "screens/plan/fittings.h"
#include "screens/plan/room_card.h"
#include "screens/plan/samples.h"
#include "screens/plan/tokens.h"
#include "screens/words.h"

#include <math.h>

enum { TICKET_HEIGHT = 128, LEAST_TICKET_WIDTH = 270, SHELF_HEIGHT = 9, SHELF_GAP = 14, STRIPE_WIDTH = 46 };

static void draw_awning(Canvas *canvas, Rect rect)
{
    int stripes = (int)(rect.width / STRIPE_WIDTH) | 1;
    canvas_shadow(canvas, rect_moved(rect_inset(rect, 10, 6), 0, 12), 10, colour_faded(THEME_NIGHT, 0.6F));
    for (int index = 0; index < stripes; index++) {
        Rect stripe = rect_column(rect, index, stripes, 0);
        Colour cloth = index % 2 ? THEME_PAPER : THEME_RGB(0x9c2f34);
        canvas_rounded(canvas, rect_inset(stripe, -0.5F, -0.5F), rect.height * 0.45F, THEME_INK);
        canvas_rounded(canvas, rect_inset(stripe, 0.5F, 1), rect.height * 0.45F, cloth);
        canvas_gradient(canvas, rect_cut_top(&stripe, rect.height * 0.55F),
                        colour_mixed(cloth, THEME_NIGHT, 0.45F), cloth);
    }
}

static void draw_stamp(Ui *ui, const char *words, Point centre, float scale)
{
    TextStyle style = {FACE_TITLE, 32, THEME_WAX, ALIGN_CENTRE};
    Rect box = rect_around(centre, text_width(ui->canvas, words, style) + 34, 46);
    canvas_save(ui->canvas);
    canvas_rotate(ui->canvas, centre, -0.2F);
    canvas_scale(ui->canvas, centre, scale);
    canvas_rounded(ui->canvas, box, 6, colour_faded(THEME_PAPER, 0.85F));
    canvas_frame(ui->canvas, box, 6, 3, THEME_WAX);
    canvas_frame(ui->canvas, rect_inset(box, 5, 5), 3, 1, THEME_WAX);
    text_draw(ui->canvas, words, box, style);
    canvas_restore(ui->canvas);
}

static void draw_ticket(App *app, Ware ware, Refusal refusal, float glow, Rect rect)
{
    Ui *ui = &app->ui;
    const ItemDef *item = content_item(app->content, ware.item);
    Rect area = rect_inset(rect, 12, 9);
    theme_sheet(ui, rect, SURFACE_PAPER);
    canvas_frame(ui->canvas, rect_inset(rect, 4, 4), 0, 1, THEME_INK_FAINT);
    medallion_draw(ui, item_icon(item), rect_cut_left(&area, 72));
    rect_cut_left(&area, THEME_GAP);
    text_draw(ui->canvas, words_capitalised(ui, item_count_words(ui, item, ware.amount)),
              rect_cut_top(&area, 28), (TextStyle){FACE_TITLE, 22, THEME_INK, ALIGN_LEFT});

    Rect foot = rect_cut_bottom(&area, 28);
    Rect tag = rect_cut_right(&foot, 70);
    if (refusal == REFUSAL_NONE) {
        theme_brass(ui, tag, 14, glow);
    }
    Remark price = {"coin", ui_printf(ui, "%d", ware.price), refusal == REFUSAL_NO_COINS};
    remark_draw(ui, price, tag, (TextStyle){FACE_LABEL_BOLD, 19, THEME_INK, ALIGN_CENTRE});
    const char *note = NULL;
    if (refusal == REFUSAL_RANK_TOO_LOW) {
        note = UI_FORMAT(ui, "shop.rank", {"rank", rank_words(ui, ware.rank)});
    } else if (refusal == REFUSAL_NO_COINS) {
        int short_by = ware.price - session_game(app->session)->purse[ITEM_COINS];
        note = UI_FORMAT(ui, "shop.short", {"count", .number = short_by});
    } else if (refusal == REFUSAL_ALREADY_HELD) {
        note = ui_text(ui, "shop.held");
    }
    if (note) {
        text_draw(ui->canvas, note, foot, (TextStyle){FACE_BOOK_ITALIC, 16, THEME_WAX, ALIGN_LEFT});
    }
    if (!ware.sold) {
        text_draw_within(ui->canvas, item_describe(ui, item), area,
                         (TextStyle){FACE_BOOK, 17, THEME_INK, ALIGN_LEFT});
    }
}

/* True when it is bought. */
static bool update_ware(App *app, int index, Ware ware, Rect rect)
{
    Ui *ui = &app->ui;
    Action buy = action_of(ACTION_BUY, index);
    const char *id = ui_printf(ui, "shop.ware.%d", index);
    Hotspot spot =
        ui_hotspot(ui, id, rect, (HotspotSpec){.disabled = action_objection(app, buy), .says_why = true});
    float stamped = ui_tween(ui, ui_printf(ui, "%s.stamp", id), ware.sold, 0.18F);
    rect = rect_moved(rect, 0, roundf(2 * spot.sink - 4 * spot.glow));
    draw_ticket(app, ware, session_check(app->session, buy), spot.glow, rect);
    if (ware.sold) {
        canvas_fill(ui->canvas, rect, colour_faded(THEME_NIGHT, 0.4F * stamped));
        draw_stamp(ui, ui_text(ui, "shop.sold"), rect_centre(rect_moved(rect, 14, 4)), 1.7F - 0.7F * stamped);
    }
    canvas_frame(ui->canvas, rect_inset(rect, -2, -2), 2, 3, colour_faded(THEME_BRASS_LIGHT, spot.glow));
    if (spot.focused) {
        theme_focus_marks(ui, rect);
    }
    return spot.activated;
}

static int column_count(const Ui *ui, int ware_count)
{
    return MIN(ware_count > 4 ? 3 : 2, (int)((ui->bounds.width - 80) / LEAST_TICKET_WIDTH));
}

static void update_shelves(App *app, const Ware *wares, int count, Rect rect)
{
    Ui *ui = &app->ui;
    int columns = column_count(ui, count);
    int rows = (count + columns - 1) / columns;
    int bought = -1;
    Rect area = ui_scroll_begin(ui, "shop.shelves", rect, rows * (SHELF_GAP + TICKET_HEIGHT + SHELF_HEIGHT));
    for (int row = 0; row < rows; row++) {
        rect_cut_top(&area, SHELF_GAP);
        Rect tickets = rect_inset(rect_cut_top(&area, TICKET_HEIGHT), 8, 0);
        Rect shelf = rect_cut_top(&area, SHELF_HEIGHT);
        canvas_gradient(ui->canvas, shelf, THEME_RGB(0x9a6a3e), THEME_RGB(0x4a2c18));
        canvas_frame(ui->canvas, shelf, 0, 1, THEME_NIGHT);
        for (int index = row * columns; index < MIN((row + 1) * columns, count); index++) {
            if (update_ware(app, index, wares[index], rect_column(tickets, index % columns, columns, 14))) {
                bought = index;
            }
        }
    }
    ui_scroll_end(ui);
    if (bought >= 0) {
        session_act(app->session, action_of(ACTION_BUY, bought));
    }
}

static void update_shop(void *self, App *app)
{
    (void)self;
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    Ware wares[STOCK_MAX];
    int count = game_wares(game, app->content, wares);
    int columns = column_count(ui, count);
    int rows = (count + columns - 1) / columns;
    bool compact = ui->bounds.height < 480;
    Size size = {columns * 340 + 80, rows * (SHELF_GAP + TICKET_HEIGHT + SHELF_HEIGHT) + 160};
    Rect area = sheet_open(ui, size, SURFACE_BLUEPRINT);
    if (!compact) {
        draw_awning(ui->canvas, rect_moved(rect_inset(rect_cut_top(&area, 44), -34, -6), 0, -22));
    }

    Rect top = rect_cut_top(&area, compact ? 38 : THEME_ROW);
    Button leave = {ui_text(ui, "shop.leave")};
    bool leaving = ui_button(ui, "shop.leave", rect_cut_right(&top, ui_button_width(ui, leave)), leave);
    rect_cut_right(&top, THEME_GAP);
    purse_draw(app, &top);
    text_draw(ui->canvas, game_room_def(game, app->content, game->at)->name, rect_inset(top, 8, 0),
              (TextStyle){FACE_TITLE, compact ? 24 : 34, THEME_CHALK, ALIGN_LEFT});
    update_shelves(app, wares, count, area);
    ui_focus_default(ui, "shop.ware.0");
    if (leaving || input_take(&app->input, INPUT_BACK)) {
        session_act(app->session, action_of(ACTION_LEAVE, 0));
    }
}

const Screen shop_screen = {"shop", .overlay = true, .needs_game = true, .update = update_shop,
                            .prepare = sample_shop};
