// Choosing the world rules that the test bench runs under.
#include "ui/workshop/internal.h"

enum { MOST_ROWS = 12 };

void rules_dialog_open(workshop *shop) {
    const plot_rules *rules = &shop->bench.run.bench->caps.rules;
    shop->bench.rules = (ui_table_state){.selected = rules->count ? rules->ids[0] + 1 : 0};
    shop->dialog = DIALOG_RULES;
}

// It takes the place of any other of its kind.
static plot_rules with_rule(const content *data, const plot_rules *others, rule_id rule) {
    plot_rules rules = {0};
    for (int i = 0; i < others->count; i++) {
        if (data->rules[others->ids[i]].kind != data->rules[rule].kind) {
            plot_add_rule(data, &rules, others->ids[i]);
        }
    }
    plot_add_rule(data, &rules, rule);
    return rules;
}

void rules_dialog_draw(workshop *shop) {
    static const ui_column columns[] = {{NULL, 16}, {NULL, 30, 1}};
    ui_context *ui = shop->ui;
    const content *data = shop->data;
    design_caps caps = shop->bench.run.bench->caps;
    int rows = data->rule_count + 1;
    ui_rect area = ui_begin_dialog(ui, "World rule", ui_size(ui, 74, 760),
                                   MIN(rows, MOST_ROWS) * ui_sizes(ui)->row +
                                       ui_sizes(ui)->control + ui_size(ui, 1, 16));
    ui_rect buttons = row_below(ui, &area);
    ui_table table = BEGIN_TABLE(ui, area, &shop->bench.rules, columns, rows);
    for (int row = table.first; row < table.end; row++) {
        bool in_force = row ? plot_has_rule(&caps.rules, row - 1) : !caps.rules.count;
        ui_cell(&table, row, 0, in_force ? UI_STRONG | UI_GOOD : UI_STRONG, "%s%s",
                row ? data->rules[row - 1].title : "None", in_force ? " ✓" : "");
        ui_cell(&table, row, 1, UI_MUTED, "%s",
                row ? data->rules[row - 1].about
                    : "Only those that the recipes on the bench need.");
    }
    rule_id rule = shop->bench.rules.selected - 1;
    bool only =
        button_in_row(ui, &buttons, ENTER_BUTTON("Use and restart", "use")) || table.activated;
    bool added = rule != NO_ID && caps.rules.count && !plot_has_rule(&caps.rules, rule) &&
                 button_in_row(ui, &buttons, BUTTON("Add to the others", 'a', "add"));
    if (only || added) {
        plot_rules kept = added ? caps.rules : (plot_rules){0};
        caps.rules = rule == NO_ID ? kept : with_rule(data, &kept, rule);
        bench_page_set_caps(shop, &caps);
    }
    if (ui_end_dialog(ui) || only || added) {
        shop->dialog = DIALOG_NONE;
    }
}
