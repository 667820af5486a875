#include "app/plan_fixture.h"

#define ROOM(id, rest)                                                              \
    {                                                                               \
        "rooms/" id ".json", "{\"id\": \"" id "\", \"name\": \"" id "\", " rest "}" \
    }
#define ITEM(id, rest)                                                              \
    {                                                                               \
        "items/" id ".json", "{\"id\": \"" id "\", \"name\": \"" id "\", " rest "}" \
    }
#define LINES "A line.\\nA line.\\nA line.\\nA line.\\nA line.\\nA line.\\nA line.\\nA line.\\n"

static const ModFile mod[] = {
    ROOM("fixture_cell",
         "\"category\": \"green\", \"doors\": [\"south\"], \"info\": \"Smells of crème brûlée\""),
    ROOM("fixture_bend", "\"category\": \"bedroom\", \"doors\": [\"south\", \"east\"]"),
    ROOM("fixture_gallery", "\"category\": \"hallway\", \"doors\": [\"south\", \"north\"], \"long\": true"),
    ROOM("fixture_stall",
         "\"category\": \"shop\", \"doors\": [\"south\"], \"stock\": ["
         "{\"what\": \"keys\", \"amount\": 2, \"price\": 3}, {\"what\": \"gems\", \"price\": 90},"
         "{\"what\": \"fixture_die\", \"price\": 1, \"rank\": 7}]"),
    ROOM("fixture_toll", "\"category\": \"red\", \"doors\": [\"south\"], \"effects\": ["
                         "{\"when\": \"first_entry\", \"do\": \"give\", \"what\": \"coins\", \"amount\": 4,"
                         "\"per\": {\"count\": \"neighbours\", \"at_most\": 4}},"
                         "{\"when\": \"entry\", \"do\": \"take\", \"what\": \"gems\", \"amount\": 1}]"),
    ROOM(
        "fixture_wager",
        "\"category\": \"red\", \"doors\": [\"south\"], \"effects\": ["
        "{\"when\": \"first_entry\", \"do\": \"give\", \"what\": \"coins\", \"amount\": 4, \"chance\": 50}]"),
    ROOM("fixture_belfry",
         "\"category\": \"blue\", \"doors\": [\"south\"], \"effects\": ["
         "{\"when\": \"step\", \"do\": \"give\", \"what\": \"coins\", \"amount\": 1, \"times\": 3}]"),
    ROOM("fixture_annex", "\"category\": \"blue\", \"doors\": [\"south\"], \"pool\": \"studio\""),
    ROOM("fixture_studio",
         "\"category\": \"blue\", \"doors\": [\"south\"], \"effects\": [{\"when\": \"first_entry\","
         "\"do\": \"offer_plans\", \"rooms\": {\"ids\": [\"fixture_annex\"]}}]"),
    ITEM("fixture_die",
         "\"kind\": \"tool\", \"info\": \"Redraws\", \"ability\": \"redraw\", \"used_up\": true"),
    ITEM("fixture_wheel", "\"kind\": \"tool\", \"info\": \"Turns\", \"ability\": \"turn\""),
    ITEM("fixture_flask",
         "\"kind\": \"tool\", \"info\": \"+7 steps\", \"ability\": \"use\", \"used_up\": true,"
         "\"effects\": [{\"when\": \"use\", \"do\": \"give\", \"what\": \"steps\", \"amount\": 7}]"),
    ITEM("fixture_letter", "\"kind\": \"note\", \"text\": \"Short.\""),
    ITEM("fixture_scroll", "\"kind\": \"note\", \"text\": \"" LINES LINES LINES LINES "\""),
};

App *fixture_open(DriverSpec spec)
{
    static const Content *content;
    if (!content) {
        content = content_with_mod(mod, COUNT_OF(mod));
    }
    spec.content = content;
    spec.screen = "explore";
    return driver_open(spec);
}

Ref fixture_room(const App *app, const char *id)
{
    const Ref room = content_find(app->content, KIND_ROOM, id);
    assert_true(room != NO_REF);
    return room;
}

Ref fixture_item(const App *app, const char *id)
{
    const Ref item = content_find(app->content, KIND_ITEM, id);
    assert_true(item != NO_REF);
    return item;
}

void fixture_give(App *app, const char *item, int count)
{
    Game *game = driver_copy_game(app);
    game->held[game->held_count++] = (Held){fixture_item(app, item), (int16_t)count};
    driver_resume(app, game);
}

void fixture_set_purse(App *app, ItemKind kind, int amount)
{
    Game *game = driver_copy_game(app);
    game->purse[kind] = amount;
    driver_resume(app, game);
}

void fixture_act(App *app, ActionKind kind, int index)
{
    assert_int_equal(session_act(app->session, action_of(kind, index)), REFUSAL_NONE);
    driver_settle(app);
}

static void assert_widget_clear(App *app, const char *const *ids, int index)
{
    driver_tab_to(app, ids[index]);
    const Rect whole = driver_rect(app, ids[index]);
    const Rect on_screen = rect_overlap(whole, app->ui.bounds);
    if (on_screen.width < whole.width - 0.5F || on_screen.height < whole.height - 0.5F ||
        MIN(whole.width, whole.height) < 24) {
        fail_msg("\"%s\" is cut off or too small in %.0f units", ids[index], app->ui.bounds.width);
    }
    for (int other = 0; ids[other]; other++) {
        Rect unclipped = {0};
        Rect visible = {0};
        ui_find(&app->ui, ids[other], &unclipped, &visible);
        const Rect shared = rect_overlap(whole, visible);
        if (other != index && shared.width > 0.5F && shared.height > 0.5F) {
            fail_msg("\"%s\" overlaps \"%s\" in %.0f units", ids[index], ids[other], app->ui.bounds.width);
        }
    }
}

void assert_laid_out(DriverSpec spec, void (*show)(App *app), const char *const *ids)
{
    static const SDL_Point windows[] = {{1024, 600}, {1024, 768}, {3440, 1440}, {3840, 2160}};
    static const int text_sizes[] = {TEXT_SIZE_MIN, 100, 125, 150, TEXT_SIZE_MAX};
    for (int window = 0; window < COUNT_OF(windows); window++) {
        spec.width = windows[window].x;
        spec.height = windows[window].y;
        App *app = fixture_open(spec);
        show(app);
        for (int size = 0; size < COUNT_OF(text_sizes); size++) {
            app->settings.text_size = text_sizes[size];
            driver_settle(app);
            for (int index = 0; ids[index]; index++) {
                assert_widget_clear(app, ids, index);
            }
        }
        driver_close(app);
    }
}
