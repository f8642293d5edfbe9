#include "cli/challenge_report.h"

#include "base/memory.h"
#include "base/text.h"

json_t *challenge_rates_to_json(const content *data, const item_count *rates, int count) {
    json_t *all = json_object();
    for (int i = 0; i < count; i++) {
        json_object_set_new(all, data->items[rates[i].item].name,
                            json_string(format_digits(rates[i].count).text));
    }
    return all;
}

json_t *challenge_limits_to_json(const puzzle_def *puzzle) {
    json_t *all = json_object();
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        if (puzzle->limits[kind]) {
            json_object_set_new(all, score_name(kind),
                                score_to_json(kind, fraction_of(puzzle->limits[kind], 1)));
        }
    }
    return all;
}

json_t *challenge_verdict_to_json(const puzzle_def *puzzle, int version,
                                  const puzzle_verdict *verdict) {
    json_t *report =
        json_pack("{ss si sb ss so}", "challenge", puzzle->id, "version", version, "valid",
                  verdict->valid, "target", format_digits(puzzle_total_target(puzzle)).text,
                  "limits", challenge_limits_to_json(puzzle));
    json_object_update_new(report, scores_to_json(&verdict->scores));
    json_t *reasons = json_array();
    for (int i = 0; i < LENGTH(verdict->faults); i++) {
        json_array_append_new(reasons, json_string(verdict->faults[i].text));
    }
    json_object_set_new(report, "reasons", reasons);
    return report;
}

static formatted bound_of(const puzzle_def *puzzle, score_kind kind) {
    bool target = kind == SCORE_THROUGHPUT;
    int64_t bound = target ? puzzle_total_target(puzzle) : puzzle->limits[kind];
    formatted words = {""};
    if (bound) {
        text_format(words.text, sizeof words.text, "at %s %s", target ? "least" : "most",
                    score_format(kind, fraction_of(bound, 1)).text);
    }
    return words;
}

void challenge_print_verdict(const puzzle_def *puzzle, const puzzle_verdict *verdict) {
    printf("\n%s: %s\n", puzzle->title, verdict->valid ? "valid" : "not valid");
    for (int i = 0; i < LENGTH(verdict->faults); i++) {
        printf("  - %s\n", verdict->faults[i].text);
    }
    printf("\n  %-12s %10s   %-18s %8s\n", "", "Score", "Must be", puzzle->par_count ? "Par" : "");
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        fraction score = verdict->scores.of[kind];
        printf("  %-12s %10s   %-18s", score_title(kind), score_format(kind, score).text,
               bound_of(puzzle, kind).text);
        if (puzzle->par_count) {
            fraction par = puzzle_par_score(puzzle, kind);
            int order = verdict->valid ? score_compare(kind, score, par) : -1;
            printf(" %8s%s", score_format(kind, par).text,
                   order > 0    ? "   beaten"
                   : order == 0 ? "   matched"
                                : "");
        }
        putchar('\n');
    }
}
