// The kitchen: the jar in the middle, with panels on either side.
#include "scenes/jar_scene.h"
#include "ui/core/ending.h"
#include "ui/core/guide.h"
#include "ui/core/story.h"
#include "ui/core/tab.h"
#include "ui/kitchen/kitchen_panels.h"

enum { CLICKS_TIMED = 64 };

typedef struct {
    jar_motion motion;
    int64_t click_times[CLICKS_TIMED]; // a ring, in milliseconds
    int64_t click_count;
    story_page story;
    bool ending_due; // once the last chapter has been read
} kitchen_screen;

static void notice(void *state, stage *on, const json_t *event) {
    (void)on;
    kitchen_screen *self = state;
    if (text_equal(wire_text(event, "event"), "kitchen.new_tier")) {
        story_open(&self->story, (int)wire_int(event, "tier"));
    }
    self->ending_due |= text_equal(wire_text(event, "event"), "career.ending");
}

static int clicks_since(const kitchen_screen *self, int64_t moment) {
    int count = 0;
    for (int i = 0; i < MIN(self->click_count, CLICKS_TIMED); i++) {
        count += self->click_times[i] > moment;
    }
    return count;
}

// Sixtieths of a batch since the bar was last empty in the view, up to this moment.
static int64_t batch_progress(const stage *on, view kitchen) {
    int64_t ticks = MAX(client_tick(on->client) - kitchen.tick, 0);
    return wire_int(kitchen.data, "batch_progress") +
           (int64_t)wire_money(kitchen.data, "batch_rate") * ticks;
}

static money jars_now(const stage *on, view kitchen) {
    money made = money_multiply(batch_progress(on, kitchen) / TICKS_PER_SECOND,
                                wire_money(kitchen.data, "batch"));
    return MAX(money_add(view_amount(kitchen, "jars", EXPECT_JARS), made), 0);
}

// A held key repeats faster than clicks count. Those over the limit aren't sent, to be refused
// twenty times a second; the clicks panel says that the limit is reached.
static void click(kitchen_screen *self, stage *on, view kitchen) {
    enum { SECOND_AND_A_BIT_MS = 1020 };
    int64_t now = ui_now(on->ui);
    jar_squash(&self->motion, now);
    ui_cue(on->ui, CUE_JAR);
    if (clicks_since(self, now - SECOND_AND_A_BIT_MS) >=
        wire_int(json_object_get(kitchen.data, "clicks"), "limit")) {
        return;
    }
    money batch = wire_money(kitchen.data, "batch");
    self->click_times[self->click_count++ % CLICKS_TIMED] = now;
    jar_pop(&self->motion, now, ui_format(on->ui, "+%s", count_text(on->ui, batch)));
    client_do_named(on->client, "action.kitchen.click");
    client_expect(on->client, EXPECT_JARS, batch);
    client_expect(on->client, EXPECT_CLICKS, 1);
}

static void draw_clicks(const kitchen_screen *self, stage *on, view kitchen, ui_rect *column) {
    ui_context *ui = on->ui;
    const json_t *clicks = json_object_get(kitchen.data, "clicks");
    int figure = ui_line_height(ui, UI_HUGE);
    ui_rect box = ui_take_top(ui, column, ui_panel_height(ui, figure + 2 * ui_sizes(ui)->row));
    ui_rect area = ui_panel(ui, box, "Clicks");
    int rate = clicks_since(self, ui_now(ui) - 1000);
    bool at_limit = rate >= wire_int(clicks, "limit") - 1;
    ui_rect row = ui_cut_top(&area, figure);
    ui_span(ui, &row, UI_HUGE, "%d", rate);
    ui_span(ui, &row, at_limit ? UI_WARNING : UI_MUTED, at_limit ? "the limit" : "a second");
    ui_pair(ui, &area, "Record", UI_STRONG, "%" PRId64, wire_int(clicks, "record"));
    ui_pair(ui, &area, "Total", UI_STRONG, "%s",
            count_text(ui, wire_int(clicks, "total") + view_expected(kitchen, EXPECT_CLICKS)));
}

static void draw_name(kitchen_screen *self, stage *on, view kitchen, ui_rect *area) {
    ui_context *ui = on->ui;
    ui_button_spec story = {"Story", ACTION_KITCHEN_STORY, "story"};
    const char *name = wire_text(kitchen.data, "name");
    ui_rect row = ui_cut_top(area, MAX(ui_line_height(ui, UI_TITLE), ui_sizes(ui)->control));
    if (ui_text_width(ui, UI_TITLE, name) + ui_button_width(ui, story) > row.width) {
        story.key = 0; // it stays in the key bar
    }
    int button = ui_button_width(ui, story);
    if (ui_button(ui, ui_cut_right(&row, button), story) ||
        (!story.key && ui_key(ui, ACTION_KITCHEN_STORY, "story"))) {
        story_open(&self->story, (int)wire_int(kitchen.data, "tier"));
    }
    int spare = row.width - ui_text_width(ui, UI_TITLE, name) - ui_size(ui, 2, 0);
    ui_cut_left(&row, CLAMP_TO(spare, 0, button));
    ui_text(ui, row, UI_TITLE | UI_CENTER, "%s", name);
}

static void draw_next_tier(stage *on, view kitchen, money stock_value, ui_rect *area) {
    ui_context *ui = on->ui;
    const json_t *next = json_object_get(kitchen.data, "next_tier");
    if (!json_is_object(next)) {
        ui_line(ui, area, UI_SMALL | UI_MUTED | UI_CENTER, "The last recipe.");
        return;
    }
    money price = wire_money(next, "price");
    money means = money_add(stage_cash(on), stock_value);
    int64_t owed = wire_int(next, "undelivered");
    bool within_reach = means >= price && !owed && !view_expected(kitchen, EXPECT_TIER);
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
            client_do_named(on->client,
                            "action.kitchen.next_tier"); // the answer says what is missing
        }
    } else if (ui_button(ui, row,
                         (ui_button_spec){ui_format(ui, "Upgrade to %s", wire_text(next, "name")),
                                          ACTION_KITCHEN_NEXT_RECIPE, "next recipe",
                                          .primary = true})) {
        client_do_named(on->client, "action.kitchen.next_tier");
        client_expect(on->client, EXPECT_CASH, stock_value - price);
        client_expect(on->client, EXPECT_JARS, -jars_now(on, kitchen));
        client_expect(on->client, EXPECT_TIER, 1);
    }
}

static void draw_stock(stage *on, view kitchen, money jars, money value, ui_rect *area) {
    ui_context *ui = on->ui;
    ui_cut_bottom(area, ui_size(ui, 0, 12));
    ui_rect row = ui_take_bottom(ui, area, ui_size(ui, 1, 60));
    ui_button_spec sell = {ui_format(ui, "Sell for %s", money_text(ui, value)), ACTION_KITCHEN_SELL,
                           "sell", jars ? NULL : "Nothing to sell yet", .primary = true};
    if (ui_button(ui, ui_centered(row, ui_size(ui, 28, 360), row.height), sell)) {
        client_do_named(on->client, "action.kitchen.sell");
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

static void draw_counter(kitchen_screen *self, stage *on, view kitchen, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, NULL);
    money jars = jars_now(on, kitchen);
    money value = money_multiply(jars, view_amount(kitchen, "price_each", EXPECT_PRICE_EACH));
    bool clicked = ui_key(ui, ACTION_KITCHEN_CLICK, "click");
    draw_stock(on, kitchen, jars, value, &area);
    draw_name(self, on, kitchen, &area);
    draw_next_tier(on, kitchen, value, &area);
    if (ui_jar(ui, area, story_jar(kitchen.data), &self->motion) || clicked) {
        click(self, on, kitchen);
    }
}

static void draw(void *state, stage *on, ui_rect body) {
    kitchen_screen *self = state;
    ui_context *ui = on->ui;
    view kitchen = client_view(on->client, "query.kitchen.info");
    if (!kitchen.data) {
        return;
    }
    ui_rect left = ui_take_left(ui, &body, MAX(ui_size(ui, 21, 0), body.width * 22 / 100));
    ui_rect right = ui_take_right(ui, &body, MAX(ui_size(ui, 24, 0), body.width * 35 / 100));
    draw_counter(self, on, kitchen, body);
    ui_rect upgrades = right;
    ui_take_bottom(ui, &upgrades, kitchen_energy_height(ui));
    kitchen_draw_upgrades(on, kitchen, upgrades);
    kitchen_draw_energy(on, kitchen, ui_cut_bottom(&right, kitchen_energy_height(ui)));
    draw_clicks(self, on, kitchen, &left);
    kitchen_draw_pantry(on, kitchen, &left);
    guide_draw_panel(on, left);
    if (self->ending_due && !self->story.chapter) {
        self->ending_due = ending_draw(on);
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
