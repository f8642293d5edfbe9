// The kitchen: the jar in the middle, with panels on either side.
#include "ui/core/guide.h"
#include "ui/core/stage.h"
#include "ui/core/story.h"

enum { CLICKS_TIMED = 64 };

typedef struct {
    jar_motion motion;
    int64_t click_times[CLICKS_TIMED]; // a ring, in milliseconds
    int64_t click_count;
    story_page story;
    bool ending_due; // once the last chapter has been read
} kitchen_screen;

static void notice(void *state, stage *on, const json_t *event) {
    kitchen_screen *self = state;
    const kitchen_new_tier *bought = EVENT_AS(on->client, kitchen_new_tier, event);
    if (bought) {
        story_open(&self->story, (int)bought->tier);
    }
    self->ending_due |= MESSAGE_IS(career_ending, event);
}

static int clicks_since(const kitchen_screen *self, int64_t moment) {
    int count = 0;
    for (int i = 0; i < MIN(self->click_count, CLICKS_TIMED); i++) {
        count += self->click_times[i] > moment;
    }
    return count;
}

// This and the next are with the likely result of what was just done.
static money jars_in_stock(const stage *on, const kitchen_info *kitchen) {
    return money_add(kitchen->jars, client_expected(on->client, kitchen->stamp, EXPECT_JARS));
}

static money price_each(const stage *on, const kitchen_info *kitchen) {
    return money_add(kitchen->price_each,
                     client_expected(on->client, kitchen->stamp, EXPECT_PRICE_EACH));
}

// Sixtieths of a batch since the bar was last empty in the answer, up to this moment.
static int64_t batch_progress(const stage *on, const kitchen_info *kitchen) {
    int64_t ticks = MAX(client_tick(on->client) - kitchen->stamp.tick, 0);
    return kitchen->batch_progress + (int64_t)kitchen->batch_rate * ticks;
}

static money jars_now(const stage *on, const kitchen_info *kitchen) {
    money made = money_multiply(batch_progress(on, kitchen) / TICKS_PER_SECOND, kitchen->batch);
    return MAX(money_add(jars_in_stock(on, kitchen), made), 0);
}

// A held key repeats faster than clicks count. Those over the limit aren't sent, to be refused
// twenty times a second; the clicks panel says that the limit is reached.
static void click(kitchen_screen *self, stage *on, const kitchen_info *kitchen) {
    enum { SECOND_AND_A_BIT_MS = 1020 };
    int64_t now = ui_now(on->ui);
    jar_squash(&self->motion, now);
    ui_cue(on->ui, CUE_JAR);
    if (clicks_since(self, now - SECOND_AND_A_BIT_MS) >= kitchen->clicks.limit) {
        return;
    }
    self->click_times[self->click_count++ % CLICKS_TIMED] = now;
    jar_pop(&self->motion, now, ui_format(on->ui, "+%s", count_text(on->ui, kitchen->batch)));
    SEND(on->client, action_kitchen_click);
    client_expect(on->client, EXPECT_JARS, kitchen->batch);
    client_expect(on->client, EXPECT_CLICKS, 1);
}

static void draw_clicks(const kitchen_screen *self, stage *on, const kitchen_info *kitchen,
                        ui_rect *column) {
    ui_context *ui = on->ui;
    int figure = ui_line_height(ui, UI_HUGE);
    ui_rect box = ui_take_top(ui, column, ui_panel_height(ui, figure + 2 * ui_sizes(ui)->row));
    ui_rect area = ui_panel(ui, box, "Clicks");
    int rate = clicks_since(self, ui_now(ui) - 1000);
    bool at_limit = rate >= kitchen->clicks.limit - 1;
    ui_rect row = ui_cut_top(&area, figure);
    ui_span(ui, &row, UI_HUGE, "%d", rate);
    ui_span(ui, &row, at_limit ? UI_WARNING : UI_MUTED, at_limit ? "the limit" : "a second");
    ui_pair(ui, &area, "Record", UI_STRONG, "%" PRId64, kitchen->clicks.record);
    ui_pair(ui, &area, "Total", UI_STRONG, "%s",
            count_text(ui, kitchen->clicks.total +
                               client_expected(on->client, kitchen->stamp, EXPECT_CLICKS)));
}

static void draw_name(kitchen_screen *self, stage *on, const kitchen_info *kitchen, ui_rect *area) {
    ui_context *ui = on->ui;
    ui_button_spec story = {"Story", ACTION_KITCHEN_STORY, "story"};
    ui_rect row = ui_cut_top(area, MAX(ui_line_height(ui, UI_TITLE), ui_sizes(ui)->control));
    if (ui_text_width(ui, UI_TITLE, kitchen->jar.name) + ui_button_width(ui, story) > row.width) {
        story.key = 0; // it stays in the key bar
    }
    int button = ui_button_width(ui, story);
    if (ui_button(ui, ui_cut_right(&row, button), story) ||
        (!story.key && ui_key(ui, ACTION_KITCHEN_STORY, "story"))) {
        story_open(&self->story, (int)kitchen->jar.tier);
    }
    int spare = row.width - ui_text_width(ui, UI_TITLE, kitchen->jar.name) - ui_size(ui, 2, 0);
    ui_cut_left(&row, CLAMP_TO(spare, 0, button));
    ui_text(ui, row, UI_TITLE | UI_CENTER, "%s", kitchen->jar.name);
}

static void draw_next_tier(stage *on, const kitchen_info *kitchen, money stock_value,
                           ui_rect *area) {
    ui_context *ui = on->ui;
    const tier_offer *next = &kitchen->next_tier;
    if (!kitchen->has_next_tier) {
        ui_line(ui, area, UI_SMALL | UI_MUTED | UI_CENTER, "The last recipe.");
        return;
    }
    money price = next->price;
    money means = money_add(stage_cash(on), stock_value);
    int64_t owed = next->undelivered;
    bool within_reach =
        means >= price && !owed && !client_expected(on->client, kitchen->stamp, EXPECT_TIER);
    if (owed) {
        ui_line(ui, area, UI_SMALL | UI_MUTED | UI_CENTER, "Next: %s + %s crates",
                money_text(ui, price), count_text(ui, owed));
    } else {
        ui_line(ui, area, UI_SMALL | UI_MUTED | UI_CENTER,
                within_reach ? "%s; clears upgrades" : "Next recipe at %s", money_text(ui, price));
    }
    ui_rect row = ui_cut_top(area, within_reach ? ui_sizes(ui)->control : ui_size(ui, 1, 16));
    row = ui_centered(row, ui_size(ui, 30, within_reach ? 340 : 240), row.height);
    if (!within_reach) {
        ui_gauge(ui, row, UI_ACCENT, fraction_done(means, price));
        if (ui_key(ui, ACTION_KITCHEN_NEXT_RECIPE, NULL)) {
            SEND(on->client, action_kitchen_next_tier); // the answer says what is missing
        }
    } else if (ui_button(ui, row,
                         BUTTON(ui_format(ui, "Upgrade to %s", next->name),
                                ACTION_KITCHEN_NEXT_RECIPE, "next recipe", .primary = true))) {
        SEND(on->client, action_kitchen_next_tier);
        client_expect(on->client, EXPECT_CASH, stock_value - price);
        client_expect(on->client, EXPECT_JARS, -jars_now(on, kitchen));
        client_expect(on->client, EXPECT_TIER, 1);
    }
}

static void draw_stock(stage *on, const kitchen_info *kitchen, money jars, money value,
                       ui_rect *area) {
    ui_context *ui = on->ui;
    ui_cut_bottom(area, ui_size(ui, 0, 12));
    ui_rect row = ui_take_bottom(ui, area, ui_size(ui, 1, 60));
    ui_button_spec sell = {ui_format(ui, "Sell for %s", money_text(ui, value)), ACTION_KITCHEN_SELL,
                           "sell", jars ? NULL : "Nothing to sell yet", .primary = true};
    if (ui_button(ui, ui_centered(row, ui_size(ui, 28, 360), row.height), sell)) {
        SEND(on->client, action_kitchen_sell);
        ui_cue(ui, CUE_SALE);
        client_expect(on->client, EXPECT_JARS, -jars);
        client_expect(on->client, EXPECT_CASH, value);
    }
    ui_text(ui, ui_cut_bottom(area, ui_size(ui, 1, 30)), UI_STRONG | UI_MUTED | UI_CENTER, "%s",
            counted_text(ui, jars, "jar"));
    row = ui_cut_bottom(area, ui_size(ui, 1, 14));
    ui_gauge(ui, ui_centered(row, ui_size(ui, 28, 300), row.height), UI_GOOD,
             fraction_done(batch_progress(on, kitchen) % TICKS_PER_SECOND, TICKS_PER_SECOND));
    ui_animate(ui);
}

static void draw_counter(kitchen_screen *self, stage *on, const kitchen_info *kitchen,
                         ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, NULL);
    money jars = jars_now(on, kitchen);
    money value = money_multiply(jars, price_each(on, kitchen));
    bool clicked = ui_key(ui, ACTION_KITCHEN_CLICK, "click");
    draw_stock(on, kitchen, jars, value, &area);
    draw_name(self, on, kitchen, &area);
    draw_next_tier(on, kitchen, value, &area);
    if (ui_jar(ui, area, story_jar(&kitchen->jar), &self->motion) || clicked) {
        click(self, on, kitchen);
    }
}

typedef struct {
    const char *name, *title;
    expected_value value, level;
} upgrade_kind;

static const upgrade_kind upgrades[] = {
    {"price_each", "Price each", EXPECT_PRICE_EACH, EXPECT_PRICE_EACH_LEVEL},
    {"batch_size", "Batch size", EXPECT_BATCH_SIZE, EXPECT_BATCH_SIZE_LEVEL},
    {"batch_rate", "Batch rate", EXPECT_BATCH_RATE, EXPECT_BATCH_RATE_LEVEL},
};

static const char *value_text(ui_context *ui, int which, money value) {
    if (which == 0) {
        return money_text(ui, value);
    }
    return ui_format(ui, "%s %s", count_text(ui, value),
                     which == 2   ? "/ s"
                     : value == 1 ? "jar"
                                  : "jars");
}

static void draw_upgrade(stage *on, const kitchen_info *kitchen, int which, ui_rect box) {
    ui_context *ui = on->ui;
    const upgrade_kind *kind = &upgrades[which];
    const upgrade_row *offer = ENTRY(kitchen->upgrades, kind->name);
    const money values[] = {kitchen->price_each, kitchen->batch_size, kitchen->batch_rate};
    money price = ENTRY(kitchen->upgrade_prices, kind->name)->price;
    money value =
        money_add(values[which], client_expected(on->client, kitchen->stamp, kind->value));
    money next = offer->next;
    bool just_bought = client_expected(on->client, kitchen->stamp, kind->level) > 0;

    ui_rect area = ui_panel(ui, box, kind->title);
    ui_button_spec buy = {ui_format(ui, "Upgrade for %s", money_text(ui, price)),
                          ACTION_KITCHEN_UPGRADE_1 + which, "upgrade",
                          stage_cash_refusal(on, price), .primary = true};
    if (buy.refusal &&
        ui_text_width(ui, UI_STRONG, buy.refusal) > area.width - ui_size(ui, 2, 40)) {
        buy.refusal = ui_format(ui, "Need %s more", money_text(ui, price - stage_cash(on)));
    }
    money in_jars = money_multiply(jars_in_stock(on, kitchen), price_each(on, kitchen));
    if (buy.refusal && money_add(stage_cash(on), in_jars) >= price) {
        buy.refusal = ui_format(ui, "%s: sell jars", money_text(ui, price));
    }
    if (ui_button_width(ui, buy) > area.width + ui_size(ui, 2, 0)) {
        buy.label = ui_format(ui, "Buy for %s", money_text(ui, price));
    }
    buy.refusal = just_bought ? "Buying…" : !next ? "At its best" : buy.refusal;
    if (button_below(ui, &area, buy)) {
        ui_cue(ui, CUE_PURCHASE);
        SEND(on->client, action_kitchen_upgrade, .upgrade = kind->name);
        client_expect(on->client, EXPECT_CASH, -price);
        client_expect(on->client, kind->value, next - value);
        client_expect(on->client, kind->level, 1);
    }
    ui_rect row = ui_cut_top(&area, ui_line_height(ui, UI_FIGURE));
    if (next && !just_bought) {
        money payback = MIN(offer->payback_seconds, INT64_MAX);
        ui_span(ui, &row, UI_HEADING | UI_GOOD | UI_RIGHT, "→ %s", value_text(ui, which, next));
        const char *time = duration_text(ui, (int64_t)payback);
        const char *words = ui_format(ui, "Pays for itself in %s", time);
        bool fits = ui_text_width(ui, UI_SMALL, words) <= area.width;
        const char *brief = ui_format(ui, "Payback %s", time);
        int line = ui_line_height(ui, UI_SMALL);
        if (area.height >= line) {
            ui_line(ui, &area, UI_SMALL | UI_MUTED, "%s", fits ? words : brief);
        } else if (ui_size(ui, 0, 1)) { // a low card has room beside its title
            ui_rect beside = {area.x, row.y - ui_size(ui, 0, 23), area.width, line};
            ui_text(ui, beside, UI_SMALL | UI_MUTED | UI_RIGHT, "%s", brief);
        }
    }
    ui_span(ui, &row, UI_FIGURE, "%s", value_text(ui, which, value));
}

static const char *pantry_advice(ui_context *ui, const pantry_status *pantry) {
    if (pantry->quantity) {
        return ui_format(ui, "Batches ×%.3g for %s", pantry->factor,
                         duration_text(ui, pantry->seconds_left));
    }
    return ui_format(ui, "Batches ×%.3g; buy it at %s", pantry->factor,
                     pantry->sold_at.count ? pantry->sold_at.rows[0] : "a far port");
}

// Takes its height off the bottom of the column.
static void draw_pantry(stage *on, const kitchen_info *kitchen, ui_rect *column) {
    ui_context *ui = on->ui;
    const pantry_status *pantry = &kitchen->pantry;
    if (!kitchen->has_pantry) {
        return;
    }
    int64_t added = (int64_t)client_expected(on->client, kitchen->stamp, EXPECT_PANTRY);
    int64_t held = pantry->quantity + added;
    int64_t can_add = pantry->can_add - added;
    int inside = ui_size(ui, 3, 76) + (can_add > 0 ? ui_sizes(ui)->control : 0);
    ui_rect area = ui_panel(ui, ui_take_bottom(ui, column, ui_panel_height(ui, inside)), "Pantry");

    ui_button_spec stock = {ui_format(ui, "Stock %" PRId64, can_add), ACTION_KITCHEN_PANTRY,
                            "pantry", .primary = true};
    if (can_add > 0 ? ui_button(ui, ui_cut_bottom(&area, ui_sizes(ui)->control), stock)
                    : ui_key(ui, ACTION_KITCHEN_PANTRY, NULL)) {
        SEND(on->client, action_kitchen_stock_pantry);
        client_expect(on->client, EXPECT_PANTRY, MAX(can_add, 0));
    }
    ui_rect row = ui_cut_top(&area, ui_sizes(ui)->row);
    ui_span(ui, &row, UI_STRONG | UI_RIGHT, "%" PRId64, held);
    ui_item_icon(ui, &row, label_icon(pantry->item));
    ui_span(ui, &row, UI_BODY, "%s", pantry->item.title);
    ui_gauge(ui, ui_cut_top(&area, ui_size(ui, 0, 16)), UI_GOOD,
             fraction_done(held, pantry->capacity));
    ui_paragraph(ui, &area, UI_SMALL | (held ? UI_GOOD : UI_MUTED), pantry_advice(ui, pantry));
}

static int energy_height(const ui_context *ui) {
    return ui_size(ui, 4, 96);
}

static void draw_energy(stage *on, const kitchen_info *kitchen, ui_rect box) {
    ui_context *ui = on->ui;
    const energy_info *energy = ASK(on->client, query_energy_info);
    const boost_status *boost = &kitchen->boost;
    int64_t left =
        boost->seconds_left + (int64_t)client_expected(on->client, kitchen->stamp, EXPECT_BOOST);
    int64_t cost = boost->energy;

    ui_rect area = ui_tight_panel(ui, box, NULL);
    area = ui_inset(area, ui_size(ui, 0, 10), ui_size(ui, 0, 6));
    const char *label =
        left ? ui_format(ui, "Boost ×%" PRId64 ": %s", boost->factor, countdown_text(ui, left))
             : ui_format(ui, "Boost ×%" PRId64 ": %" PRId64 " energy", boost->factor, cost);
    ui_button_spec button = {label, ACTION_KITCHEN_BOOST, "boost", stage_energy_refusal(on, cost),
                             .selected = left > 0};
    if (ui_button(ui, ui_cut_bottom(&area, ui_sizes(ui)->control), button)) {
        SEND(on->client, action_kitchen_boost);
        client_expect(on->client, EXPECT_ENERGY, -cost);
        client_expect(on->client, EXPECT_BOOST, boost->seconds);
    }
    ui_rect row = ui_cut_top(&area, ui_line_height(ui, UI_SMALL));
    if (energy->recover_in) {
        ui_span(ui, &row, UI_SMALL | UI_INFO, "Energy full in %s",
                countdown_text(ui, energy->recover_fully_in));
    } else {
        ui_span(ui, &row, UI_SMALL | UI_INFO, "Energy is full");
    }
}

static void draw(void *state, stage *on, ui_rect body) {
    kitchen_screen *self = state;
    ui_context *ui = on->ui;
    const kitchen_info *kitchen = ASK(on->client, query_kitchen_info);
    if (!kitchen->stamp.arrived) {
        return;
    }
    ui_rect left = ui_take_left(ui, &body, MAX(ui_size(ui, 21, 0), body.width * 22 / 100));
    ui_rect right = ui_take_right(ui, &body, MAX(ui_size(ui, 24, 0), body.width * 35 / 100));
    draw_counter(self, on, kitchen, body);
    ui_rect offers = right;
    ui_take_bottom(ui, &offers, energy_height(ui));
    for (int which = 0; which < COUNT_OF(upgrades); which++) {
        draw_upgrade(on, kitchen, which, ui_grid_row(ui, offers, which, COUNT_OF(upgrades)));
    }
    draw_energy(on, kitchen, ui_cut_bottom(&right, energy_height(ui)));
    draw_clicks(self, on, kitchen, &left);
    draw_pantry(on, kitchen, &left);
    guide_draw_panel(on, left);
    if (self->ending_due && !self->story.chapter) {
        self->ending_due = story_draw_ending(on);
    } else {
        story_draw(&self->story, on);
    }
}

static const char help[] =
    "Click the jar, or press {kitchen_click}, to make a batch. The bar makes one by itself each "
    "time it fills, even while the game is closed. {kitchen_sell} sells every jar.\n"
    "{kitchen_upgrade_1}, {kitchen_upgrade_2} and {kitchen_upgrade_3} buy the upgrades. The one "
    "that pays for itself soonest is the best buy.\n"
    "{kitchen_next_recipe} buys the next recipe. It clears the upgrades, but every jar is worth "
    "far more, and there is a new chapter of the story ({kitchen_story}). From the third on it "
    "also needs a delivery of crates: see the Career ({career_ladder}).\n"
    "While the pantry holds the recipe's ingredient, batches are larger. Buy it on its own world, "
    "fly it home and press {kitchen_pantry}.\n"
    "Energy comes back with time. It buys a boost here ({kitchen_boost}), or an instant landing on "
    "the map.";

const tab_def kitchen_tab = {help, sizeof(kitchen_screen), draw, notice};
