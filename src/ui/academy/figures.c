// How goals and scores appear, on whichever page.
#include "ui/academy/internal.h"

const char *goal_text(ui_context *ui, const content *data, const puzzle_def *puzzle) {
    const char *text =
        ui_format(ui, "Deliver %s a minute%s.", puzzle_describe_targets(data, puzzle).text,
                  puzzle->busy ? ", with no machine ever idle" : "");
    const char *limits = "", *caps = "";
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        if (puzzle->limits[kind]) {
            const char *limit = score_text(ui, kind, fraction_of(puzzle->limits[kind], 1));
            limits = list_add(ui, limits, ui_format(ui, "%s %s", score_name(kind), limit));
        }
    }
    if (puzzle->caps.power_capped) {
        caps = ui_format(ui, "%d power", puzzle->caps.power);
    }
    for (int i = 0; i < puzzle->caps.supply_count; i++) {
        item_count cap = puzzle->caps.supplies[i];
        caps = list_add(ui, caps,
                        ui_format(ui, "%d %s a minute", cap.count, data->items[cap.item].title));
    }
    text = *limits ? ui_format(ui, "%s Limits: %s.", text, limits) : text;
    return *caps ? ui_format(ui, "%s You are given only %s.", text, caps) : text;
}

const char *offer_text(ui_context *ui, const content *data, const puzzle_def *puzzle) {
    const char *parts = "";
    for (int i = 0; i < puzzle->part_count; i++) {
        parts = list_add(ui, parts, data->machines[puzzle->parts[i]].title);
    }
    return ui_format(ui, "Parts: %s.", parts);
}

void score_cells(const ui_table *table, int row, int column, const score_card *scores) {
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        ui_cell(table, row, column + (int)kind, UI_BODY, "%s",
                score_format(kind, scores->of[kind]).text);
    }
}
