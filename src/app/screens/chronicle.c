#include "screens/chronicle.h"

#include "platform/clock.h"

static void enter_credit(Chronicle *chronicle, Credit credit)
{
    profile_store_amend(chronicle->store, (Amendment){AMEND_CAREER, .credit = credit});
}

/* `game` and `event` are NULL for what happens outside a game. */
static void enter(Chronicle *chronicle, CreditList credits, const Game *game, const Event *event)
{
    const Content *content = chronicle->content;
    const Career *career = &profile_store_read(chronicle->store)->career;
    for (int i = 0; i < credits.count; i++) {
        enter_credit(chronicle, credits.items[i]);
    }
    for (int ref = 0; ref < content_count(content, KIND_TROPHY); ref++) {
        const TrophyDef *trophy = content_trophy(content, (Ref)ref);
        if (!career_find(career, ROLL_TROPHIES, trophy->id) &&
            trophy_is_deserved(trophy, career, game, content, event)) {
            enter_credit(chronicle, credit_of(ROLL_TROPHIES, trophy->id, RECKON_LEAST, clock_date()));
            LIST_PUSH(chronicle->unannounced, (Ref)ref);
        }
    }
}

void chronicle_start(Chronicle *chronicle, const Game *game)
{
    enter(chronicle, credits_for_start(game, chronicle->content), NULL, NULL);
    for (int i = 0; i < game->setup.kept_count; i++) {
        const Standing standing = standing_of(game, chronicle->content, game->setup.kept[i]);
        profile_store_amend(chronicle->store, (Amendment){AMEND_CARRIED, .standing = standing});
    }
    profile_store_save(chronicle->store);
}

void chronicle_events(Chronicle *chronicle, Save *save, const Events *events)
{
    const Content *content = chronicle->content;
    const Game *game = &save->game;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        enter(chronicle, credits_for_event(game, content, event, save->annex.win_counted), game, event);
        if (event->kind == EVENT_DIED) {
            profile_store_amend(chronicle->store,
                                (Amendment){AMEND_GRAVEYARD, .burial = burial_of(game, content)});
        } else if (event->kind == EVENT_ROOM_KEPT) {
            const KeptRoom kept = {game->rooms[event->place].room, game->rooms[event->place].placement};
            profile_store_amend(chronicle->store,
                                (Amendment){AMEND_STANDING, .standing = standing_of(game, content, kept)});
        } else if (event->kind == EVENT_GAME_WON) {
            save->annex.win_counted = true;
        }
    }
    profile_store_save(chronicle->store);
}

int chronicle_record(Chronicle *chronicle, const Record *record)
{
    const int place = profile_store_amend(chronicle->store, (Amendment){AMEND_RECORDS, .record = *record});
    if (record->solved) {
        enter(chronicle, credits_for_sitting(record->kind, record->grade), NULL, NULL);
    }
    profile_store_save(chronicle->store);
    return place;
}

Ref chronicle_take_trophy(Chronicle *chronicle)
{
    return chronicle->unannounced.count > 0 ? chronicle->unannounced.items[--chronicle->unannounced.count]
                                            : NO_REF;
}
