#include "screens/plan/tokens.h"

#include "meanderley/slots.h"

#include <string.h>

/* Two effects on one thing share a medallion, which then promises no amount. */
static void add_token(Tokens *tokens, Token token)
{
    for (int index = 0; index < tokens->count; index++) {
        Token *old = &tokens->items[index];
        if (strcmp(old->icon, token.icon) == 0) {
            *old = (Token){token.icon, old->sign == token.sign ? token.sign : 0};
            return;
        }
    }
    if (tokens->count < TOKENS_MAX) {
        tokens->items[tokens->count++] = token;
    }
}

static bool is_certain(const Effect *effect)
{
    return effect->trigger <= TRIGGER_FIRST_ENTRY && effect->condition_count == 0 && effect->chance == 100 &&
           !effect->otherwise && effect->per.measure == MEASURE_NONE && effect->on == TARGET_SELF;
}

static void add_effect(Tokens *tokens, const Content *content, const Effect *effect)
{
    const Operation operation = effect->operation;
    const bool counted =
        operation == OPERATION_GIVE || operation == OPERATION_TAKE || operation == OPERATION_PLACE;
    const int amount = counted && is_certain(effect) ? effect->amount : 0;
    if (operation == OPERATION_EXCHANGE) {
        add_token(tokens, (Token){item_icon(content_item(content, effect->price.what)), -1});
    }
    if (effect->what != NO_REF) {
        const bool gains =
            operation == OPERATION_GIVE || operation == OPERATION_TOP_UP || operation == OPERATION_EXCHANGE;
        add_token(tokens, (Token){item_icon(content_item(content, effect->what)),
                                  gains - (operation == OPERATION_TAKE), amount});
    } else if (operation == OPERATION_PLACE && effect->in == SLOT_DIG) {
        add_token(tokens, (Token){"dig", 0, amount});
    } else if (operation_grows_pool(operation)) {
        add_token(tokens, (Token){"plan", 1});
    }
}

Tokens tokens_of_room(const Content *content, const RoomDef *room)
{
    Tokens tokens = {0};
    for (int index = 0; index < room->effect_count; index++) {
        add_effect(&tokens, content, &room->effects[index]);
    }
    for (int index = 0; index < room->stock_count; index++) {
        add_token(&tokens, (Token){item_icon(content_item(content, room->stock[index].what))});
    }
    return tokens;
}

void medallion_draw(Ui *ui, const char *icon, Rect rect)
{
    Point centre = rect_centre(rect);
    float radius = MIN(rect.width, rect.height) / 2;
    canvas_circle(ui->canvas, centre, radius, THEME_BRASS_DARK);
    canvas_circle(ui->canvas, centre, radius - 1, THEME_BRASS);
    canvas_circle(ui->canvas, centre, radius * 0.88F, THEME_NIGHT);
    canvas_glow(ui->canvas, centre, radius * 0.88F, THEME_RGB(0x2c5a92));
    canvas_icon(ui->canvas, icon, rect_around(centre, radius * 1.3F, radius * 1.3F), COLOUR_WHITE);
}

static void draw_tag(Ui *ui, Token token, Rect medallion)
{
    static const char *const keys[] = {"token.loss", "token.count", "token.gain"};
    const char *words = UI_FORMAT(ui, keys[token.sign + 1],
                                  {"amount", token.amount ? ui_printf(ui, "%d", token.amount) : ""});
    const float height = medallion.height * 0.44F;
    const TextStyle style = {FACE_LABEL_BOLD, height * 0.82F, COLOUR_WHITE, ALIGN_CENTRE};
    const Point corner = {medallion.x + medallion.width * 0.86F, medallion.y + medallion.height * 0.8F};
    const Rect tag =
        rect_around(corner, MAX(text_width(ui->canvas, words, style) + height * 0.5F, height), height);
    canvas_rounded(ui->canvas, rect_inset(tag, -1.5F, -1.5F), height / 2 + 1.5F, THEME_PAPER);
    canvas_rounded(ui->canvas, tag, height / 2, token.sign < 0 ? THEME_WAX : THEME_RGB(0x1f6a45));
    text_draw(ui->canvas, words, tag, style);
}

void tokens_draw(Ui *ui, const Tokens *tokens, Rect rect)
{
    const float pitch = MIN(rect.height * 1.3F, rect.width / MAX(tokens->count, 1));
    const float side = MIN(rect.height, pitch * 0.86F);
    rect = rect_centred(rect, pitch * tokens->count, side);
    for (int index = 0; index < tokens->count; index++) {
        const Token token = tokens->items[index];
        const Rect medallion = rect_fitted(rect_column(rect, index, tokens->count, 0), 1);
        medallion_draw(ui, token.icon, medallion);
        if (token.sign != 0 || token.amount > 1) {
            draw_tag(ui, token, medallion);
        }
    }
}
