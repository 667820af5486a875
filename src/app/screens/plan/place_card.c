#include "screens/plan/place_card.h"

#include "screens/plan/fittings.h"

static const char *items_left(Ui *ui, const Content *content, const PlacedRoom *room)
{
    const char *list = NULL;
    for (int index = 0; index < SLOT_COUNT; index++) {
        Slot slot = room->slots[index];
        if (slot_shows_item(slot)) {
            const char *stack = item_count_words(ui, content_item(content, slot.item), slot.amount);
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

RoomCard place_card(App *app, Place place)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    RoomCard card = {room_symbol_of_place(game, app->content, place), .place = place,
                     .price = cost_of(app, place)};
    card.tokens = tokens_of_room(app->content, card.symbol.room);
    if (!game->rooms[place].entered) {
        card.remarks[card.remark_count++] =
            (Remark){"question", ui_text(ui, "map.unentered"), .tinted = true};
    } else if (game_hides_pieces(game, app->content, place)) {
        card.remarks[card.remark_count++] = (Remark){"piece", ui_text(ui, "map.hides_pieces"), true};
    }
    if (game_has_items_left(game, place)) {
        card.remarks[card.remark_count++] =
            (Remark){"sparkle",
                     UI_FORMAT(ui, "map.left", {"things", items_left(ui, app->content, &game->rooms[place])}),
                     .tinted = true};
    }
    Route route;
    if (place == game->at) {
        card.remarks[card.remark_count++] =
            (Remark){"steps", UI_FORMAT(ui, "map.steps_now", {"count", .number = game->purse[ITEM_STEPS]})};
    } else if (game_route(game, place, &route)) {
        int left = game->purse[ITEM_STEPS] - route.length;
        const char *words = UI_FORMAT(ui, left < 0 ? "map.steps_short" : "map.steps_after",
                                      {"count", .number = left < 0 ? -left : left});
        card.remarks[card.remark_count++] = (Remark){"steps", words, left <= 0};
    }
    return card;
}
