#include "screens/plan/place_card.h"

#include "meanderley/mystery.h"
#include "screens/plan/foe_words.h"
#include "screens/words.h"

/* In the slots before `end`. */
static int amount_shown(const PlacedRoom *room, Ref item, int end)
{
    int amount = 0;
    for (const Slot *slot = room->slots; slot < room->slots + end; slot++) {
        amount += slot_shows_item(*slot) && slot->item == item ? slot->amount : 0;
    }
    return amount;
}

static const char *items_left(Ui *ui, const Content *content, const PlacedRoom *room)
{
    const char *list = NULL;
    for (int index = 0; index < SLOT_COUNT; index++) {
        const Slot slot = room->slots[index];
        if (slot_shows_item(slot) && amount_shown(room, slot.item, index) == 0) {
            const char *stack = item_count_words(ui, content_item(content, slot.item),
                                                 amount_shown(room, slot.item, SLOT_COUNT));
            list = list ? UI_FORMAT(ui, "plan.list", {"first", list}, {"next", stack}) : stack;
        }
    }
    return list;
}

static Remark cost_of(App *app, Place place)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    Route route;
    if (place == game->at) {
        return (Remark){NULL, ui_text(ui, "map.here")};
    }
    if (!game_route(game, place, &route)) {
        return (Remark){NULL, ui_text(ui, "map.no_way"), true};
    }
    return (Remark){"steps", UI_FORMAT(ui, "map.cost", {"count", .number = route.length}),
                    route.length > game->purse[ITEM_STEPS]};
}

/* They come in order of weight, and the card takes as many as it has lines for. */
static void remark(RoomCard *card, Remark remark)
{
    if (card->remark_count < CARD_MAX_REMARKS) {
        card->remarks[card->remark_count++] = remark;
    }
}

static void remark_on_contents(RoomCard *card, App *app, Place place)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    for (const Foe *foe = game->foes; foe < game->foes + game->foe_count; foe++) {
        if (foe->at == place && foe->state <= FOE_HUNTING) {
            remark(card,
                   (Remark){"sign_foe",
                            UI_FORMAT(ui, "map.foe", {"foe", content_foe(app->content, foe->kind)->name},
                                      {"doing", foe_doing_words(ui, app->content, foe)}),
                            true, true});
        }
    }
    if (!game->rooms[place].entered) {
        remark(card, (Remark){"question", ui_text(ui, "map.unentered"), .tinted = true});
    } else if (game_hides_pieces(game, app->content, place)) {
        remark(card, (Remark){"piece", ui_text(ui, "map.hides_pieces"), true});
    }
    const Ref lock = shut_lock_in(game, app->content, place);
    if (lock != NO_REF) {
        remark(card, (Remark){"sign_lock",
                              UI_FORMAT(ui, "map.lock", {"lock", content_lock(app->content, lock)->name}),
                              .tinted = true});
    }
    if (game_has_items_left(game, place)) {
        remark(card, (Remark){"sparkle",
                              UI_FORMAT(ui, "map.left",
                                        {"things", items_left(ui, app->content, &game->rooms[place])}),
                              .tinted = true});
    }
}

RoomCard place_card(App *app, Place place)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    RoomCard card = {room_symbol_of_place(game, app->content, place), .place = place,
                     .price = cost_of(app, place)};
    card.tokens = tokens_of_room(app->content, card.symbol.room);
    remark_on_contents(&card, app, place);
    Route route;
    if (place == game->at) {
        remark(&card, (Remark){"steps",
                               UI_FORMAT(ui, "map.steps_now", {"count", .number = game->purse[ITEM_STEPS]})});
    } else if (game_route(game, place, &route)) {
        int left = game->purse[ITEM_STEPS] - route.length;
        const char *words = UI_FORMAT(ui, left < 0 ? "map.steps_short" : "map.steps_after",
                                      {"count", .number = left < 0 ? -left : left});
        remark(&card, (Remark){"steps", words, left <= 0});
    }
    return card;
}
