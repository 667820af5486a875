#include "support/testing.h"

#include "platform/synth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TAKES = 4, TENTH = SYNTH_RATE / 10 * SYNTH_CHANNELS };

static double decibels_between(Clip clip, int from, int to)
{
    double energy = 0;
    for (int at = from; at < MIN(to, clip.frames * SYNTH_CHANNELS); at++) {
        energy += (double)clip.samples[at] * clip.samples[at];
    }
    return 10 * log10(energy / (to - from) / INT16_MAX / INT16_MAX + 1e-20);
}

TEST(a_sine_has_its_pitch_and_falls_sixty_decibels_in_its_decay)
{
    Voice voice = {TIMBRE_SINE, .pitch = 440, .attack = 1, .decay = 2000, .count = 1};
    const Clip clip =
        synth_render(&(SoundDef){"a", .voices = &voice, .voice_count = 1, .milliseconds = 2001}, 0);
    int rises = 0;
    for (int at = SYNTH_CHANNELS; at < 10 * TENTH; at += SYNTH_CHANNELS) {
        rises += clip.samples[at - SYNTH_CHANNELS] < 0 && clip.samples[at] >= 0;
    }
    assert_in_range(rises, 439, 441);
    assert_float_equal(decibels_between(clip, 0, TENTH), SYNTH_LOUDNESS, 0.2);
    assert_float_equal(decibels_between(clip, 10 * TENTH, 11 * TENTH), SYNTH_LOUDNESS - 30, 0.5);
    free(clip.samples);
}

/* The step from its last sample to its first is no larger than those on either side. */
static void assert_seamless(Clip clip, const char *id)
{
    const int count = clip.frames * SYNTH_CHANNELS;
    int at_seam = 0;
    int nearby = 0;
    for (int at = -TENTH / 10; at < TENTH / 10; at++) {
        const int step =
            abs(clip.samples[(count + at) % count] - clip.samples[(count + at - SYNTH_CHANNELS) % count]);
        int *most = at >= 0 && at < SYNTH_CHANNELS ? &at_seam : &nearby;
        *most = MAX(*most, step);
    }
    if (at_seam > nearby) {
        fail_msg("\"%s\" steps by %d at its seam, and by %d nearby", id, at_seam, nearby);
    }
}

TEST(a_held_voice_that_overlaps_itself_makes_a_steady_loop)
{
    Voice voice = {TIMBRE_NOISE, .pitch = 4000, .focus = 0.5F, .attack = 1000,
                   .hold = 2000, .decay = 1000, .count = 1};
    const Clip clip = synth_render(
        &(SoundDef){"a", .voices = &voice, .voice_count = 1, .loop = 3000, .milliseconds = 4000}, 0);
    assert_int_equal(clip.frames, 3 * SYNTH_RATE);
    for (int at = 0; at < 30 * TENTH; at += TENTH) {
        assert_float_equal(decibels_between(clip, at, at + TENTH), SYNTH_LOUDNESS - 0.5, 0.7);
    }
    free(clip.samples);
}

TEST(shipped_sounds_are_level_and_neither_clip_nor_click)
{
    const Content *content = content_shipped();
    for (int i = 0; i < content_count(content, KIND_SOUND) * TAKES; i++) {
        const SoundDef *sound = content_sound(content, (Ref)(i / TAKES));
        if (i % TAKES >= sound->take_count) {
            continue;
        }
        const Clip clip = synth_render(sound, i % TAKES);
        const int count = clip.frames * SYNTH_CHANNELS;
        double loudest = -200;
        for (int at = 0; at < count; at += TENTH / 10) {
            loudest = fmax(loudest, decibels_between(clip, at, at + TENTH));
        }
        for (int at = 0; at < count; at++) {
            assert_true(abs(clip.samples[at]) <= SYNTH_CEILING * INT16_MAX + 1);
        }
        if (fabs(loudest - SYNTH_LOUDNESS - sound->level) > 3) {
            fail_msg("\"%s\" is at %.1f dB", sound->id, loudest);
        }
        if (sound->loop > 0) {
            assert_seamless(clip, sound->id);
        } else {
            assert_int_equal(clip.samples[0], 0);
            assert_int_equal(clip.samples[count - 1], 0);
        }
        free(clip.samples);
    }
}

TEST(takes_differ_and_each_is_repeatable)
{
    const SoundDef *sound =
        content_sound(content_shipped(), content_find(content_shipped(), KIND_SOUND, "footsteps"));
    const Clip clips[] = {synth_render(sound, 0), synth_render(sound, 0), synth_render(sound, 1)};
    const size_t bytes = sizeof(int16_t) * SYNTH_CHANNELS * clips[0].frames;
    assert_memory_equal(clips[0].samples, clips[1].samples, bytes);
    assert_memory_not_equal(clips[0].samples, clips[2].samples, bytes);
    for (int i = 0; i < COUNT_OF(clips); i++) {
        free(clips[i].samples);
    }
}

TEST(voices_at_their_limits_stay_in_bounds)
{
    for (int timbre = 0; timbre < TIMBRE_COUNT; timbre++) {
        for (int way = -1; way <= 1; way += 2) {
            Voice voice = {timbre,      way > 0 ? 12000 : 20, 48.0F * way, way > 0 ? 50 : 0.5F,
                           .attack = 1, .decay = 50,          .level = 20, .count = 64,
                           .every = 1,  .step = 24.0F * way,  .scatter = 1};
            const SoundDef sound = {
                "a", .vary = 6, .echo = 1, .voices = &voice, .voice_count = 1, .milliseconds = 115};
            const Clip clip = synth_render(&sound, 0);
            const double loudness = decibels_between(clip, 0, TENTH);
            assert_true(loudness < SYNTH_LOUDNESS + 0.5 && loudness > -60);
            free(clip.samples);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sine_has_its_pitch_and_falls_sixty_decibels_in_its_decay),
        cmocka_unit_test(a_held_voice_that_overlaps_itself_makes_a_steady_loop),
        cmocka_unit_test(shipped_sounds_are_level_and_neither_clip_nor_click),
        cmocka_unit_test(takes_differ_and_each_is_repeatable),
        cmocka_unit_test(voices_at_their_limits_stay_in_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
