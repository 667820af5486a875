/* What the player hears: the sounds of events, and the music and ambience that suit where they are. */
#include "screens/app_state.h"

#include "meanderley/realm.h"
#include "meanderley/score.h"
#include "scene/room_plan.h"
#include "screens/explore/explore.h"
#include "screens/puzzle_state.h"

#include <math.h>

static const float widest_pan = 0.8F;

/* `side` is clockwise from where the player looks, in radians. */
static void play(App *app, Ref sound, float side)
{
    if (sound == NO_REF || app->covered) {
        return;
    }
    app->sounds_played++;
    app->last_sound = sound;
    captions_add(app, sound, side);
    if (app->state->audio) {
        audio_play(app->state->audio, sound, widest_pan * sinf(side), &app->settings);
    }
}

void app_sound(App *app, const char *id)
{
    play(app, content_find(app->content, KIND_SOUND, id), 0);
}

static Soundscape soundscape_at(const App *app, const Game *game, int place)
{
    const RoomPlan plan = room_plan_for(app->content, game->rooms[place].room, game->rooms[place].placement);
    return plan.scene == NO_REF ? (Soundscape){NO_REF}
                                : soundscape_of(app->content, plan.scene, plan.doors, plan.is_long);
}

void app_sound_event(App *app, const Event *event)
{
    const Game *game = session_game(app->session);
    Ref sound = sound_for_event(app->content, event);
    if (event->kind == EVENT_ENTERED && game) {
        const Ref footsteps = soundscape_at(app, game, event->place).footsteps;
        sound = (Ref)(footsteps == NO_REF ? sound : footsteps);
    }
    const bool directed = sound != NO_REF && content_sound(app->content, sound)->directed;
    play(app, sound, directed ? event->direction * (float)M_PI / 2 - app->bearing : 0);
}

static Occasion occasion_of_puzzle(PuzzleKind kind, Occasion otherwise)
{
    switch (kind) {
    case PUZZLE_JIGSAW:
        return OCCASION_JIGSAW;
    case PUZZLE_MONDRIAN:
        return OCCASION_MONDRIAN;
    case PUZZLE_MOUSE:
        return OCCASION_MOUSE;
    case PUZZLE_TAILOR:
        return OCCASION_TAILOR;
    case PUZZLE_MAZE:
        return OCCASION_REALM;
    default:
        return otherwise;
    }
}

static Occasion occasion_now(const App *app, const Game *game)
{
    if (app_screen(app, "flashback")) {
        return OCCASION_FLASHBACK;
    }
    const PuzzleScreen *puzzle = app_screen(app, "puzzle");
    if (puzzle && (puzzle->seat.solo || (game && game_mode(game) == MODE_PUZZLE))) {
        return occasion_of_puzzle(seat_puzzle(&puzzle->seat, app).kind,
                                  game ? OCCASION_HOUSE : OCCASION_TITLE);
    }
    if (!game) {
        return OCCASION_TITLE;
    }
    if (game->outcome != OUTCOME_PLAYING) {
        return game->outcome == OUTCOME_WON ? OCCASION_WON : OCCASION_LOST;
    }
    return game_is_in_realm(game) ? OCCASION_REALM : OCCASION_HOUSE;
}

static Soundscape soundscape_now(const App *app, const Game *game, Occasion occasion)
{
    Soundscape soundscape = {NO_REF};
    if (occasion == OCCASION_REALM || occasion == OCCASION_TITLE) {
        const char *id = occasion == OCCASION_REALM ? "realm_air" : "wind";
        soundscape_add(&soundscape, content_find(app->content, KIND_SOUND, id));
    } else if (game && game->outcome == OUTCOME_PLAYING && occasion != OCCASION_FLASHBACK) {
        soundscape = soundscape_at(app, game, game->at);
    }
    if ((occasion == OCCASION_HOUSE || occasion == OCCASION_WON) && explore_sees_morning(app)) {
        soundscape_add(&soundscape, content_find(app->content, KIND_SOUND, "dawn_chorus"));
    }
    return soundscape;
}

void hearing_follow(App *app)
{
    AppState *state = app->state;
    const Game *game = app_screen(app, "explore") ? session_game(app->session) : NULL;
    const Occasion occasion = occasion_now(app, game);
    const int sight = (game != NULL) + explore_sees_morning(app);
    const uint64_t moment = hash_mix(hash_mix(session_revision(app->session), occasion), sight);
    if (moment != state->heard_moment) {
        state->heard_moment = moment;
        app->score = score_for(app->content, occasion, game ? game->rank : 0);
        const Soundscape before = app->soundscape;
        app->soundscape = soundscape_now(app, game, occasion);
        for (int i = 0; i < app->soundscape.count; i++) {
            if (!soundscape_has(&before, app->soundscape.ambience[i])) {
                captions_add(app, app->soundscape.ambience[i], 0);
            }
        }
    }
    if (state->audio) {
        app_wake_after(app, audio_surround(state->audio, app->score, &app->soundscape, &app->settings));
    }
}
