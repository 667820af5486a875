#include "app/hands.h"

#include "meanderley/house.h"
#include "meanderley/realm.h"

#include <stdlib.h>
#include <string.h>

Point hands_turn_to(App *app, const char *thing)
{
    ui_focus_clear(&app->ui);
    driver_tab_to(app, thing);
    return driver_find(app, thing);
}

/* Frees `thing`. Every other use is by the pointer, so that one game tries both ways. */
static void use_thing(App *app, char *thing)
{
    const Point at = hands_turn_to(app, thing);
    if (session_revision(app->session) % 2 == 0) {
        driver_click_at(app, at);
    } else {
        driver_command(app, INPUT_CONFIRM);
    }
    free(thing);
}

/* Frees `widget`. */
static void click_widget(App *app, char *widget)
{
    driver_click(app, widget);
    free(widget);
}

static void use_tool(App *app, Ref item)
{
    driver_command(app, INPUT_BAG);
    click_widget(app, memory_printf("bag.use.%s", content_id(app->content, KIND_ITEM, item)));
}

/* By pointer and by keys in turn. Frees `widget`. */
static void use_widget(App *app, char *widget)
{
    (session_revision(app->session) % 2 == 0 ? driver_click : driver_choose)(app, widget);
    free(widget);
}

static void wander(App *app, Direction way)
{
    const Soul *soul = &session_game(app->session)->soul;
    const bool is_gate = !sides_has(maze_cell(&soul->maze, soul->walk.at).open, way);
    use_widget(app, memory_printf("way.%s", is_gate ? "out" : direction_names[way]));
}

static void click_wheel(App *app, int wheel, const char *part)
{
    click_widget(app, memory_printf("lock.wheel.%d%s", wheel, part));
}

void hands_set_lock(App *app, Ref lock, Setting wanted)
{
    const RiddleKind kind = content_lock(app->content, lock)->riddle;
    const RiddleShape shape = riddle_shape(kind);
    const LockState *state = &session_game(app->session)->casebook.locks[lock];
    Setting now = state->misses > 0 ? state->tried : riddle_at_rest(kind);
    for (int wheel = 0; wheel < shape.wheels; wheel++) {
        const int value = setting_wheel(wanted, wheel);
        const int turns = (value - setting_wheel(now, wheel) + shape.range) % shape.range;
        if (shape.mechanism == MECHANISM_CHIMES) {
            click_wheel(app, value, "");
        } else if (shape.mechanism == MECHANISM_SHELF) {
            int other = wheel;
            while (setting_wheel(now, other) != value) {
                other++;
            }
            click_wheel(app, wheel, "");
            click_wheel(app, other, "");
            now = setting_with(now, other, setting_wheel(now, wheel));
        } else {
            for (int turn = 0; turn < turns; turn++) {
                click_wheel(app, wheel, shape.mechanism == MECHANISM_LEVERS ? "" : ".up");
            }
        }
    }
}

static void work_controls(App *app, Action action)
{
    switch (action.kind) {
    case ACTION_WALK:
    case ACTION_DRAFT:
    case ACTION_UNLOCK:
    case ACTION_BREAK:
        use_thing(app, memory_printf("door.%s", direction_names[action.index]));
        break;
    case ACTION_OPEN:
    case ACTION_TAKE:
        use_thing(app, memory_printf("slot.%d", action.index));
        break;
    case ACTION_SHOP:
        use_thing(app, memory_printf("fixture.counter"));
        break;
    case ACTION_BOARD:
        use_thing(app, memory_printf("fixture.board"));
        break;
    case ACTION_TOUCH:
    case ACTION_TALK:
        use_thing(app, memory_printf("fixture.figure"));
        break;
    case ACTION_REPLY:
        use_widget(app, memory_printf("talk.reply.%d", action.index));
        break;
    case ACTION_MOVE:
        wander(app, action.move.value);
        break;
    case ACTION_STUDY:
    case ACTION_WORK:
        use_thing(app, memory_printf("fixture.%s", nook_names[action.index]));
        break;
    case ACTION_TRY:
        use_thing(app, memory_printf("fixture.%s", nook_names[content_lock(app->content, action.index)->on]));
        hands_set_lock(app, action.index, action.setting);
        driver_click(app, "lock.try");
        driver_click(app, "lock.close");
        break;
    case ACTION_USE:
        use_tool(app, action.index);
        break;
    case ACTION_CHOOSE:
        click_widget(app, memory_printf("draft.offer.%d", action.index));
        break;
    case ACTION_TURN:
        click_widget(app, memory_printf("draft.turn.%d", action.index));
        break;
    case ACTION_BUY:
        click_widget(app, memory_printf("shop.ware.%d", action.index));
        break;
    case ACTION_REDRAW:
        driver_click(app, "draft.redraw");
        break;
    case ACTION_LEAVE:
        driver_command(app, INPUT_BACK);
        break;
    default:
        fail_msg("the hands do not know \"%s\"", action_names[action.kind]);
    }
}

void hands_do(App *app, Action action)
{
    Game *expected = driver_copy_game(app);
    const char *room = game_room_def(expected, app->content, expected->at)->id;
    assert_int_equal(game_apply(expected, app->content, action, NULL), REFUSAL_NONE);

    work_controls(app, action);
    /* A note opens as it is taken, and the bag stays open after a tool is used. */
    if (strcmp(app_top(app), "folder") == 0 || strcmp(app_top(app), "bag") == 0) {
        driver_command(app, INPUT_BACK);
    }
    if (game_hash(session_game(app->session), app->content) != game_hash(expected, app->content)) {
        driver_save_picture(app, SOURCE_DIR "/build/hands_failed.png");
        fail_msg("the controls did not %s %d in %s: see build/hands_failed.png", action_names[action.kind],
                 action.index, room);
    }
    free(expected);
}
