#include "challenge/score.h"

#include "base/memory.h"
#include "base/text.h"

// Histograms are laid out in thousandths.
enum { FINE = 1000 };

const char *score_name(score_kind kind) {
    static const char *const names[SCORE_COUNT] = {"throughput", "cost", "footprint", "power",
                                                   "balanced"};
    return names[kind];
}

const char *score_title(score_kind kind) {
    static const char *const titles[SCORE_COUNT] = {"Throughput", "Cost", "Footprint", "Power",
                                                    "Balanced"};
    return titles[kind];
}

formatted score_format(score_kind kind, fraction value) {
    formatted out = fraction_decimal(value);
    if (kind != SCORE_BALANCED && value.denominator == 1) {
        // In full, since a dollar or a tile can decide a record.
        formatted digits = format_digits(value.numerator);
        text_copy(out.text, sizeof out.text, kind == SCORE_COST ? "$" : "");
        for (const char *digit = digits.text; *digit; digit++) {
            size_t left = strlen(digit + 1);
            text_append(out.text, sizeof out.text, "%c%s", *digit,
                        left && left % 3 == 0 ? "," : "");
        }
    } else if (kind == SCORE_BALANCED) {
        int64_t fine = fraction_scaled(value, FINE);
        text_format(out.text, sizeof out.text, "%" PRId64 ".%03" PRId64, fine / FINE, fine % FINE);
    }
    return out;
}

int score_compare(score_kind kind, fraction a, fraction b) {
    bool more_is_better = kind == SCORE_THROUGHPUT || kind == SCORE_BALANCED;
    return more_is_better ? fraction_compare(a, b) : fraction_compare(b, a);
}

bool score_dominates(const score_card *a, const score_card *b) {
    bool beats = false;
    for (score_kind kind = 0; kind < SCORE_BALANCED; kind++) {
        int order = score_compare(kind, a->of[kind], b->of[kind]);
        if (order < 0) {
            return false;
        }
        beats |= order > 0;
    }
    return beats;
}

// Whatever is dominated is dominated by a card on the front, so each is tried only against those.
void score_front(const score_card *cards, int count, bool *on_front) {
    int *front = NEW_ARRAY(int, count + 1);
    int size = 0;
    for (int card = 0; card < count; card++) {
        on_front[card] = true;
        for (int i = size - 1; i >= 0 && on_front[card]; i--) {
            on_front[card] = !score_dominates(&cards[front[i]], &cards[card]);
            if (score_dominates(&cards[card], &cards[front[i]])) {
                on_front[front[i]] = false;
                front[i] = front[--size];
            }
        }
        if (on_front[card]) {
            front[size++] = card;
        }
    }
    free(front);
}

static int64_t fine_floor(fraction value) {
    return (int64_t)((money)value.numerator * FINE / value.denominator);
}

score_histogram score_histogram_of(const score_card *cards, int count, score_kind kind,
                                   int most_bins) {
    assert(most_bins >= 2 && most_bins <= SCORE_MAX_BINS);
    int64_t low = count ? INT64_MAX : 0, high = 0;
    for (int i = 0; i < count; i++) {
        low = MIN(low, fine_floor(cards[i].of[kind]));
        high = MAX(high, fine_floor(cards[i].of[kind]));
    }
    // Widths go 1, 2, 5, 10, 20, ...
    int64_t width = kind == SCORE_BALANCED ? 1 : FINE;
    for (int step = 0; high / width - low / width >= most_bins; step++) {
        width = step % 3 == 1 ? width / 2 * 5 : width * 2;
    }
    score_histogram histogram = {fraction_of(low / width * width, FINE), fraction_of(width, FINE),
                                 count ? (int)(high / width - low / width) + 1 : 0};
    for (int i = 0; i < count; i++) {
        histogram.counts[score_bin(&histogram, cards[i].of[kind])]++;
    }
    return histogram;
}

int score_bin(const score_histogram *histogram, fraction value) {
    int64_t bin = (fine_floor(value) - fine_floor(histogram->low)) / fine_floor(histogram->width);
    return (int)CLAMP_TO(bin, 0, MAX(histogram->bin_count - 1, 0));
}

json_t *score_to_json(score_kind kind, fraction value) {
    if (kind == SCORE_BALANCED) {
        return json_real((double)value.numerator / (double)value.denominator);
    }
    return kind == SCORE_THROUGHPUT || kind == SCORE_COST ? json_string(fraction_exact(value).text)
                                                          : json_integer(value.numerator);
}

json_t *scores_to_json(const score_card *scores) {
    json_t *all = json_object();
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        json_object_set_new(all, score_name(kind), score_to_json(kind, scores->of[kind]));
    }
    return all;
}

static fraction nearest_score(double number) {
    const double most = 1e12;
    return fraction_of((int64_t)(CLAMP_TO(number, 0.0, most) * FINE + 0.5), FINE);
}

fraction score_from_text(const char *text) {
    char *end = NULL;
    double number = (double)strtoll(text, &end, 10);
    int64_t divisor = *end == '/' ? strtoll(end + 1, NULL, 10) : 1;
    return nearest_score(divisor > 0 ? number / (double)divisor : 0);
}

fraction score_from_json(const json_t *value) {
    return json_is_string(value) ? score_from_text(json_string_value(value))
                                 : nearest_score(json_number_value(value));
}

score_card scores_from_json(const json_t *scores) {
    score_card card;
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        card.of[kind] = score_from_json(json_object_get(scores, score_name(kind)));
    }
    return card;
}
