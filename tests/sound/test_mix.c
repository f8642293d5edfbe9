#include "base/memory.h"
#include "sound/effects.h"
#include "sound/machinery.h"
#include "sound/mix.h"
#include "sound/surroundings.h"
#include "support/support.h"

#include <math.h>

enum { FRAMES = 1024, BUFFERS_A_SECOND = SOUND_RATE / FRAMES };
#define ALL_CUES ((1U << CUE_COUNT) - 1)

typedef struct {
    double loudness, peak; // as shares of full scale
} levels;

static int voices_in_use(const synth *self) {
    int count = 0;
    for (int i = 0; i < self->voice_limit; i++) {
        count += self->voices[i].sounding;
    }
    return count;
}

static const mix_controls loudest = {{100, 100, 100, 100}};

// `recording` is the height of a square wave that stands for the player's own music.
static levels listen(sound_mix *mix, mix_controls controls, int seconds, int recording) {
    levels heard = {0};
    for (int buffer = 0; buffer < seconds * BUFFERS_A_SECOND; buffer++) {
        int16_t samples[2 * FRAMES];
        for (int i = 0; i < 2 * FRAMES; i++) {
            samples[i] = (int16_t)(i & 128 ? recording : -recording);
        }
        mix_render(mix, controls, samples, FRAMES);
        for (int i = 0; i < 2 * FRAMES; i++) {
            heard.loudness += pow(samples[i] / 32768.0, 2);
            heard.peak = fmax(heard.peak, fabs(samples[i] / 32768.0));
        }
    }
    heard.loudness = sqrt(heard.loudness / (seconds * BUFFERS_A_SECOND * 2 * FRAMES));
    return heard;
}

TEST(the_hum_follows_throughput_and_dies_away) {
    sound_mix *mix = mix_new();
    mix_controls controls = loudest;
    double last = listen(mix, controls, 1, 0).loudness;
    assert_true(last == 0);
    for (int rate = 10; rate <= 10000; rate *= 10) {
        controls.ambience = (ui_ambience){rate, 5.0 * rate};
        double now = listen(mix, controls, 1, 0).loudness;
        assert_true(now > 1.2 * last);
        last = now;
    }
    listen(mix, loudest, 3, 0);
    assert_true(listen(mix, loudest, 1, 0).peak == 0);
    mix_free(mix);
}

// Gives the hum's turns in the third second.
static int run_machinery(machinery *factory, double rate) {
    synth_start(&factory->voices, CRAFT_VOICES);
    int turns = 0;
    for (int block = 0; block < 3 * SOUND_RATE / SOUND_BLOCK; block++) {
        uint32_t phase = factory->hum_phase;
        machinery_add(factory, (ui_ambience){rate, rate}, &(sound_block){0});
        turns += block >= 2 * SOUND_RATE / SOUND_BLOCK && factory->hum_phase < phase;
    }
    return turns;
}

TEST(a_vast_factory_hums_higher_and_its_crafts_are_bounded) {
    machinery *two = NEW_ARRAY(machinery, 2);
    assert_in_range(run_machinery(&two[0], 60), 65, 69);
    assert_in_range(run_machinery(&two[1], 1e12), 93, 96);
    assert_int_equal(two[0].crafts, 2);
    assert_in_range(two[1].crafts, 15, 3 * MOST_CRAFTS_A_SECOND);
    free(two);
}

TEST(every_cue_sounds_and_a_flood_of_one_is_thinned) {
    effects *cues = NEW(effects);
    for (ui_cue_kind cue = 0; cue < CUE_COUNT; cue++) {
        synth_start(&cues->voices, EFFECT_VOICES);
        effects_play(cues, 1U << cue, 0);
        int once = voices_in_use(&cues->voices);
        assert_true(once > 0);
        effects_play(cues, 1U << cue, 0.02);
        assert_int_equal(voices_in_use(&cues->voices), once);
    }
    free(cues);
}

TEST(everything_at_once_stays_under_the_ceiling) {
    score tune;
    assert_true(score_read(&tune, score_texts[0], &(reason){""}));
    sound_mix *mix = mix_new();
    mix_set_score(mix, &tune);
    mix_controls controls = loudest;
    controls.cues = ALL_CUES;
    controls.ambience = (ui_ambience){1e9, 1e9};
    levels heard = listen(mix, controls, 3, INT16_MAX);
    assert_true(heard.peak > 0.8 && heard.peak <= MIX_CEILING);

    controls.volumes[VOLUME_MASTER] = 0;
    listen(mix, controls, 1, INT16_MAX);
    assert_true(listen(mix, controls, 1, INT16_MAX).peak == 0);
    mix_free(mix);
    score_free(&tune);
}

TEST(a_sudden_peak_is_turned_down_and_not_cut_flat) {
    sound_mix *mix = mix_new();
    listen(mix, loudest, 1, 0);
    int16_t samples[2 * SOUND_BLOCK];
    for (int i = 0; i < 2 * SOUND_BLOCK; i++) { // one crest, which is over in half a block
        samples[i] = (int16_t)(i < SOUND_BLOCK ? INT16_MAX * sin(M_PI * i / SOUND_BLOCK) : 0);
    }
    mix_render(mix, loudest, samples, SOUND_BLOCK);
    int at_ceiling = 0;
    for (int i = 0; i < 2 * SOUND_BLOCK; i += 2) {
        at_ceiling += samples[i] >= (int)(MIX_CEILING * 32768) - 2;
    }
    assert_in_range(at_ceiling, 0, 2);
    mix_free(mix);
}

TEST(a_paused_tune_waits) {
    score tune;
    assert_true(score_read(&tune,
                           "title T\ntempo 240\npart p flute 100 0 C4\nsection A\n"
                           "chords C\np C5\nform A",
                           &(reason){""}));
    sound_mix *mix = mix_new();
    mix_set_score(mix, &tune);
    mix_controls paused = loudest;
    paused.paused = true;
    assert_true(listen(mix, paused, 4, 0).peak == 0);
    assert_true(listen(mix, loudest, 1, 0).loudness > 0.05);
    assert_false(mix_score_has_ended(mix));
    listen(mix, loudest, 3, 0);
    assert_true(mix_score_has_ended(mix));
    mix_free(mix);
    score_free(&tune);
}

static mix_controls at_place(ui_soundscape kind, uint32_t world) {
    mix_controls controls = loudest;
    controls.ambience.place = (ui_place){kind, world};
    return controls;
}

TEST(every_place_is_heard_softly_and_is_silent_when_left_or_muted) {
    for (ui_soundscape kind = SOUNDSCAPE_KITCHEN; kind < SOUNDSCAPE_COUNT; kind++) {
        sound_mix *mix = mix_new();
        mix_controls controls = at_place(kind, 0);
        levels heard = listen(mix, controls, 2, 0);
        assert_true(heard.loudness > 0.003 && heard.loudness < 0.04 && heard.peak < 0.5);
        mix_free(mix);
    }
    mix_controls muted = at_place(SOUNDSCAPE_ICE, 0);
    muted.volumes[VOLUME_FACTORY] = 0;
    const mix_controls endings[] = {loudest, muted};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        sound_mix *mix = mix_new();
        listen(mix, at_place(SOUNDSCAPE_ICE, 0), 1, 0);
        listen(mix, endings[i], 2, 0);
        assert_true(listen(mix, endings[i], 1, 0).peak == 0);
        mix_free(mix);
    }
}

static uint32_t drone_turn(uint32_t world) {
    surroundings *heard = NEW(surroundings);
    synth_start(&heard->voices, SURROUNDING_VOICES);
    surroundings_add(heard, (ui_place){SOUNDSCAPE_MOON, world}, &(sound_block){0});
    uint32_t phase = heard->near.drone_phases[0];
    free(heard);
    return phase;
}

TEST(two_worlds_of_one_kind_are_tuned_differently) {
    assert_int_equal(drone_turn(0xCDB8A5), drone_turn(0xCDB8A5));
    assert_int_not_equal(drone_turn(0xCDB8A5), drone_turn(0xB8A8E0));
}

// Both places are mostly drone, so a cut would be a step far larger than any in the sound itself.
TEST(hurrying_from_place_to_place_never_clicks) {
    surroundings *heard = NEW(surroundings);
    synth_start(&heard->voices, 1);
    float last = 0, steepest = 0, peak = 0;
    for (int block = 0; block < 4 * SOUND_RATE / SOUND_BLOCK; block++) {
        ui_place place = {block / 900 % 2 ? SOUNDSCAPE_SPACE : SOUNDSCAPE_MOON,
                          (uint32_t)block / 450};
        for (int i = 0; i < CALLS_A_PLACE; i++) {
            heard->near.calls_due[i] = 1;
        }
        sound_block out = {0};
        surroundings_add(heard, place, &out);
        for (int i = 0; i < SOUND_BLOCK; i++) {
            steepest = fmaxf(steepest, fabsf(out.left[i] - last));
            last = out.left[i];
            peak = fmaxf(peak, last);
        }
    }
    assert_true(peak > 0.015F && steepest < peak / 6);
    free(heard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hum_follows_throughput_and_dies_away),
        cmocka_unit_test(a_vast_factory_hums_higher_and_its_crafts_are_bounded),
        cmocka_unit_test(every_cue_sounds_and_a_flood_of_one_is_thinned),
        cmocka_unit_test(everything_at_once_stays_under_the_ceiling),
        cmocka_unit_test(a_sudden_peak_is_turned_down_and_not_cut_flat),
        cmocka_unit_test(every_place_is_heard_softly_and_is_silent_when_left_or_muted),
        cmocka_unit_test(two_worlds_of_one_kind_are_tuned_differently),
        cmocka_unit_test(hurrying_from_place_to_place_never_clicks),
        cmocka_unit_test(a_paused_tune_waits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
