#include "screens/plan/tokens.h"

#include "meanderley/slots.h"

#include <stdlib.h>
#include <string.h>

/* Two like effects on one thing share a medallion, which then promises no amount. */
static void add_token(Tokens *tokens, Token token)
{
    for (int index = 0; index < tokens->count; index++) {
        Token *old = &tokens->items[index];
        if (strcmp(old->icon, token.icon) == 0 && old->prompt == token.prompt) {
            *old = (Token){token.icon, old->sign == token.sign ? token.sign : 0, .prompt = token.prompt};
            return;
        }
    }
    if (tokens->count < TOKENS_MAX) {
        tokens->items[tokens->count++] = token;
    }
}

/* Whether it changes the purse, and has done so by the time that the player has walked in. */
static bool is_prompt(const Content *content, const Effect *effect)
{
    return effect->trigger <= TRIGGER_ENTRY && effect->operation <= OPERATION_EXCHANGE &&
           content_item(content, effect->what)->kind < PURSE_SIZE;
}

static bool is_certain(const Effect *effect)
{
    return effect->trigger <= TRIGGER_FIRST_ENTRY && effect->condition_count == 0 && effect->chance == 100 &&
           !effect->otherwise && effect->per.measure == MEASURE_NONE && effect->on == TARGET_SELF;
}

/* For an effect on the house or the draft, or NULL. */
static const char *rule_icon(const Effect *effect)
{
    static const char *const icons[OPERATION_COUNT] = {
        [OPERATION_SEND] = "map",       [OPERATION_SHUT] = "lock",     [OPERATION_LOCK] = "lock",
        [OPERATION_TURN] = "turn",      [OPERATION_PLACE] = "sparkle", [OPERATION_REFILL] = "sparkle",
        [OPERATION_FAVOUR] = "plan",    [OPERATION_PROMISE] = "plan",  [OPERATION_ONLY] = "plan",
        [OPERATION_DISCOUNT] = "purse", [OPERATION_PRICES] = "purse"};
    static const char *const abilities[ABILITY_COUNT] = {[ABILITY_REDRAW] = "dice", [ABILITY_TURN] = "turn"};
    return effect->operation == OPERATION_ALLOW ? abilities[effect->ability] : icons[effect->operation];
}

static void add_effect(Tokens *tokens, const Content *content, const Effect *effect)
{
    const Operation operation = effect->operation;
    const bool counted =
        operation == OPERATION_GIVE || operation == OPERATION_TAKE || operation == OPERATION_PLACE;
    const int amount = counted && is_certain(effect) ? effect->amount : 0;
    if (operation == OPERATION_EXCHANGE) {
        add_token(tokens, (Token){item_icon(content_item(content, effect->price.what)), -1,
                                  .prompt = is_prompt(content, effect)});
    }
    /* What lies in a chest or in the ground may cost a key or need a shovel. */
    if (operation == OPERATION_PLACE && effect->in >= SLOT_CHEST) {
        add_token(tokens, (Token){effect->in == SLOT_CHEST ? "chest" : "dig", 0,
                                  effect->what == NO_REF ? amount : 0});
    } else if (effect->what != NO_REF) {
        const bool gains =
            operation == OPERATION_GIVE || operation == OPERATION_TOP_UP || operation == OPERATION_EXCHANGE;
        add_token(tokens, (Token){item_icon(content_item(content, effect->what)),
                                  gains - (operation == OPERATION_TAKE), amount, is_prompt(content, effect)});

    } else if (operation_grows_pool(operation)) {
        add_token(tokens, (Token){"plan", 1});
    } else if (operation == OPERATION_LUCK) {
        add_token(tokens, (Token){"sparkle", effect->amount < 100 ? -1 : 1});
    } else if (rule_icon(effect)) {
        add_token(tokens, (Token){rule_icon(effect)});
    }
}

Tokens tokens_of_room(const Content *content, const RoomDef *room)
{
    Tokens tokens = {0};
    for (int index = 0; index < room->effect_count; index++) {
        /* A medallion is read as what choosing the card brings. */
        if (room->effects[index].trigger != TRIGGER_DECLINED) {
            add_effect(&tokens, content, &room->effects[index]);
        }
    }
    for (int index = 0; index < room->stock_count; index++) {
        add_token(&tokens, (Token){item_icon(content_item(content, room->stock[index].what))});
    }
    return tokens;
}

/* Whether trying the room out would tell the player something that is meant to be hidden. */
static bool keeps_a_secret(const RoomDef *room)
{
    bool secret = false;
    for (int index = 0; index < room->effect_count; index++) {
        const Effect *effect = &room->effects[index];
        secret |= effect->chance < 100 || effect->per.measure == MEASURE_LOCKED_DOORS;
        for (int condition = 0; condition < effect->condition_count; condition++) {
            secret |= effect->conditions[condition].measure == MEASURE_LOCKED_DOORS;
        }
    }
    return secret;
}

static void settle(Token *token, const Content *content, Ref room, const Events *events)
{
    int change = 0;
    for (int index = 0; index < events->count; index++) {
        const Event *event = &events->items[index];
        const int sign = (event->kind == EVENT_GAINED) - (event->kind == EVENT_LOST);
        if (sign != 0 && event->room == room &&
            strcmp(item_icon(content_item(content, event->item)), token->icon) == 0) {
            change += sign * event->amount;
        }
    }
    *token = (Token){token->icon, (change > 0) - (change < 0), abs(change), true, change == 0};
}

Tokens tokens_of_offer(const Game *game, const Content *content, int index)
{
    const Ref room = game->draft.offers[index].room;
    Tokens tokens = tokens_of_room(content, content_room(content, room));
    if (game_mode(game) != MODE_DRAFT || keeps_a_secret(content_room(content, room))) {
        return tokens;
    }
    Game *trial = memory_new(1, sizeof *trial);
    Events events = {0};
    *trial = *game;
    const bool entered =
        game_apply(trial, content, action_of(ACTION_CHOOSE, index), &events) == REFUSAL_NONE &&
        game_apply(trial, content, action_of(ACTION_WALK, game->draft.direction), &events) == REFUSAL_NONE;
    free(trial);
    for (int token = 0; entered && token < tokens.count; token++) {
        if (tokens.items[token].prompt) {
            settle(&tokens.items[token], content, room, &events);
        }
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
    const char *words =
        UI_FORMAT(ui, keys[token.sign + 1],
                  {"amount", token.amount || token.nil ? ui_printf(ui, "%d", token.amount) : ""});
    const float height = medallion.height * 0.44F;
    const TextStyle style = {FACE_LABEL_BOLD, height * 0.82F, COLOUR_WHITE, ALIGN_CENTRE};
    const Point corner = {medallion.x + medallion.width * 0.86F, medallion.y + medallion.height * 0.8F};
    const Rect tag =
        rect_around(corner, MAX(text_width(ui->canvas, words, style) + height * 0.5F, height), height);
    canvas_rounded(ui->canvas, rect_inset(tag, -1.5F, -1.5F), height / 2 + 1.5F, THEME_PAPER);
    canvas_rounded(ui->canvas, tag, height / 2,
                   token.nil        ? THEME_INK_FAINT
                   : token.sign < 0 ? THEME_WAX
                                    : THEME_RGB(0x1f6a45));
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
        if (token.sign != 0 || token.amount > 1 || token.nil) {
            draw_tag(ui, token, medallion);
        }
    }
}
