#include "sound/score.h"

#include "base/arena.h"
#include "base/hash.h"
#include "base/text.h"

#include <math.h>

// The names of notes and chords. Pitches are in semitones, with C4, middle C, at 60.

enum { CHORD_MAX_TONES = 4 };

typedef struct {
    int root;                   // from 0 for C to 11
    int tones[CHORD_MAX_TONES]; // above the root: itself, a third, a fifth, and a seventh or octave
} chord;

// Gives what follows the letter and its sharp or flat, or NULL.
static const char *read_letter(const char *name, int *semitones) {
    static const int from_a[] = {9, 11, 0, 2, 4, 5, 7};
    if (*name < 'A' || *name > 'G') {
        return NULL;
    }
    int change = (name[1] == '#') - (name[1] == 'b');
    *semitones = from_a[*name - 'A'] + change;
    return name + 1 + abs(change);
}

// C4  F#5  Bb2
static bool pitch_read(const char *name, int *pitch) {
    const char *octave = read_letter(name, pitch);
    if (!octave || *octave < '0' || *octave > '8' || octave[1]) {
        return false;
    }
    *pitch += 12 * (*octave - '0' + 1);
    return true;
}

// C  F#m  Bbmaj7
static bool chord_read(const char *name, chord *out) {
    static const struct {
        const char *name;
        chord shape;
    } kinds[] = {{"", {0, {0, 4, 7, 12}}},     {"m", {0, {0, 3, 7, 12}}},
                 {"7", {0, {0, 4, 7, 10}}},    {"m7", {0, {0, 3, 7, 10}}},
                 {"maj7", {0, {0, 4, 7, 11}}}, {"6", {0, {0, 4, 7, 9}}},
                 {"m6", {0, {0, 3, 7, 9}}},    {"sus", {0, {0, 5, 7, 12}}},
                 {"m7b5", {0, {0, 3, 6, 10}}}, {"dim", {0, {0, 3, 6, 9}}}};
    int root = 0;
    const char *kind = read_letter(name, &root);
    for (int i = 0; kind && i < COUNT_OF(kinds); i++) {
        if (text_equal(kind, kinds[i].name)) {
            *out = kinds[i].shape;
            out->root = (root + 12) % 12;
            return true;
        }
    }
    return false;
}

// The first pitch from `lowest` up that has the same name as `pitch`.
static int pitch_from(int lowest, int pitch) {
    return lowest + ((pitch - lowest) % 12 + 12) % 12;
}

// A score as it is written: parts, and sections in which each part has some bars of signs.

enum { SHEET_MAX_PARTS = 12, SHEET_CHORDS = 0 }; // the chords are written as the first part

typedef struct {
    const char *name;
    instrument_id instrument;
    float level, pan;
    int lowest; // pitch of its chords, or of its drum
} sheet_part;

// Every array here is growable.

typedef struct {
    const char **signs; // which share the bar equally
    int line;
} sheet_bar;

typedef struct {
    const char *name;
    const sheet_bar *bars[SHEET_MAX_PARTS]; // by part; NULL where it is silent
} sheet_section;

typedef struct {
    arena memory;
    const char *title;
    int tempo, beats, swing, echo;
    sheet_part parts[SHEET_MAX_PARTS];
    int part_count;
    sheet_section *sections;
    int *form;          // sections, in the order played
    sheet_bar **staves; // owns the lists of bars, which sections may share
} sheet;

typedef struct {
    sheet *paper;
    int line;
    const char **words;         // of this line
    int stave[SHEET_MAX_PARTS]; // each part's in this section, counting from 1; 0 until it has one
} reader;

static bool read_number(const char *word, int least, int most, int *out, reason *why) {
    int64_t number = 0;
    if (!text_to_int(word, &number) || number < least || number > most) {
        return REFUSE(why, "%s is not a number from %d to %d.", word, least, most);
    }
    *out = (int)number;
    return true;
}

static bool find_section(const sheet *paper, const char *name, int *index, reason *why) {
    for (*index = 0; *index < LENGTH(paper->sections); ++*index) {
        if (text_equal(paper->sections[*index].name, name)) {
            return true;
        }
    }
    return REFUSE(why, "No section is called %s.", name);
}

static bool read_part(reader *in, reason *why) {
    const char **words = in->words;
    if (LENGTH(words) != 6 || in->paper->part_count == SHEET_MAX_PARTS) {
        return REFUSE(why, "Each of at most %d parts is: part NAME INSTRUMENT LEVEL PAN LOWEST.",
                      SHEET_MAX_PARTS - 1);
    }
    sheet_part *part = &in->paper->parts[in->paper->part_count++];
    part->name = words[1];
    while (!text_equal(instruments[part->instrument].name, words[2])) {
        if (++part->instrument == INSTRUMENT_COUNT) {
            return REFUSE(why, "No instrument is called %s.", words[2]);
        }
    }
    int level = 0;
    int pan = 0;
    if (!read_number(words[3], 1, 200, &level, why) ||
        !read_number(words[4], -100, 100, &pan, why)) {
        return false;
    }
    part->level = (float)level / 100;
    part->pan = (float)pan / 100;
    return pitch_read(words[5], &part->lowest) || REFUSE(why, "%s is not a note.", words[5]);
}

static bool read_section(reader *in, reason *why) {
    sheet_section section = {0};
    int model = 0;
    if (LENGTH(in->words) == 4 && text_equal(in->words[2], "like")) {
        if (!find_section(in->paper, in->words[3], &model, why)) {
            return false;
        }
        section = in->paper->sections[model];
    } else if (LENGTH(in->words) != 2) {
        return REFUSE(why, "A section starts: section NAME, or section NAME like OTHER.");
    }
    section.name = in->words[1];
    arrput(in->paper->sections, section);
    memset(in->stave, 0, sizeof in->stave);
    return true;
}

static bool read_form(reader *in, reason *why) {
    for (int i = 1; i < LENGTH(in->words); i++) {
        if (!find_section(in->paper, in->words[i], arraddnptr(in->paper->form, 1), why)) {
            return false;
        }
    }
    return true;
}

static bool read_bars(reader *in, int part, reason *why) {
    sheet *paper = in->paper;
    if (!paper->sections) {
        return REFUSE(why, "Bars belong in a section.");
    }
    if (!in->stave[part]) {
        arrput(paper->staves, NULL);
        in->stave[part] = LENGTH(paper->staves);
    }
    sheet_bar **bars = &paper->staves[in->stave[part] - 1];
    sheet_bar bar = {.line = in->line};
    for (int i = 1; i <= LENGTH(in->words); i++) {
        if (i < LENGTH(in->words) && !text_equal(in->words[i], "|")) {
            arrput(bar.signs, in->words[i]);
        } else if (bar.signs) {
            arrput(*bars, bar);
            bar.signs = NULL;
        }
    }
    arrlast(paper->sections).bars[part] = *bars;
    return true;
}

static bool read_line(reader *in, reason *why) {
    sheet *paper = in->paper;
    const char *first = in->words[0];
    const struct {
        const char *name;
        int *value, least, most;
    } numbers[] = {{"tempo", &paper->tempo, 30, 240},
                   {"beats", &paper->beats, 2, 12},
                   {"swing", &paper->swing, 50, 75},
                   {"echo", &paper->echo, 0, 60}};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (text_equal(first, numbers[i].name)) {
            return read_number(arrlast(in->words), numbers[i].least, numbers[i].most,
                               numbers[i].value, why);
        }
    }
    for (int part = 0; part < paper->part_count; part++) {
        if (text_equal(first, paper->parts[part].name)) {
            return read_bars(in, part, why);
        }
    }
    if (text_equal(first, "title")) {
        for (int i = 1; i < LENGTH(in->words); i++) {
            paper->title = arena_format(&paper->memory, "%s%s%s", paper->title, i > 1 ? " " : "",
                                        in->words[i]);
        }
        return true;
    }
    return text_equal(first, "part")      ? read_part(in, why)
           : text_equal(first, "section") ? read_section(in, why)
           : text_equal(first, "form")    ? read_form(in, why)
                                          : REFUSE(why, "No part is called %s.", first);
}

// Free it whether or not it could be read.
static bool sheet_read(sheet *out, const char *text, reason *why) {
    *out = (sheet){
        .title = "", .tempo = 100, .beats = 4, .swing = 50, .parts = {{"chords"}}, .part_count = 1};
    reader in = {out};
    bool sound = true;
    char *rest = arena_text(&out->memory, text, strlen(text));
    for (char *line; sound && (line = strsep(&rest, "\n"));) {
        in.line++;
        for (const char *word; (word = strsep(&line, " \t\r")) && *word != '#';) {
            if (*word) {
                arrput(in.words, word);
            }
        }
        sound = !in.words || read_line(&in, why) || REFUSE(why, "Line %d: %s", in.line, why->text);
        arrfree(in.words);
    }
    return sound && ((*out->title && out->form) || REFUSE(why, "It needs a title and a form."));
}

static void sheet_free(sheet *paper) {
    for (int i = 0; i < LENGTH(paper->staves); i++) {
        for (int j = 0; j < LENGTH(paper->staves[i]); j++) {
            arrfree(paper->staves[i][j].signs);
        }
        arrfree(paper->staves[i]);
    }
    arrfree(paper->staves);
    arrfree(paper->sections);
    arrfree(paper->form);
    arena_free(&paper->memory);
}

// Performing a sheet: its signs become timed notes.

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
