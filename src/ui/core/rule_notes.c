#include "ui/core/rule_notes.h"

#include "ui/core/stage.h"

enum { MOST_BANNER_LINES = 2, MOST_DIALOG_LINES = 15 };

const char *rule_titles(ui_context *ui, const content *data, const plot_rules *rules) {
    const char *titles = "";
    for (int i = 0; i < rules->count; i++) {
        titles = list_add(ui, titles, data->rules[rules->ids[i]].title);
    }
    return titles;
}

const char *rule_sentences(ui_context *ui, const content *data, const plot_rules *rules) {
    const char *text = "";
    for (int i = 0; i < rules->count; i++) {
        text = ui_format(ui, "%s%s%s", text, i ? " " : "", data->rules[rules->ids[i]].about);
    }
    return text;
}

static int steps_to_cover(int amount, int step) {
    return (amount + step - 1) / step;
}

const char *rule_details(ui_context *ui, const content *data, const rule_def *rule) {
    switch (rule->kind) {
    case RULE_DOMES:
        return "Nothing stands outside the domes. Drag a belt from one dome to the next, and it "
               "tunnels under the vacuum.";
    case RULE_BEDS:
        return ui_format(ui,
                         "%s: yields %d%% alone, and %d%% more for each bed along its edges, so %d "
                         "beds give a full yield. Corners don't count. A bed serves every machine "
                         "that it touches.",
                         data->machines[rule->machine].title, rule->least_yield, rule->bed_yield,
                         steps_to_cover(FULL_YIELD - rule->least_yield, rule->bed_yield));
    case RULE_FOAM:
        return ui_format(ui,
                         "%s lasts %d tiles after it leaves a machine or a supply. Every part that "
                         "carries it counts, and a tunnel counts its whole length. Where two ways "
                         "join, the longer one counts. It can't go by train.",
                         data->items[rule->item].title, rule->tiles);
    case RULE_ISLANDS:
        return "Only track crosses a gap, and no tunnel passes under one. Put a station on each "
               "island, join them with track, and put a train on it.";
    case RULE_SIDEWAYS:
        return "Drag a belt north or south, and it goes by tunnel. A turn takes at least two rows. "
               "A machine gives "
               "north or south only into an entrance, and takes from there only out of an exit.";
    case RULE_HEAT:
        return ui_format(ui,
                         "%s: yields 100%% less its heat, and at least %d%%. Its heat is %d, plus "
                         "%d for each other within %d tiles, less %d for each cooler along its "
                         "edges. A cooler serves every machine that it touches. Solar panels don't "
                         "work.",
                         data->machines[rule->machine].title, rule->least_yield, rule->own_heat,
                         rule->heat, rule->heat_range, rule->cooling);
    case RULE_SEASONS:
        return ui_format(ui,
                         "%s: works only for the first %d seconds in every %d. Buffers keep the "
                         "burst, so that fewer machines can work on it all the time. A gate opens "
                         "and shuts by how full a buffer is.",
                         data->machines[rule->machine].title, rule->season_seconds,
                         rule->season_cycle_seconds);
    default:
        return "Nothing stands on a hedge, and no tunnel passes under one.";
    }
}

void rule_banner(ui_context *ui, ui_rect *area, const content *data, const plot_rules *rules,
                 bool *open) {
    if (!rules->count) {
        return;
    }
    ui_button_spec button = {"Rule", ACTION_FACTORY_RULE, "rule"};
    const char *text = rule_sentences(ui, data, rules);
    int margin = ui_size(ui, 1, 12), button_width = ui_button_width(ui, button);
    int height =
        MIN(ui_paragraph_height(ui, area->width - button_width - 2 * margin, UI_BODY, text),
            MOST_BANNER_LINES * ui_line_height(ui, UI_BODY));
    ui_rect row = ui_take_top(ui, area, MAX(height, ui_sizes(ui)->control));
    ui_rect corner = ui_cut_right(&row, button_width);
    *open |= ui_button(ui, ui_cut_top(&corner, ui_sizes(ui)->control), button);
    row = ui_centered(row, row.width - 2 * margin, height);
    if (ui_is_compact(ui)) { // the rest is a tap away
        ui_text(ui, row, UI_INFO, "%s", rule_titles(ui, data, rules));
        return;
    }
    const char *fitting = ui_sentences_to_fit(ui, row, UI_BODY, text);
    ui_paragraph(ui, &row, UI_INFO, *fitting ? fitting : text);
}

static bool has_pad(const plot_rules *rules) {
    return rules->ground &&
           memchr(rules->ground, GROUND_PAD, (size_t)rules->width * (size_t)rules->height);
}

void rule_dialog(ui_context *ui, const content *data, const plot_rules *rules, bool *open,
                 int *scroll) {
    *open &= rules->count > 0;
    if (!*open) {
        *scroll = 0;
        return;
    }
    const char *text = "";
    for (int i = 0; i < rules->count; i++) {
        const rule_def *rule = &data->rules[rules->ids[i]];
        text = ui_format(ui, "%s%s%s\n%s", text, i ? "\n" : "", rule->about,
                         rule_details(ui, data, rule));
    }
    if (has_pad(rules)) {
        text = ui_format(ui, "%s\nSupplies and chests stand only on the landing pad.", text);
    }
    int width = ui_size(ui, 70, 560), line = ui_line_height(ui, UI_BODY);
    int height = ui_paragraph_height(ui, width - ui_size(ui, 2, 16), UI_BODY, text);
    ui_rect area = ui_begin_dialog(ui, rule_titles(ui, data, rules), width,
                                   MIN(height, MOST_DIALOG_LINES * line));
    ui_scrolling_text(ui, area, UI_BODY, text, scroll);
    bool done = ui_key(ui, UI_KEY_ENTER, NULL) || ui_key(ui, ACTION_FACTORY_RULE, NULL);
    *open = !ui_end_dialog(ui) && !done;
}
