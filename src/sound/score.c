// Performs a sheet: turns its signs into timed notes.
#include "sound/score.h"

#include "base/hash.h"
#include "base/text.h"
#include "sound/harmony.h"
#include "sound/sheet.h"

#include <math.h>

#define RING_OUT_SECONDS 2.5F
#define STRUM_SECONDS 0.008F

typedef struct {
    const sheet *paper;
    score *tune;
    const sheet_part *part;
    int held; // the first of the notes that a - would lengthen
    // Of the sign in hand.
    chord harmony;
    float start, length, stress;
} performer;

// Swing delays the second half of each beat.
static float seconds_at(const sheet *paper, double bars) {
    double beats = bars * paper->beats;
    double part = beats - floor(beats);
    double middle = paper->swing / 100.0;
    double swung = part < 0.5 ? 2 * part * middle : middle + (2 * part - 1) * (1 - middle);
    return (float)((floor(beats) + swung) * 60 / paper->tempo);
}

// No two notes are quite as loud as each other, as with a player's.
static void add_note(performer *player, int pitch, float level, float delay) {
    float touch = 0.92F + (float)(random_at(0, 0, 0, LENGTH(player->tune->notes)) % 17) / 100;
    sound_note note = {player->start + delay,
                       player->length * 0.92F,
                       player->part->instrument,
                       (float)pitch,
                       player->part->level * player->stress * level * touch,
                       player->part->pan};
    arrput(player->tune->notes, note);
}

// Every tone within one octave, so that the voices move little from chord to chord.
static void add_chord(performer *player) {
    const chord *harmony = &player->harmony;
    for (int i = 0; i < CHORD_MAX_TONES && harmony->tones[i] < 12; i++) {
        int pitch = pitch_from(player->part->lowest, harmony->root + harmony->tones[i]);
        add_note(player, pitch, 0.6F, STRUM_SECONDS * (float)(pitch - player->part->lowest) / 4);
    }
}

static bool add_chord_tone(performer *player, const char *sign) {
    static const char degrees[] = "1357";
    const char *degree = strchr(degrees, *sign);
    int octave = text_equal(sign + 1, "'") - text_equal(sign + 1, ",");
    if (!degree || (sign[1] && !octave)) {
        return false;
    }
    int root = pitch_from(player->part->lowest, player->harmony.root);
    add_note(player, root + player->harmony.tones[degree - degrees] + 12 * octave, 1, 0);
    return true;
}

static bool play_sign(performer *player, const char *sign) {
    if (text_equal(sign, "-")) {
        for (int i = player->held; i < LENGTH(player->tune->notes); i++) {
            player->tune->notes[i].length += player->length;
        }
        return true;
    }
    player->held = LENGTH(player->tune->notes);
    int pitch = 0;
    if (pitch_read(sign, &pitch)) {
        add_note(player, pitch, 1, 0);
    } else if (text_equal(sign, "x") || text_equal(sign, "o")) {
        add_note(player, player->part->lowest, *sign == 'x' ? 1 : 0.5F, 0);
    } else if (text_equal(sign, "*")) {
        add_chord(player);
    } else {
        return text_equal(sign, ".") || add_chord_tone(player, sign);
    }
    return true;
}

static bool play_bar(performer *player, const sheet_bar *bar, const sheet_bar *chords, int number,
                     reason *why) {
    int count = LENGTH(bar->signs);
    for (int i = 0; i < count; i++) {
        const char *name = chords->signs[i * LENGTH(chords->signs) / count];
        if (!chord_read(name, &player->harmony)) {
            return REFUSE(why, "Line %d: %s is not a chord.", chords->line, name);
        }
        player->start = seconds_at(player->paper, number + (double)i / count);
        player->length = seconds_at(player->paper, number + (i + 1.0) / count) - player->start;
        player->stress = i == 0 ? 1 : i * player->paper->beats % count == 0 ? 0.92F : 0.82F;
        if (!play_sign(player, bar->signs[i])) {
            return REFUSE(why, "Line %d: %s can't be played.", bar->line, bar->signs[i]);
        }
    }
    return true;
}

static bool play_section(const sheet *paper, const sheet_section *section, int first_bar,
                         score *tune, reason *why) {
    const sheet_bar *chords = section->bars[SHEET_CHORDS];
    if (!chords) {
        return REFUSE(why, "Section %s has no chords.", section->name);
    }
    for (int part = SHEET_CHORDS + 1; part < paper->part_count; part++) {
        const sheet_bar *bars = section->bars[part];
        if (bars && LENGTH(chords) % LENGTH(bars) != 0) {
            return REFUSE(why, "Line %d: %d bars don't fit evenly into the %d of section %s.",
                          bars->line, LENGTH(bars), LENGTH(chords), section->name);
        }
        performer player = {paper, tune, &paper->parts[part], LENGTH(tune->notes)};
        for (int i = 0; bars && i < LENGTH(chords); i++) {
            if (!play_bar(&player, &bars[i % LENGTH(bars)], &chords[i], first_bar + i, why)) {
                return false;
            }
        }
    }
    return true;
}

static int by_start(const void *a, const void *b) {
    const sound_note *first = a;
    const sound_note *second = b;
    return (first->start > second->start) - (first->start < second->start);
}

bool score_read(score *out, const char *text, reason *why) {
    *out = (score){0};
    sheet paper;
    bool sound = sheet_read(&paper, text, why);
    int bars = 0;
    for (int i = 0; sound && i < LENGTH(paper.form); i++) {
        const sheet_section *section = &paper.sections[paper.form[i]];
        sound = play_section(&paper, section, bars, out, why);
        bars += LENGTH(section->bars[SHEET_CHORDS]);
    }
    sound = sound && (out->notes || REFUSE(why, "It has no notes."));
    if (sound) {
        qsort(out->notes, (size_t)LENGTH(out->notes), sizeof *out->notes, by_start);
        text_copy(out->title, sizeof out->title, paper.title);
        out->seconds = seconds_at(&paper, bars) + RING_OUT_SECONDS;
        out->echo_seconds = seconds_at(&paper, (paper.swing > 50 ? 1 : 0.75) / paper.beats);
        out->echo_level = (float)paper.echo / 100;
    } else {
        score_free(out);
    }
    sheet_free(&paper);
    return sound;
}

void score_free(score *tune) {
    arrfree(tune->notes);
}
