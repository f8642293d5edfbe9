// Making and selling jars: clicks, the stock, the till and the boost.
#include "ui/kitchen/internal.h"

enum { BAR_FRAME_MS = 32 };

money kitchen_expected(const kitchen_view *view, expected_value what) {
    return client_expected(view->on->client, view->info->stamp, what);
}

// Sixtieths of a batch since the bar was last empty in the answer, up to this moment.
static int64_t batch_progress(const kitchen_view *view) {
    int64_t ticks = MAX(client_tick(view->on->client) - view->info->stamp.tick, 0);
    return view->info->batch_progress + (int64_t)view->info->batch_rate * ticks;
}

kitchen_view kitchen_view_of(stage *on, const kitchen_info *info) {
    kitchen_view view = {on,
                         on->ui,
                         info,
                         .till = ENTRY(info->automation, "till")->open,
                         .hands = ENTRY(info->automation, "hands")->open,
                         .buyers = ENTRY(info->automation, "buyers")->open};
    money made = money_multiply(batch_progress(&view) / TICKS_PER_SECOND, info->batch);
    money stock = money_add(info->jars, kitchen_expected(&view, EXPECT_JARS));
    view.jars = MAX(money_add(stock, made), 0);
    view.jars_value = money_multiply(
        view.jars, money_add(info->price_each, kitchen_expected(&view, EXPECT_PRICE_EACH)));
    return view;
}

static int clicks_before(const counter_state *self, int64_t moment, int span_ms) {
    int count = 0;
    for (int i = 0; i < MIN(self->click_count, CLICKS_TIMED); i++) {
        count += self->click_times[i] > moment - span_ms && self->click_times[i] <= moment;
    }
    return count;
}

bool counter_is_hurried(const counter_state *self, int64_t now) {
    return clicks_before(self, now, 2000) >= 6;
}

// A held key repeats faster than clicks count. Those over the limit aren't sent, to be refused
// twenty times a second; the clicks panel says that the limit is reached.
void counter_click(counter_state *self, const kitchen_view *view) {
    enum { SECOND_AND_A_BIT_MS = 1020 };
    ui_context *ui = view->ui;
    client *link = view->on->client;
    int64_t now = ui_now(ui);
    jar_squash(&self->motion, now);
    ui_cue(ui, CUE_JAR);
    if (clicks_before(self, now, SECOND_AND_A_BIT_MS) >= view->info->clicks.limit) {
        return;
    }
    self->click_times[self->click_count++ % CLICKS_TIMED] = now;
    jar_pop(&self->motion, now, ui_format(ui, "+%s", count_text(ui, view->info->batch)));
    SEND(link, action_kitchen_click);
    client_expect(link, EXPECT_JARS, view->info->batch);
    client_expect(link, EXPECT_CLICKS, 1);
}

static void draw_recent_clicks(const counter_state *self, ui_context *ui, ui_rect box) {
    enum { SECONDS = 6 };
    int64_t second = ui_now(ui) / 1000 * 1000;
    double counts[SECONDS];
    double total = 0;
    for (int i = 0; i < SECONDS; i++) {
        total += counts[i] = clicks_before(self, second - (SECONDS - 1 - i) * INT64_C(1000), 1000);
    }
    if (total > 0) {
        ui_chart(ui, box, (ui_chart_spec){counts, SECONDS, UI_ACCENT, .from_zero = true});
    }
}

void counter_draw_clicks(const counter_state *self, const kitchen_view *view, ui_rect box) {
    ui_context *ui = view->ui;
    const click_counts *clicks = &view->info->clicks;
    int rate = clicks_before(self, ui_now(ui), 1000);
    if (rate) {
        ui_wake_in(ui, 100);
    }
    if (ui_is_compact(ui)) {
        if (rate) {
            ui_text(ui, box, UI_STRONG | UI_OUTLINED, "%d a second%s", rate,
                    rate >= clicks->limit - 1 ? ": the limit" : "");
        }
        return;
    }
    ui_rect area = ui_card(ui, box, "Clicks");
    const char *total = count_text(ui, clicks->total + kitchen_expected(view, EXPECT_CLICKS));
    ui_rect row = ui_cut_bottom(&area, ui_line_height(ui, UI_SMALL));
    ui_span(ui, &row, UI_SMALL | UI_MUTED | UI_RIGHT, "Total %s", total);
    ui_span(ui, &row, UI_SMALL | UI_MUTED, "Record %" PRId64, clicks->record);

    ui_span(ui, &area, UI_FIGURE, "%d", rate);
    if (rate >= clicks->limit - 1) {
        ui_span(ui, &area, UI_SMALL | UI_WARNING, "the limit");
    } else if (view->hands) {
        const char *hands = ui_format(ui, "+ %" PRId64 " by hired hands", clicks->hands);
        bool fits = ui_text_width(ui, UI_SMALL, hands) <= area.width;
        ui_span(ui, &area, UI_SMALL | UI_GOOD, "%s",
                fits ? hands : ui_format(ui, "+ %" PRId64 " hired", clicks->hands));
    } else {
        ui_span(ui, &area, UI_SMALL | UI_MUTED, "a second");
        draw_recent_clicks(self, ui, ui_inset(area, 0, ui_size(ui, 0, 6)));
    }
}

static void sell(const kitchen_view *view) {
    SEND(view->on->client, action_kitchen_sell);
    ui_cue(view->ui, CUE_SALE);
    client_expect(view->on->client, EXPECT_JARS, -view->jars);
    client_expect(view->on->client, EXPECT_CASH, view->jars_value);
}

void counter_draw_stock(const kitchen_view *view, ui_rect *area) {
    ui_context *ui = view->ui;
    ui_button_spec button = {ui_format(ui, "Sell for %s", money_text(ui, view->jars_value)),
                             ACTION_KITCHEN_SELL, "sell", view->jars ? NULL : "Nothing to sell yet",
                             .primary = true};
    if (ui_button(ui, ui_cut_bottom(area, ui_size_or(ui, 1, 56, 48)), button)) {
        sell(view);
    }
    ui_gauge(ui, ui_cut_bottom(area, ui_size(ui, 1, 22)), UI_GOOD,
             fraction_done(batch_progress(view) % TICKS_PER_SECOND, TICKS_PER_SECOND));
    ui_text(ui, ui_cut_bottom(area, ui_line_height(ui, UI_HEADING)), UI_HEADING | UI_CENTER, "%s",
            counted_text(ui, view->jars, "jar"));
    ui_animate_every(ui, BAR_FRAME_MS);
}

void counter_draw_till(const kitchen_view *view, ui_rect box) {
    ui_context *ui = view->ui;
    const char *takings = money_text(ui, view->info->income);
    if (ui_is_compact(ui)) { // where the till is smaller than its figure
        box = ui_inset(box, -box.width / 4, -box.height / 2);
    }
    ui_style font = ui_is_compact(ui) ? UI_SMALL_STRONG | UI_OUTLINED : UI_STRONG;
    ui_text(ui, box, font | UI_GOOD | UI_CENTER, ui_size(ui, 1, 0) ? "Till: %s / s" : "%s",
            takings);
    if (ui_key(ui, ACTION_KITCHEN_SELL, NULL) && view->jars) {
        SEND(view->on->client, action_kitchen_sell);
        ui_cue(ui, CUE_SALE);
    }
}

void counter_draw_boost(const kitchen_view *view, ui_rect box) {
    ui_context *ui = view->ui;
    const energy_info *energy = ASK(view->on->client, query_energy_info);
    const boost_status *boost = &view->info->boost;
    int64_t left = boost->seconds_left + (int64_t)kitchen_expected(view, EXPECT_BOOST);
    const char *title = ui_format(ui, "Boost ×%" PRId64, boost->factor);
    ui_rect area = ui_is_compact(ui) ? box : ui_card(ui, box, title);
    const char *label = left ? ui_format(ui, "%s left", countdown_text(ui, left))
                             : ui_format(ui, "%" PRId64 " energy", boost->energy);
    label = ui_is_compact(ui) ? ui_format(ui, "%s\n%s", title, label) : label;
    ui_button_spec button = {label, ACTION_KITCHEN_BOOST, "boost",
                             left ? NULL : stage_energy_refusal(view->on, boost->energy),
                             .selected = left > 0};
    if (ui_button(ui, ui_cut_bottom(&area, ui_is_compact(ui) ? area.height : ui_size(ui, 1, 32)),
                  button)) {
        SEND(view->on->client, action_kitchen_boost);
        if (stage_energy(view->on) >= boost->energy) {
            client_expect(view->on->client, EXPECT_ENERGY, -boost->energy);
            client_expect(view->on->client, EXPECT_BOOST, boost->seconds);
        }
    }
    if (energy->recover_in) {
        ui_text(ui, area, UI_SMALL | UI_INFO, "Energy full in %s",
                countdown_text(ui, energy->recover_fully_in));
    } else {
        ui_text(ui, area, UI_SMALL | UI_INFO, "Energy is full");
    }
}
