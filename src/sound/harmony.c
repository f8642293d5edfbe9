#include "sound/harmony.h"

#include "base/text.h"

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

bool pitch_read(const char *name, int *pitch) {
    const char *octave = read_letter(name, pitch);
    if (!octave || *octave < '0' || *octave > '8' || octave[1]) {
        return false;
    }
    *pitch += 12 * (*octave - '0' + 1);
    return true;
}

bool chord_read(const char *name, chord *out) {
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

int pitch_from(int lowest, int pitch) {
    return lowest + ((pitch - lowest) % 12 + 12) % 12;
}
