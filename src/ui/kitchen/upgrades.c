// The three upgrades, each with Max and its buyer's switch.
#include "scenes/sprites.h"
#include "ui/kitchen/internal.h"

typedef struct {
    const char *name, *title;
    sprite_id icon;
    expected_value value, level;
} upgrade_kind;

enum { PRICE_EACH, BATCH_SIZE, BATCH_RATE, CARDS };
static const upgrade_kind kinds[CARDS] = {
    {"price_each", "Price each", SPRITE_PRICE, EXPECT_PRICE_EACH, EXPECT_PRICE_EACH_LEVEL},
    {"batch_size", "Batch size", SPRITE_SIZE, EXPECT_BATCH_SIZE, EXPECT_BATCH_SIZE_LEVEL},
    {"batch_rate", "Batch rate", SPRITE_RATE, EXPECT_BATCH_RATE, EXPECT_BATCH_RATE_LEVEL},
};

typedef struct {
    int which;
    const upgrade_kind *kind;
    const upgrade_row *offer;
    money value, price;
    bool just_bought;
    ui_rect buy, max, buyer; // where its controls go
} upgrade_card;

static upgrade_card card_of(const kitchen_view *view, int which) {
    const kitchen_info *info = view->info;
    const upgrade_kind *kind = &kinds[which];
    const money values[] = {info->price_each, info->batch_size, info->batch_rate};
    return (upgrade_card){which,
                          kind,
                          ENTRY(info->upgrades, kind->name),
                          money_add(values[which], kitchen_expected(view, kind->value)),
                          ENTRY(info->upgrade_prices, kind->name)->price,
                          kitchen_expected(view, kind->level) > 0};
}

static bool fits(const ui_context *ui, ui_rect box, const char *label) {
    return ui_text_width(ui, UI_STRONG, label) + ui_size_or(ui, 3, 42, 16) <= box.width;
}

// NULL if it can be bought.
static const char *refusal_of(const kitchen_view *view, const upgrade_card *card, ui_rect box) {
    ui_context *ui = view->ui;
    money missing = card->price - stage_cash(view->on);
    const char *price = price_text(ui, card->price);
    if (card->just_bought || !card->offer->next) {
        return card->just_bought ? "Buying…" : "At its best";
    }
    if (missing <= 0) {
        return NULL;
    }
    if (view->till && view->info->income > 0) {
        money seconds = MIN(missing / view->info->income + 1, INT32_MAX);
        const char *wait = ui_format(ui, "%s in %s", price, duration_text(ui, (int64_t)seconds));
        return fits(ui, box, wait) ? wait : price;
    }
    if (view->jars_value >= missing) {
        return ui_format(ui, "%s: sell jars", price);
    }
    const char *whole = stage_cash_refusal(view->on, card->price);
    return fits(ui, ui_inset(box, ui_size(ui, 1, 0), 0), whole)
               ? whole
               : ui_format(ui, "Need %s more", price_text(ui, missing));
}

static void draw_buy(const kitchen_view *view, const upgrade_card *card, ui_rect box) {
    ui_context *ui = view->ui;
    client *link = view->on->client;
    const char *price = price_text(ui, card->price);
    const char *label = ui_format(ui, "Upgrade for %s", price);
    ui_button_spec buy = {fits(ui, box, label) ? label : ui_format(ui, "Buy for %s", price),
                          ACTION_KITCHEN_UPGRADE_1 + card->which,
                          "upgrade",
                          refusal_of(view, card, box),
                          .primary = true,
                          .progress = card->offer->next && !card->just_bought
                                          ? fraction_done(stage_cash(view->on), card->price)
                                          : 0};
    if (ui_button(ui, box, buy)) {
        ui_cue(ui, CUE_PURCHASE);
        SEND(link, action_kitchen_upgrade, .upgrade = card->kind->name);
        client_expect(link, EXPECT_CASH, -card->price);
        client_expect(link, card->kind->value, card->offer->next - card->value);
        client_expect(link, card->kind->level, 1);
    }
}

// A press is always sent, since the world's refusal says best what is missing.
static void draw_max(const kitchen_view *view, const upgrade_card *card) {
    client *link = view->on->client;
    bool affordable = card->offer->next && stage_cash(view->on) >= card->price;
    ui_button_spec max = {"Max", ACTION_KITCHEN_MAX_1 + card->which, "max", .dimmed = !affordable};
    if (card->offer->next && ui_button(view->ui, card->max, max)) {
        SEND(link, action_kitchen_upgrade, .upgrade = card->kind->name, .max = true);
        if (affordable && !card->just_bought) {
            ui_cue(view->ui, CUE_PURCHASE);
            client_expect(link, EXPECT_CASH, -MIN(card->offer->max_price, stage_cash(view->on)));
            client_expect(link, card->kind->level, 1);
        }
    }
}

static void draw_buyer(const kitchen_view *view, const upgrade_card *card, ui_rect *row) {
    bool on = card->offer->buyer;
    ui_keycode key = ACTION_KITCHEN_BUYER_1 + card->which;
    ui_button_spec toggle = {on ? "✓ Auto" : "Auto", key, .selected = on, .dimmed = !on};
    if (ui_is_compact(view->ui) ? ui_button(view->ui, *row, toggle)
                                : ui_switch(view->ui, row, "Auto", key, "buyer", on)) {
        SEND(view->on->client, action_kitchen_buyer, .upgrade = card->kind->name, .on = !on);
    }
}

static void draw_payback(ui_context *ui, const upgrade_card *card, ui_rect row, ui_style side) {
    int64_t seconds = (int64_t)MIN(card->offer->payback_seconds, INT64_MAX);
    const char *text = ui_format(ui, "Payback %s", duration_text(ui, seconds));
    if (ui_text_width(ui, UI_SMALL, text) > row.width) {
        text = ui_format(ui, "Payback %s", rough_duration_text(ui, seconds));
    }
    ui_text(ui, row, UI_SMALL | UI_MUTED | side, "%s", text);
}

static const char *figure_text(ui_context *ui, int which, money value) {
    return which == PRICE_EACH ? money_text(ui, value) : count_text(ui, value);
}

static void draw_values(ui_context *ui, const upgrade_card *card, ui_rect row) {
    const char *units[CARDS] = {"", card->value == 1 ? " jar" : " jars", " a second"};
    const char *value =
        ui_format(ui, "%s%s", figure_text(ui, card->which, card->value), units[card->which]);
    const char *next = card->offer->next && !card->just_bought
                           ? ui_format(ui, "→ %s", figure_text(ui, card->which, card->offer->next))
                           : "";
    bool roomy = ui_text_width(ui, UI_HEADING, ui_format(ui, "%s  %s", value, next)) <= row.width;
    ui_style font = roomy ? UI_HEADING : UI_STRONG;
    ui_span(ui, &row, font, "%s", value);
    ui_span(ui, &row, font | UI_GOOD, "%s", next);
}

// The terminal has the title in the border, and a row for the payback and Max.
static void draw_face(const kitchen_view *view, upgrade_card *card, ui_rect box) {
    ui_context *ui = view->ui;
    bool in_cells = ui_size(ui, 1, 0);
    ui_rect area = ui_card(ui, box, in_cells ? card->kind->title : NULL);
    card->buy = ui_cut_bottom(&area, ui_size(ui, 1, 32));
    ui_rect payback = ui_cut_bottom(&area, ui_size(ui, 1, 4));
    if (card->offer->next) {
        card->max = ui_take_right(ui, in_cells ? &payback : &card->buy, ui_size(ui, 9, 76));
    }
    card->buyer = (ui_rect){area.x, box.y, area.width, 1};
    if (!in_cells) {
        ui_sprite(ui, ui_cut_left(&area, ui_size(ui, 0, 42)), (sprite_look){card->kind->icon});
        ui_cut_left(&area, ui_size(ui, 0, 8));
        card->buyer = ui_cut_top(&area, ui_size(ui, 0, 19));
        ui_span(ui, &card->buyer, UI_SMALL_STRONG | UI_MUTED, "%s", card->kind->title);
        payback = view->buyers ? (ui_rect){0} : card->buyer;
    }
    draw_values(ui, card, area);
    if (card->offer->next && !card->just_bought) {
        draw_payback(ui, card, payback, in_cells ? 0 : UI_RIGHT);
    }
}

static void draw_compact_face(const kitchen_view *view, upgrade_card *card, ui_rect box) {
    ui_context *ui = view->ui;
    int gap = ui_size(ui, 0, 4);
    ui_rect area = ui_inset(ui_tight_panel(ui, box, NULL), -gap, -gap);
    card->buyer = ui_cut_bottom(&area, ui_sizes(ui)->control);
    card->max = ui_cut_left(&card->buyer, view->buyers ? ui_sizes(ui)->control : area.width);
    ui_cut_left(&card->buyer, gap);
    ui_cut_bottom(&area, gap);
    card->buy = ui_cut_bottom(&area, ui_sizes(ui)->control);
    ui_rect title = ui_cut_top(&area, ui_size(ui, 0, 24));
    title = ui_centered(title,
                        ui_text_width(ui, UI_SMALL_STRONG, card->kind->title) + title.height + gap,
                        title.height);
    ui_sprite(ui, ui_cut_left(&title, title.height), (sprite_look){card->kind->icon});
    ui_text(ui, title, UI_SMALL_STRONG | UI_MUTED | UI_RIGHT, "%s", card->kind->title);
    const char *value = figure_text(ui, card->which, card->value);
    const char *both =
        ui_format(ui, "%s → %s", value, figure_text(ui, card->which, card->offer->next));
    bool rises = card->offer->next && !card->just_bought;
    bool roomy = ui_text_width(ui, UI_SMALL_STRONG, both) <= area.width;
    if (rises && !roomy) {
        ui_text(ui, ui_cut_bottom(&area, area.height / 2), UI_SMALL_STRONG | UI_CENTER, "→ %s",
                figure_text(ui, card->which, card->offer->next));
    }
    ui_text(ui, area, UI_SMALL_STRONG | UI_CENTER, "%s", rises && roomy ? both : value);
}

// Each kind of control is drawn for all three in turn, so that the key bar lists them together.
void upgrades_draw(const kitchen_view *view, ui_rect area,
                   ui_rect (*share)(const ui_context *, ui_rect, int, int)) {
    upgrade_card cards[CARDS];
    for (int i = 0; i < CARDS; i++) {
        cards[i] = card_of(view, i);
        (ui_is_compact(view->ui) ? draw_compact_face : draw_face)(view, &cards[i],
                                                                  share(view->ui, area, i, CARDS));
        draw_buy(view, &cards[i], cards[i].buy);
    }
    for (int i = 0; i < CARDS; i++) {
        draw_max(view, &cards[i]);
    }
    for (int i = 0; i < CARDS && view->buyers; i++) {
        draw_buyer(view, &cards[i], &cards[i].buyer);
    }
}
