// The dashboard: graphs of output, totals, uptime and records, what is out of balance, and
// milestones.
#include "ui/factory/page.h"

enum { MOST_POINTS = 64 };

typedef struct {
    int range;
    ui_table_state table; // its first row is all goods together
} dashboard;

typedef struct {
    double rates[MOST_POINTS]; // a minute
    int count;
    int64_t seconds;
} graph;

// The finest counts are smoothed over twelve shifts, which most lines' cycles divide.
static void add_to_graph(graph *sum, const output_row *good) {
    int64_t seconds = MAX(good->bucket_seconds, 1);
    int window = (int)CLAMP_TO(12 * SHIFT_TICKS / TICKS_PER_SECOND / seconds, 1, MOST_POINTS);
    sum->count = MIN(good->counts.count, MOST_POINTS);
    sum->seconds = sum->count * seconds;
    for (int i = 0; i < sum->count; i++) {
        int taken = MIN(window, i + 1);
        for (int back = 0; back < taken; back++) {
            sum->rates[i] += (double)good->counts.rows[i - back] * 60 / (double)(taken * seconds);
        }
    }
}

// `row` 0 is every good.
static graph graph_of(const factory_output *output, int row) {
    graph sum = {0};
    for (int i = 0; i < output->goods.count; i++) {
        if (row == 0 || row == i + 1) {
            add_to_graph(&sum, ROW(output->goods, i));
        }
    }
    return sum;
}

static const char *rate_text(ui_context *ui, double rate) {
    return rate < 100 ? ui_format(ui, "%.3g", (double)(int64_t)(rate * 10 + 0.5) / 10)
                      : count_text(ui, (money)(rate + 0.5));
}

static const char *latest_text(ui_context *ui, const graph *shown) {
    return shown->count ? rate_text(ui, shown->rates[shown->count - 1]) : "-";
}

static void draw_graph(dashboard *self, ui_context *ui, const factory_output *output, ui_rect box) {
    static const char *const ranges[] = {"5 min", "1 h", "10 h", "All"};
    const output_row *good = ROW(output->goods, self->table.selected - 1);
    graph shown = graph_of(output, self->table.selected);
    ui_rect area = ui_panel(
        ui, box, ui_format(ui, "%s, a minute", *good->item.title ? good->item.title : "All goods"));
    ui_choice(ui, row_above(ui, &area), ranges, COUNT_OF(ranges), &self->range, 'r', "range");
    if (shown.count < 2) {
        ui_empty_note(ui, area,
                      output->goods.count     ? "Too soon for this range."
                      : output->stamp.arrived ? "Nothing has reached a chest yet."
                                              : "");
        return;
    }
    double peak = 0;
    for (int i = 0; i < shown.count; i++) {
        peak = MAX(peak, shown.rates[i]);
    }
    ui_chart(ui, area,
             (ui_chart_spec){shown.rates, shown.count, UI_GOOD, true, peak,
                             ui_format(ui, "peak %s", rate_text(ui, peak)),
                             ui_format(ui, "%s ago", duration_text(ui, shown.seconds)),
                             ui_format(ui, "lately %s", latest_text(ui, &shown))});
}

static void draw_totals_row(const ui_table *table, const factory_output *output, int row) {
    ui_context *ui = table->ui;
    const output_row *good = ROW(output->goods, row - 1);
    graph shown = graph_of(output, row);
    money total = 0;
    money scrapped = 0;
    EACH_ROW(counted, output->goods) {
        if (row == 0 || counted == good) {
            total += counted->total;
            scrapped += counted->scrapped;
        }
    }
    ui_cell(table, row, 2, UI_STRONG | UI_GOOD, "%s", latest_text(ui, &shown));
    ui_cell(table, row, 4, UI_BODY, "%s", count_text(ui, total));
    ui_cell(table, row, 6, scrapped ? UI_WARNING : UI_MUTED, "%s", count_text(ui, scrapped));
    if (row == 0) {
        ui_cell(table, row, 0, UI_STRONG, "All goods");
        return;
    }
    ui_icon_cell(table, row, 0, label_icon(good->item), UI_STRONG, good->item.title);
    ui_cell(table, row, 1, UI_MUTED, "%s", good->location);
    ui_cell(table, row, 3, UI_BODY, "%s",
            good->best_minute ? count_text(ui, good->best_minute) : "-");
    ui_cell(table, row, 5, UI_BODY, "%" PRId64 "%%", good->uptime_percent);
}

static void draw_totals(dashboard *self, ui_context *ui, const factory_output *output,
                        ui_rect box) {
    static const ui_column columns[] = {
        {"Good", 15, 3},
        {"World", 8, 1, 0, 1},
        {"Lately", 6, 1, UI_RIGHT},
        {"Record", 6, 1, UI_RIGHT},
        {"Total", 5, 1, UI_RIGHT},
        {"Uptime", 6, 1, UI_RIGHT},
        {"Scrap", 5, 1, UI_RIGHT},
    };
    ui_table table = BEGIN_TABLE(ui, ui_panel(ui, box, "Delivered to chests"), &self->table,
                                 columns, output->goods.count + 1);
    for (int row = table.first; row < table.end; row++) {
        draw_totals_row(&table, output, row);
    }
}

static void draw_balance(const factory_page_context *page, ui_rect box) {
    ui_context *ui = page->on->ui;
    ui_rect area = ui_panel(ui, box, "Balance, if flat out");
    int listed = 0;
    int count = page->analysis ? LENGTH(page->analysis->items) : 0;
    // Two rounds, since not all may fit, and what is out of balance matters more.
    for (int turn = 0; turn < 2 * count; turn++) {
        const item_report *item = &page->analysis->items[turn < count ? turn : turn - count];
        fraction gap = {llabs(item->surplus.numerator), item->surplus.denominator};
        if (item->can_use.numerator && (gap.numerator != 0) == (turn < count)) {
            listed++;
            const char *title = page->data->items[item->item].title;
            if (gap.numerator) {
                ui_pair(ui, &area, title, item->surplus.numerator > 0 ? UI_WARNING : UI_BAD,
                        "%s %s", fraction_decimal(gap).text,
                        item->surplus.numerator > 0 ? "over" : "under");
            } else {
                ui_pair(ui, &area, title, UI_GOOD, "balanced");
            }
        }
    }
    const char *note = listed
                           ? "What machines here can make a minute, against what the next can use."
                           : "No machine here uses anything yet.";
    if (ui_paragraph_height(ui, area.width, UI_SMALL, note) <= area.height) {
        ui_paragraph(ui, &area, UI_SMALL | UI_MUTED, note);
    }
}

static void draw_milestones(ui_context *ui, const factory_output *output, ui_rect area) {
    const factory_milestone *next = NULL;
    EACH_ROW(row, output->milestones) {
        next = next ?: row->has_reached ? NULL : &row->milestone;
        const char *rate = count_text(ui, row->milestone.rate);
        const char *named = ui_format(ui, "%s: %s", rate, row->milestone.name);
        bool fits = ui_text_width(ui, UI_STRONG, named) + ui_size(ui, 2, 34) <= area.width;
        ui_checklist_row(ui, &area, row->has_reached,
                         fits ? named : ui_format(ui, "%s a minute", rate));
    }
    const char *unlocks = next ? next->unlocks : "";
    int64_t energy = next ? next->energy : 0;
    if (*unlocks || energy) {
        ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                     ui_format(ui, "Next: %s%s%s.", unlocks, *unlocks && energy ? "; " : "",
                               energy ? ui_format(ui, "+%" PRId64 " energy", energy) : ""));
    }
}

static void draw(void *state, factory_page_context *page, ui_rect body) {
    static const char *const ranges[] = {"5_minutes", "hour", "10_hours", "all_time"};
    dashboard *self = state;
    ui_context *ui = page->on->ui;
    const factory_output *output =
        ASK(page->on->client, query_factory_output, .range = ranges[self->range]);
    ui_rect column = ui_right_pane(ui, &body, MAX(ui_size(ui, 27, 0), body.width * 27 / 100), 560);
    draw_milestones(ui, output,
                    ui_panel(ui, ui_take_bottom(ui, &column, column.height * 58 / 100),
                             "Milestones, a minute"));
    draw_balance(page, column);
    ui_rect totals =
        ui_bottom_pane(ui, &body, ui_is_compact(ui) ? ui_size(ui, 0, 200) : body.height * 42 / 100);
    ui_need_height(ui, body, ui_size(ui, 0, 240));
    draw_graph(self, ui, output, body);
    draw_totals(self, ui, output, totals);
}

const factory_page_def dashboard_tab = {sizeof(dashboard), draw};
