/* What using each thing in a room means, how that is worded, and doing it. */
#include "meanderley/mystery.h"
#include "meanderley/realm.h"
#include "screens/explore/explore_state.h"
#include "screens/plan/foe_words.h"
#include "screens/solo.h"

#define DOOR_AIM 0.3F     /* radians: a door this near the middle of the view is the one meant */
#define LEAST_STRIDE 1.0F /* metres */

static Deed deed_of_action(const Explore *explore, const App *app, Action action)
{
    return (Deed){true, action,
                  action.kind == ACTION_BREAK ? explore->breaking[action.index]
                                              : session_check(app->session, action)};
}

/* With no key, a locked door can still be broken down when the house allows that. */
static Deed door_deed(const Explore *explore, const App *app, Direction direction)
{
    const Deed usual = deed_of_action(explore, app, game_door_action(session_game(app->session), direction));
    const bool forced = usual.refusal != REFUSAL_NONE && explore->breaking[direction] == REFUSAL_NONE;
    return forced ? deed_of_action(explore, app, action_of(ACTION_BREAK, direction)) : usual;
}

static const RoomDef *room_here(const App *app)
{
    const Game *game = session_game(app->session);
    return game_room_def(game, app->content, game->at);
}

static Deed fixture_deed(const Explore *explore, const App *app, Fixture fixture)
{
    static const ActionKind kinds[] = {
        [FIXTURE_BOARD] = ACTION_BOARD, [FIXTURE_EXIT] = ACTION_EXIT, [FIXTURE_COUNTER] = ACTION_SHOP};
    if (fixture == FIXTURE_FIGURE) {
        const RoomDef *room = room_here(app);
        const Action action = room->menhir ? action_of(ACTION_TOUCH, 0) : action_of(ACTION_TALK, room->host);
        return room->menhir || room->host != NO_REF ? deed_of_action(explore, app, action) : (Deed){0};
    }
    if (fixture == FIXTURE_WALL_EXHIBIT || fixture == FIXTURE_FLOOR_EXHIBIT) {
        return exhibits_deed(app, fixture == FIXTURE_WALL_EXHIBIT ? NOOK_WALL : NOOK_FLOOR);
    }
    if (fixture == FIXTURE_PUZZLE) {
        const RoomDef *room = room_here(app);
        const Action play = {ACTION_PLAY, .terms = solo_terms(app, room->puzzle.kind)};
        return room_has_puzzle(room) ? deed_of_action(explore, app, play) : (Deed){0};
    }
    const Deed deed = deed_of_action(explore, app, action_of(kinds[fixture], 0));
    const bool only_furniture = deed.refusal == REFUSAL_NO_SHOP || deed.refusal == REFUSAL_NO_BOARD ||
                                deed.refusal == REFUSAL_BOARD_DONE;
    return only_furniture ? (Deed){0} : deed;
}

Deed deed_for(const Explore *explore, const App *app, const Thing *thing)
{
    switch (thing->kind) {
    case THING_DOOR:
    case THING_WALL:
        return door_deed(explore, app, thing->index);
    case THING_CONTAINER:
    case THING_ITEM:
        return deed_of_action(explore, app, game_slot_action(session_game(app->session), thing->index));
    case THING_FIXTURE:
        return fixture_deed(explore, app, thing->index);
    case THING_FOE:
        return (Deed){.foe = &session_game(app->session)->foes[thing->index]};
    default:
        return (Deed){0};
    }
}

/* Names the tool that would be spent in place of a key. */
static const char *unlocking_label(App *app, const char *key)
{
    const Ref pick = game_tool_for(session_game(app->session), app->content, ABILITY_PICK);
    if (pick == NO_REF) {
        return ui_text(&app->ui, key);
    }
    return UI_FORMAT(&app->ui, ui_printf(&app->ui, "%s.picked", key),
                     {"item", content_item(app->content, pick)->name});
}

static const char *breaking_label(App *app, Direction direction)
{
    const int steps = game_break_steps(session_game(app->session), app->content, direction);
    return UI_FORMAT(&app->ui, steps > 0 ? "explore.break" : "explore.break.free",
                     {"count", .number = steps});
}

static const char *taking_label(App *app, Slot slot)
{
    const ItemDef *item = content_item(app->content, slot.item);
    const bool several = slot.amount > 1 && item->kind != ITEM_CACHE;
    const char *key = item->kind == ITEM_NOTE ? "explore.take.note"
                      : several               ? "explore.take.several"
                                              : "explore.take";
    const char *label =
        UI_FORMAT(&app->ui, key, {"item", item_name(item, slot.amount)}, {"count", .number = slot.amount});
    return item->info && item->info[0] ? ui_printf(&app->ui, "%s\n%s", label, item->info) : label;
}

static const char *action_label(App *app, Action action)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    switch (action.kind) {
    case ACTION_WALK:
        return UI_FORMAT(
            ui, "explore.walk",
            {"room", game_room_def(game, app->content, game_neighbour(game, game->at, action.index))->name});
    case ACTION_TALK:
        return UI_FORMAT(ui, "realm.talk",
                         {"name", content_dialogue(app->content, action.index)->speakers[0].name});
    case ACTION_UNLOCK:
        return unlocking_label(app, "explore.unlock");
    case ACTION_BREAK:
        return breaking_label(app, action.index);
    case ACTION_PLAY:
        return UI_FORMAT(
            ui, game_here(game)->grade > 0 ? "explore.play.paid" : "explore.play",
            {"invite", ui_text(ui, ui_printf(ui, "%s.invite", puzzle_names[room_here(app)->puzzle.kind]))});
    case ACTION_TAKE:
        return taking_label(app, game_here(game)->slots[action.index]);
    case ACTION_OPEN:
        return game_here(game)->slots[action.index].state == SLOT_LOCKED
                   ? unlocking_label(app, "explore.open.locked")
                   : ui_text(ui, ui_printf(ui, "explore.open.%s", slot_kind_names[slot_kind(action.index)]));
    default:
        return ui_text(ui, ui_printf(ui, "explore.%s", action_names[action.kind]));
    }
}

const char *deed_label(App *app, Deed deed)
{
    Ui *ui = &app->ui;
    if (deed.exhibit.kind != EXHIBIT_NONE) {
        return exhibits_label(app, deed);
    }
    if (deed.foe) {
        return ui_printf(ui, "%s\n%s", content_foe(app->content, deed.foe->kind)->name,
                         foe_words(ui, app->content, deed.foe));
    }
    if (!deed.acts) {
        return ui_text(ui, "explore.look");
    }
    if (deed.refusal == REFUSAL_NONE) {
        return action_label(app, deed.action);
    }
    const char *aloof =
        deed.refusal == REFUSAL_NO_ANSWER ? content_dialogue(app->content, deed.action.index)->aloof : NULL;
    const char *reason = aloof ? aloof : ui_text(ui, refusal_key(deed.refusal));
    return deed.action.kind == ACTION_BREAK || deed.action.kind == ACTION_TOUCH
               ? reason
               : ui_printf(ui, "%s\n%s", action_label(app, deed.action), reason);
}

static void come_close(Explore *explore, const App *app, const Thing *thing)
{
    Visit *visit = &explore->visit;
    Camera camera = visit_close_up(visit, things_feature(&explore->things, thing), explore_aspect(app));
    explore->gallery.admired = things_feature(&explore->things, thing)->hook;
    if (visit->inspecting && glms_vec3_eqv(camera.eye, visit->rig.goal.eye)) {
        visit_step_back(visit, CLOSE_UP_SECONDS);
    } else {
        visit_inspect(visit, camera, CLOSE_UP_SECONDS);
    }
}

/* The open exit asks once of a player who would leave the Artefact behind. */
static bool gives_pause(const App *app, Deed deed)
{
    return deed.action.kind == ACTION_EXIT && deed.refusal == REFUSAL_NONE &&
           !session_annex(app->session)->asked_to_stay &&
           !game_holds_artefact(session_game(app->session), app->content);
}

void deed_do(Explore *explore, App *app, const Thing *thing)
{
    const Deed deed = deed_for(explore, app, thing);
    explore->exhibits.regarded = deed.exhibit;
    explore->regards_foe = deed.foe != NULL;
    if (deed.exhibit.kind != EXHIBIT_NONE) {
        if (exhibits_use(explore, app, deed) && !explore->visit.walking) {
            come_close(explore, app, thing);
            app_sound(app, "zoom");
        }
        return;
    }
    if (deed.acts && gives_pause(app, deed)) {
        session_annex(app->session)->asked_to_stay = true;
        session_annex_changed(app->session);
        app_push(app, "threshold", NULL);
        return;
    }
    if (deed.acts && !app_act(app, deed.action, NULL)) {
        return;
    }
    if (explore->visit.walking ||
        (deed.acts && (thing->kind != THING_FIXTURE || thing->index == FIXTURE_EXIT ||
                       deed.action.kind == ACTION_TOUCH))) {
        return;
    }
    come_close(explore, app, thing);
    app_sound(app, "zoom");
    explore->at_fixture = explore->lingering = deed.acts;
}

static const Thing *door_ahead(const Explore *explore)
{
    const Camera camera = explore->visit.rig.goal;
    const Thing *ahead = NULL;
    for (int index = 0; index < explore->things.list.count; index++) {
        const Thing *thing = &explore->things.list.items[index];
        if (thing->kind != THING_DOOR && thing->kind != THING_WALL) {
            continue;
        }
        const float off = fabsf(camera_aimed_at(camera, bounds_centre(thing->bounds)).yaw - camera.yaw);
        const bool faced = thing->index == (int)direction_nearest(camera.yaw);
        /* Down a long room the side doors are all but ahead, and yet are not being faced. */
        const bool edge_on =
            fabsf(angle_nearest(direction_yaw(thing->index), camera.yaw) - camera.yaw) > 1.4F;
        if (off < DOOR_AIM && !edge_on) {
            return thing;
        }
        ahead = faced ? thing : ahead;
    }
    return ahead;
}

/* False if there is nowhere to stand further on. */
static bool stride(Visit *visit)
{
    Camera camera = visit->rig.goal;
    const vec3s way = {{-sinf(camera.yaw), 0, -cosf(camera.yaw)}};
    const vec3s eye =
        visit_spot(visit, visit_nearest_spot(visit, glms_vec3_muladds(way, ROOM_PITCH, camera.eye))).eye;
    if (glms_vec3_dot(glms_vec3_sub(eye, camera.eye), way) < LEAST_STRIDE) {
        return false;
    }
    camera.eye = eye;
    visit_stand(visit, camera);
    return true;
}

/* After a journey or a return from the Realm, the room on show says nothing of the doors ahead. */
static bool is_far_behind(const Visit *visit, const Game *game)
{
    bool beside = false;
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        beside |= game_neighbour(game, game->at, direction) == visit->here.place;
    }
    return visit->behind && !beside;
}

void deed_go_forward(Explore *explore, App *app)
{
    Visit *visit = &explore->visit;
    const Thing *door = door_ahead(explore);
    if (is_far_behind(visit, session_game(app->session))) {
        return;
    }
    if (visit->walking || visit->behind) {
        /* The game runs ahead of the view, so that hurrying is never held up. */
        const Action action =
            game_door_action(session_game(app->session), direction_nearest(visit->rig.goal.yaw));
        if (action.kind == ACTION_WALK || action.kind == ACTION_DRAFT) {
            app_act(app, action, NULL);
        }
    } else if (!door) {
        if (!stride(visit)) {
            app_refuse(app, ui_text(&app->ui, refusal_key(REFUSAL_NO_DOOR)));
        }
    } else if (deed_for(explore, app, door).action.kind == ACTION_BREAK) {
        /* Too dear to do by a slip of the finger: this shows the price, and confirming pays it. */
        ui_focus(&app->ui, door->id);
    } else {
        deed_do(explore, app, door);
    }
}
