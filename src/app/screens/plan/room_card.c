#include "screens/plan/room_card.h"

#include "screens/plan/plan.h"
#include "screens/plan/signs.h"
#include "screens/words.h"

#include <math.h>

enum { CARD_EDGE = 7, REMARK_HEIGHT = 21, TALL_CARD = 440 };

void remark_draw(Ui *ui, Remark remark, Rect rect, TextStyle style)
{
    float icon = remark.icon ? style.size * 1.2F : 0;
    float gap = remark.icon ? style.size * 0.35F : 0;
    if (style.align != ALIGN_LEFT) {
        float spare = MAX(rect.width - icon - gap - text_width(ui->canvas, remark.words, style) - 1, 0);
        rect_cut_left(&rect, style.align == ALIGN_CENTRE ? spare / 2 : spare);
        style.align = ALIGN_LEFT;
    }
    if (remark.warning) {
        style.colour = THEME_WAX;
    }
    if (remark.icon) {
        canvas_icon(ui->canvas, remark.icon, rect_cut_left(&rect, icon),
                    remark.tinted ? style.colour : COLOUR_WHITE);
        rect_cut_left(&rect, gap);
    }
    text_draw(ui->canvas, remark.words, rect, style);
}

static void draw_squared_paper(Canvas *canvas, Rect area, Colour colour)
{
    enum { SQUARE = 12 };
    Colour line = colour_faded(colour_mixed(colour, THEME_INK, 0.5F), 0.11F);
    for (int column = 1; column * SQUARE < area.width; column++) {
        canvas_fill(canvas, (Rect){area.x + column * SQUARE, area.y, 1, area.height}, line);
    }
    for (int row = 1; row * SQUARE < area.height; row++) {
        canvas_fill(canvas, (Rect){area.x, area.y + row * SQUARE, area.width, 1}, line);
    }
}

/* Along a side without a door, if the room has one. */
static void draw_dimension(Ui *ui, const RoomSymbol *symbol)
{
    Direction side = symbol->doors[SOUTH] == DOOR_NONE   ? SOUTH
                     : symbol->doors[NORTH] == DOOR_NONE ? NORTH
                     : symbol->doors[WEST] == DOOR_NONE  ? WEST
                                                         : EAST;
    if (symbol->doors[side] != DOOR_NONE) {
        return;
    }
    Rect room = room_symbol_rect(symbol);
    bool upright = direction_dx(side) != 0;
    float half = (upright ? room.height : room.width) / 2;
    Point middle = point_towards(symbol->centre, side, (upright ? room.width : room.height) / 2 + 13);
    canvas_save(ui->canvas);
    canvas_rotate(ui->canvas, middle, upright ? direction_bearing(WEST) : 0);
    for (int end = -1; end <= 1; end += 2) {
        Point tip = {middle.x + end * half, middle.y};
        canvas_line(ui->canvas, (Point){middle.x + end * 22, middle.y}, tip, 1, THEME_INK_FAINT);
        canvas_line(ui->canvas, (Point){tip.x, tip.y - 6}, (Point){tip.x, tip.y + 6}, 1, THEME_INK_FAINT);
        canvas_line(ui->canvas, (Point){tip.x - 3, tip.y + 3}, (Point){tip.x + 3, tip.y - 3}, 1.6F,
                    THEME_INK);
    }
    const char *length = ui_text(ui, half > symbol->cell * 0.75F ? "card.length.long" : "card.length.square");
    text_draw(ui->canvas, length, rect_around(middle, 40, 14),
              (TextStyle){FACE_BOOK_ITALIC, 13, THEME_INK_FAINT, ALIGN_CENTRE});
    canvas_restore(ui->canvas);
}

static void draw_furniture(Canvas *canvas, const RoomSymbol *symbol, const Texture *furniture)
{
    float wall = symbol->cell / 16;
    Rect own = rect_around(symbol->centre, symbol->cell, symbol->cell * (symbol->placement.is_long ? 2 : 1));
    canvas_save(canvas);
    canvas_rotate(canvas, symbol->centre, direction_bearing(symbol->placement.turn));
    canvas_image(canvas, furniture, rect_inset(own, wall, wall), COLOUR_WHITE);
    canvas_restore(canvas);
}

/* On either side of a door's triangle. */
static void draw_door_goals(Canvas *canvas, const RoomCard *card, const RoomSymbol *symbol, float radius)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Point outside = point_towards(room_symbol_door(symbol, side), side, radius + 2);
        for (Sign sign = SIGN_MARK; sign <= SIGN_TARGET; sign++) {
            if (sides_has(card->nearer[sign], side)) {
                Direction along = direction_turned(side, sign == SIGN_MARK ? -1 : 1);
                sign_draw(canvas, sign, point_towards(outside, along, radius * 2.1F), radius);
            }
        }
    }
}

static void draw_plan(Ui *ui, const RoomCard *card, Rect area)
{
    Canvas *canvas = ui->canvas;
    bool roomy = MIN(area.width, area.height) > 150;
    float margin = roomy ? 29 : MIN(area.width, area.height) * 0.17F;
    RoomSymbol symbol = card->symbol;
    symbol.lettering = LETTERING_NONE;
    symbol.centre = rect_centre(area);
    symbol.cell = 1;
    Rect cells = room_symbol_rect(&symbol);
    symbol.cell =
        floorf(MIN((area.width - 2 * margin) / cells.width, (area.height - 2 * margin) / cells.height));

    draw_squared_paper(canvas, area, category_colour(symbol.room->category));
    canvas_shadow(canvas, rect_moved(room_symbol_rect(&symbol), 2, 3), 5, colour_faded(THEME_INK, 0.35F));
    room_symbol_draw_body(ui, &symbol);
    if (card->furniture) {
        draw_furniture(canvas, &symbol, card->furniture);
    }
    room_symbol_draw_door_signs(ui, &symbol);
    draw_door_goals(canvas, card, &symbol, MIN(margin * 0.42F, 11));
    if (roomy) {
        draw_dimension(ui, &symbol);
        sign_draw_north(ui, (Point){area.x + 15, area.y + 30}, 12, THEME_INK_FAINT);
    }
    if (card->has_visitor) {
        Point outside = point_towards(room_symbol_door(&symbol, card->entry), card->entry, margin * 0.46F);
        sign_draw_arrow(canvas, outside, margin * 0.4F, direction_bearing(direction_opposite(card->entry)));
    }
}

static void draw_ribbon(Ui *ui, const RoomDef *room, Rect rect)
{
    Colour colour = category_colour(room->category);
    canvas_gradient(ui->canvas, rect, colour_mixed(colour, THEME_NIGHT, 0.5F),
                    colour_mixed(colour, THEME_NIGHT, 0.68F));
    canvas_fill(ui->canvas, rect_cut_bottom(&rect, 4), colour);
    rect = rect_inset(rect, 8, 4);
    category_draw_badge(ui, room->category, rect_cut_left(&rect, rect.height));
    TextStyle style = {FACE_TITLE, rect.height * 0.8F, THEME_RGB(0xfff8e6), ALIGN_CENTRE};
    /* Centred on the card, as far as the name leaves room to balance the badge. */
    rect_cut_right(&rect, CLAMP(rect.width - 8 - text_width(ui->canvas, room->name, style), 0, rect.height));
    text_draw(ui->canvas, room->name, rect_inset(rect, 4, 0), style);
}

static void draw_rarity_pips(Canvas *canvas, Rarity rarity, Point first)
{
    for (Rarity pip = RARITY_COMMON; pip < RARITY_COUNT; pip++) {
        Point centre = point_towards(first, EAST, pip * 10);
        Point corners[DIRECTION_COUNT];
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            corners[side] = point_towards(centre, side, direction_dx(side) ? 3.5F : 5);
        }
        if (pip <= rarity) {
            canvas_polygon(canvas, corners, DIRECTION_COUNT, THEME_BRASS_DARK);
        }
        canvas_outline(canvas, corners, DIRECTION_COUNT, 0.8F, THEME_BRASS_DARK);
    }
}

static void draw_title_block(Ui *ui, const RoomCard *card, Rect rect)
{
    const RoomDef *room = card->symbol.room;
    canvas_fill(ui->canvas, rect, colour_faded(THEME_BRASS, 0.16F));
    canvas_fill(ui->canvas, rect_cut_top(&rect, 1), THEME_INK);
    Rect half = rect_cut_left(&rect, rect.width * 0.5F);
    Rect left = rect_inset(half, 8, 3);
    canvas_fill(ui->canvas, rect_cut_left(&rect, 1), THEME_INK);
    remark_draw(ui, card->price, rect_inset(rect, 6, 0),
                (TextStyle){FACE_TITLE, 21, THEME_INK, ALIGN_CENTRE});
    if (card->objection) {
        canvas_fill(ui->canvas, half, THEME_RGB(0xc8372f));
        text_draw_within(ui->canvas, card->objection, rect_inset(half, 8, 0),
                         (TextStyle){FACE_LABEL_BOLD, 17, COLOUR_WHITE, ALIGN_CENTRE});
        return;
    }
    TextStyle style = {FACE_LABEL_BOLD, 15, THEME_INK, ALIGN_LEFT};
    if (room_is_draftable(room)) {
        Rect lower = rect_cut_bottom(&left, left.height / 2);
        draw_rarity_pips(ui->canvas, room->rarity, (Point){lower.x + 4, rect_centre(lower).y});
        rect_cut_left(&lower, 43);
        text_draw(ui->canvas, rarity_words(ui, room->rarity), lower,
                  (TextStyle){FACE_LABEL, 14, THEME_INK_FAINT, ALIGN_LEFT});
    }
    text_draw(ui->canvas, category_words(ui, room->category), left, style);
}

static void draw_info(Ui *ui, const RoomDef *room, Rect box, float size, Align align)
{
    bool plain = room->info[0] == '\0';
    const char *words = plain ? ui_text(ui, "card.plain") : room->info;
    TextStyle style = {plain ? FACE_BOOK_ITALIC : FACE_BOOK, size, plain ? THEME_INK_FAINT : THEME_INK,
                       align};
    text_draw_within(ui->canvas, words, box, style);
}

static void draw_upright(Ui *ui, const RoomCard *card, Rect area)
{
    bool tall = area.height > TALL_CARD;
    draw_ribbon(ui, card->symbol.room, rect_cut_top(&area, tall ? 46 : 38));
    draw_title_block(ui, card, rect_cut_bottom(&area, 44));
    /* Cards in a row keep their plans level, whatever their remarks. */
    float plan_height = MIN(area.width, area.height - (tall ? 180 : 68 + card->remark_count * REMARK_HEIGHT));
    draw_plan(ui, card, rect_cut_top(&area, plan_height));
    int lines = area.height > 220 ? CARD_MAX_REMARKS : card->remark_count;
    Rect remarks = rect_inset(rect_cut_bottom(&area, lines * REMARK_HEIGHT + 6), 10, 3);
    for (int index = 0; index < card->remark_count; index++) {
        remark_draw(ui, card->remarks[index], rect_cut_top(&remarks, REMARK_HEIGHT),
                    (TextStyle){FACE_LABEL, 15, THEME_INK, ALIGN_LEFT});
    }
    if (tall) {
        theme_rule(ui, rect_inset(rect_cut_bottom(&area, 12), 10, 0));
    }
    Rect info = rect_inset(area, 10, 4);
    if (card->tokens.count > 0 && info.height > 110) {
        tokens_draw(ui, &card->tokens, rect_inset(rect_cut_top(&info, MIN(info.height * 0.41F, 60)), 0, 3));
    }
    draw_info(ui, card->symbol.room, info, tall ? 22 : 17, ALIGN_CENTRE);
}

static void draw_lying(Ui *ui, const RoomCard *card, Rect area)
{
    const RoomDef *room = card->symbol.room;
    draw_plan(ui, card, rect_cut_left(&area, area.height));
    canvas_fill(ui->canvas, rect_cut_left(&area, 3), category_colour(room->category));
    area = rect_inset(area, 7, 3);
    float line = CLAMP(area.height * 0.27F, 20, 32);
    Rect top = rect_cut_top(&area, line);
    category_draw_badge(ui, room->category, rect_inset(rect_cut_left(&top, line), 1, 1));
    remark_draw(ui, card->price, rect_cut_right(&top, line * 4),
                (TextStyle){FACE_TITLE, line * 0.72F, THEME_INK, ALIGN_RIGHT});
    text_draw(ui->canvas, room->name, rect_inset(top, 5, 0),
              (TextStyle){FACE_TITLE, line * 0.85F, THEME_INK, ALIGN_LEFT});
    const char *kind = UI_FORMAT(ui, "card.kind", {"category", category_words(ui, room->category)},
                                 {"rarity", rarity_words(ui, room->rarity)});
    const char *warning = card->objection  ? card->objection
                          : card->dead_end ? ui_text(ui, "draft.dead_end")
                                           : NULL;
    remark_draw(ui, (Remark){NULL, warning ? warning : kind, warning != NULL},
                rect_cut_bottom(&area, line * 0.65F),
                (TextStyle){FACE_LABEL, line * 0.55F, THEME_INK_FAINT, ALIGN_LEFT});
    if (area.width > 340 && card->tokens.count > 0) {
        Rect tokens = rect_cut_right(&area, MIN(card->tokens.count * 52, area.width * 0.36F));
        tokens_draw(ui, &card->tokens, rect_centred(tokens, tokens.width, 42));
    }
    draw_info(ui, room, area, line * 0.7F, ALIGN_LEFT);
}

void room_card_draw(Ui *ui, const RoomCard *card, Rect rect)
{
    bool lying = rect.width > rect.height * 1.6F;
    float edge = lying ? 3 : CARD_EDGE;
    Rect inside = rect_inset(rect, edge, edge);
    theme_sheet(ui, rect, SURFACE_PAPER);
    theme_set_surface(ui, SURFACE_PAPER);
    if (lying) {
        draw_lying(ui, card, inside);
    } else {
        draw_upright(ui, card, inside);
    }
    canvas_frame(ui->canvas, inside, 0, 1, THEME_INK);
}
