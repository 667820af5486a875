#include "driver.h"

#include "platform/music.h"
#include "platform/orchestra.h"
#include "platform/synth.h"

#include <stdlib.h>

enum { SECOND = SYNTH_RATE * SYNTH_CHANNELS };

#define DRONE(id, note)                                                                                     \
    {                                                                                                       \
        "scores/" id ".json", "{\"id\": \"" id "\", \"during\": \"won\", \"tempo\": 60, \"echo\": 0.3, "    \
                              "\"lines\": {\"a\": \"" note "\"}, "                                          \
                              "\"sections\": [{\"parts\": [{\"line\": \"a\", \"instrument\": \"pure\"}]}]}" \
    }

static const ModFile drones[] = {
    {"instruments/pure.json", "{\"id\": \"pure\", \"partials\": [1], \"attack\": 30}"},
    DRONE("high", "A4:60"),
    DRONE("low", "A3:60"),
    DRONE("brief", "A3:4"),
};

/* The caller frees them. */
static int16_t *listen(Music *music, int seconds)
{
    int16_t *samples = memory_new((size_t)seconds * SECOND, sizeof *samples);
    music_mix(music, (uint8_t *)samples, seconds * SECOND * (int)sizeof *samples);
    return samples;
}

static double strength_at(const int16_t *samples, int second, double pitch)
{
    double sine = 0;
    double cosine = 0;
    for (int at = 0; at < SYNTH_RATE; at++) {
        const int sample = samples[second * SECOND + at * SYNTH_CHANNELS];
        sine += sample * sin(2 * M_PI * pitch * at / SYNTH_RATE);
        cosine += sample * cos(2 * M_PI * pitch * at / SYNTH_RATE);
    }
    return 2 * hypot(sine, cosine) / SYNTH_RATE;
}

/* A sine cannot move faster than its peak times its pitch in radians; a click does. */
static void assert_smooth(const int16_t *samples, int seconds, double highest_pitch)
{
    int peak = 0;
    int step = 0;
    for (int at = SYNTH_CHANNELS; at < seconds * SECOND; at++) {
        peak = MAX(peak, abs(samples[at]));
        step = MAX(step, abs(samples[at] - samples[at - SYNTH_CHANNELS]));
    }
    assert_true(peak > 300);
    assert_true(step <= 1.2 * peak * 2 * M_PI * highest_pitch / SYNTH_RATE + 1);
}

TEST(scores_are_in_tune_and_cross_fade_without_a_click)
{
    Content *content = content_with_mod(drones, COUNT_OF(drones));
    Music *music = music_new(content, NULL);
    music_choose(music, content_find(content, KIND_SCORE, "low"), 1);
    int16_t *before = listen(music, 4);
    const double low = strength_at(before, 3, 220);
    assert_true(low > 300 && strength_at(before, 3, 221) < low / 10);
    music_choose(music, content_find(content, KIND_SCORE, "high"), 1);
    int16_t *after = listen(music, 4);
    assert_true(strength_at(after, 1, 220) > low / 4 && strength_at(after, 1, 440) > 50);
    assert_true(strength_at(after, 3, 220) < low / 100 && strength_at(after, 3, 440) > 300);
    assert_smooth(after, 4, 440);
    assert_true(abs(after[0] - before[4 * SECOND - SYNTH_CHANNELS]) < low / 25);
    free(before);
    free(after);
    music_free(music);
    content_free(content);
}

TEST(a_score_comes_round_without_a_click)
{
    Content *content = content_with_mod(drones, COUNT_OF(drones));
    Music *music = music_new(content, NULL);
    music_choose(music, content_find(content, KIND_SCORE, "brief"), 1);
    int16_t *samples = listen(music, 12);
    assert_smooth(samples, 12, 220);
    assert_true(strength_at(samples, 11, 220) > 300);
    free(samples);
    music_free(music);
    content_free(content);
}

static void assert_level(const Content *content, const ScoreDef *score)
{
    const int window = 3 * SYNTH_RATE / ORCHESTRA_BLOCK;
    Orchestra *orchestra = orchestra_new(content, score, 0);
    double energy = 0;
    double most = 0;
    float peak = 0;
    for (int block = 1; block * ORCHESTRA_BLOCK < score->seconds * SYNTH_RATE; block++) {
        float samples[ORCHESTRA_BLOCK * SYNTH_CHANNELS];
        orchestra_play(orchestra, samples);
        for (int at = 0; at < COUNT_OF(samples); at++) {
            energy += (double)samples[at] * samples[at] / COUNT_OF(samples) / window;
            peak = MAX(peak, fabsf(samples[at]));
        }
        most = MAX(most, energy);
        energy = block % window == 0 ? 0 : energy;
    }
    if (!(fabs(10 * log10(most) + 30) < 2 && peak < 0.25F)) {
        fail_msg("\"%s\" is at %.1f dB and peaks at %.2f", score->id, 10 * log10(most), peak);
    }
    orchestra_free(orchestra);
}

TEST(shipped_scores_are_equally_quiet)
{
    for (int ref = 0; ref < content_count(content_shipped(), KIND_SCORE); ref++) {
        assert_level(content_shipped(), content_score(content_shipped(), (Ref)ref));
    }
}

static void assert_theme(DriverSpec spec, const char *id)
{
    App *app = driver_open(spec);
    assert_int_equal(app->score, content_find(app->content, KIND_SCORE, id));
    driver_close(app);
}

TEST(the_theme_follows_the_screen)
{
    assert_theme((DriverSpec){0}, "title");
    assert_theme((DriverSpec){.screen = "explore"}, "house_threshold");
    assert_theme((DriverSpec){.screen = "puzzle", .argument = "jigsaw"}, "jigsaw");
    assert_theme((DriverSpec){.screen = "realm"}, "realm");
}

TEST(a_room_has_its_ambience_and_its_footsteps)
{
    App *app = driver_open((DriverSpec){.screen = "explore", .room = "boiler_room"});
    assert_true(soundscape_has(&app->soundscape, content_find(app->content, KIND_SOUND, "boiler")));
    const Event entered = EVENT(EVENT_ENTERED, .place = session_game(app->session)->at);
    app_sound_event(app, &entered);
    assert_int_equal(app->last_sound, content_find(app->content, KIND_SOUND, "footsteps_iron"));
    driver_close(app);
}

TEST(captions_are_a_setting_and_go_by_themselves)
{
    App *app = driver_open((DriverSpec){.screen = "settings", .argument = "sound"});
    app_sound(app, "lock");
    assert_int_equal(app->caption_count, 0);
    driver_click(app, "settings.captions");
    app_sound(app, "lock");
    app_sound(app, "lock");
    app_sound(app, "paper");
    assert_int_equal(app->caption_count, 1);
    driver_wait(app, 5);
    assert_int_equal(app->caption_count, 0);
    driver_close(app);
}

TEST(a_foe_is_heard_from_its_door)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    app->settings.captions = true;
    const Event heard = EVENT(EVENT_FOE_HEARD, .direction = EAST);
    app_sound_event(app, &heard);
    assert_int_equal(app->caption_count, 1);
    assert_float_equal(app->captions[0].bearing, M_PI / 2, 1e-4);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_are_in_tune_and_cross_fade_without_a_click),
        cmocka_unit_test(a_score_comes_round_without_a_click),
        cmocka_unit_test(shipped_scores_are_equally_quiet),
        cmocka_unit_test(the_theme_follows_the_screen),
        cmocka_unit_test(a_room_has_its_ambience_and_its_footsteps),
        cmocka_unit_test(a_foe_is_heard_from_its_door),
        cmocka_unit_test(captions_are_a_setting_and_go_by_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
