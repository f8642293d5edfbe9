// Coverage can't guide libFuzzer through Jansson or libyaml, which are not instrumented, and nearly
// any change of a byte stops there. These changes reach the code behind them.
#include "fuzz/fuzz.h"

#include <ctype.h>

typedef struct {
    const char *start;
    size_t size;
} span;

typedef bool byte_test(unsigned char byte);

static bool in_number(unsigned char byte) {
    return isdigit(byte);
}

static bool in_word(unsigned char byte) {
    return isalpha(byte) || byte == '_' || byte >= 0x80;
}

static bool in_value(unsigned char byte) {
    return !strchr(" \n,:[]{}", byte);
}

static bool in_line(unsigned char byte) {
    return byte != '\n';
}

static span whole(const char *text) {
    return (span){text, strlen(text)};
}

static size_t any_place(span text, dice *luck) {
    return (size_t)roll(luck, 0, (int64_t)text.size);
}

// The first run of such bytes at or after a random place. Empty if there is none.
static span any_run(span text, byte_test *belongs, dice *luck) {
    size_t start = any_place(text, luck);
    while (start < text.size && !belongs((unsigned char)text.start[start])) {
        start++;
    }
    size_t end = start;
    while (end < text.size && belongs((unsigned char)text.start[end])) {
        end++;
    }
    while (start < end && start && belongs((unsigned char)text.start[start - 1])) {
        start--;
    }
    return (span){text.start + start, end - start};
}

// From some { to its }, and any comma after that.
static span any_object(span text, dice *luck) {
    const char *limit = text.start + text.size, *end = text.start + any_place(text, luck);
    while (end < limit && *end != '{') {
        end++;
    }
    const char *start = end;
    for (int depth = 0; end < limit && (depth || end == start); end++) {
        depth += (*end == '{') - (*end == '}');
    }
    return (span){start, (size_t)(end - start) + (end < limit && *end == ',')};
}

static span any_of(const char *choices, dice *luck) {
    return any_run(whole(choices), in_line, luck);
}

static const char edge_numbers[] =
    "0\n-1\n255\n256\n1000\n32767\n65536\n100000\n1000000\n1000000000\n2147483647\n-2147483648\n"
    "4294967296\n1000000000000\n1000000000000000\n4611686018427387904\n9223372036854775807\n"
    "-9223372036854775808\n170141183460469231731687303715884105727\n0.0001\n1e18\n1/0\n7/3";
static const char odd_values[] =
    "null\ntrue\nfalse\n[]\n{}\n[[]]\n[{}]\n[null]\n\"\"\n\" \"\n\"\\u0000\"\n\"\\u001b[2J\"\n"
    "\"%s%n\"\n\"<script>\"\n\"' OR ''='\"\n\"花生 é\\u202e\"\n\"-1\"\n-0.5\n*a\n&a\n%00\n%ff\n..";

typedef struct {
    span old, fresh;
    int times; // that `fresh` is written
} change;

static change choose_change(span text, char number[24], dice *luck) {
    span seed = whole(fuzz_seeds[roll(luck, 0, LENGTH(fuzz_seeds) - 1)]);
    span donor = roll(luck, 0, 1) ? seed : text;
    switch (roll(luck, 0, 11)) {
    case 0:
    case 1:
    case 2:
        return (change){any_run(text, in_number, luck), any_of(edge_numbers, luck), 1};
    case 3:
    case 4:
        text_format(number, 24, "%" PRId64, roll(luck, 0, 12));
        return (change){any_run(text, in_number, luck), whole(number), 1};
    case 5:
        return (change){any_run(text, in_word, luck), any_run(donor, in_word, luck), 1};
    case 6:
        return (change){any_run(text, in_value, luck), any_of(odd_values, luck), 1};
    case 7: {
        span word = any_run(text, in_word, luck);
        return (change){word, word, (int)roll(luck, 0, 300)};
    }
    case 8:
        return (change){any_object(text, luck), any_object(donor, luck), (int)roll(luck, 0, 2)};
    case 9:
        return (change){any_run(text, in_line, luck), any_run(donor, in_line, luck),
                        (int)roll(luck, 0, 1)};
    case 10:
        return (change){{text.start + text.size}, seed, 1};
    default: {
        size_t place = any_place(text, luck);
        number[0] = (char)roll(luck, 0, 255);
        return (change){{text.start + place, place < text.size}, {number, 1}, 1};
    }
    }
}

size_t fuzz_mutate(uint8_t *bytes, size_t size, size_t max_size, dice *luck) {
    char number[24];
    change made = choose_change((span){(const char *)bytes, size}, number, luck);
    size_t at = (size_t)(made.old.start - (const char *)bytes);
    size_t added = made.fresh.size * (size_t)made.times;
    if (size - made.old.size + added > max_size) {
        return size;
    }
    char *fresh = NEW_ARRAY(char, added + 1);
    for (size_t done = 0; done < added; done += made.fresh.size) {
        memcpy(fresh + done, made.fresh.start, made.fresh.size);
    }
    memmove(bytes + at + added, bytes + at + made.old.size, size - at - made.old.size);
    memcpy(bytes + at, fresh, added);
    free(fresh);
    return size - made.old.size + added;
}
