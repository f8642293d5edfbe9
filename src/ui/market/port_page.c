// The Contracts page as the window opens it: the port, the rival, and contracts as cards.
#include "scenes/port_scene.h"
#include "ui/core/port_view.h"
#include "ui/core/summaries.h"
#include "ui/market/pages.h"

enum { CARDS_SHOWN = 3, CARD_HEIGHT = 166, LEAST_CARD_WIDTH = 300 };

typedef struct {
    const contract_row *row;
    bool active, here;
} card;

enum { RANK_COUNT = 6 };

// This port's come first. In each half, those in hand lead, and then those that could be filled.
static int rank_of(card dealt) {
    const contract_row *row = dealt.row;
    bool can_be_filled = row->charter.in_time || row->stored >= row->quantity;
    return (dealt.here ? 0 : RANK_COUNT / 2) + (dealt.active ? 0 : can_be_filled ? 1 : 2);
}

// The caller frees them.
static card *deal_cards(const stage *on, const contracts_info *info) {
    card *cards = NULL;
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        bool active = rank % (RANK_COUNT / 2) == 0;
        contract_row_list rows = active ? info->active : info->offers;
        EACH_ROW(row, rows) {
            card dealt = {row, active, text_equal(row->location, ship_next_port(on))};
            if (rank_of(dealt) == rank) {
                arrput(cards, dealt);
            }
        }
    }
    return cards;
}

static void draw_figure(ui_context *ui, ui_rect box, const char *title, ui_style tone,
                        const char *value) {
    ui_line(ui, &box, UI_CAPTION | UI_MUTED, "%s", title);
    bool fits = ui_text_width(ui, UI_STRONG, value) <= box.width;
    ui_text(ui, ui_cut_top(&box, ui_line_height(ui, UI_STRONG)),
            (fits ? UI_STRONG : UI_SMALL_STRONG) | tone, "%s", value);
}

static void draw_terms(const stage *on, card dealt, ui_rect area) {
    ui_context *ui = on->ui;
    const contract_row *row = dealt.row;
    ui_line(ui, &area, UI_STRONG, "%s", row->name);
    ui_line(ui, &area, UI_SMALL | (dealt.here ? UI_ACCENT : UI_MUTED), "%s %s, %s",
            contract_amount_text(ui, row), row->item.title,
            dealt.here ? "here" : ui_format(ui, "to %s", row->location));
    ui_cut_top(&area, ui_size(ui, 0, 3));
    ui_rect figures = ui_cut_top(&area, ui_size(ui, 0, 38));
    draw_figure(ui, ui_cut_left(&figures, figures.width * 25 / 100), "Within", UI_PLAIN,
                contract_time_text(on, row, dealt.active));
    draw_figure(ui, ui_cut_left(&figures, figures.width * 52 / 100), "Stake", UI_PLAIN,
                price_text(ui, row->stake));
    draw_figure(ui, figures, "Bonus", UI_GOOD, money_text(ui, row->bonus));

    verdict outlook = contract_verdict(on, row, dealt.active);
    ui_rect line = ui_cut_top(&area, ui_line_height(ui, UI_SMALL));
    if (!dealt.active && !row->has_charter && row->stored < row->quantity) {
        const char *advice = strstr(row->no_charter, ". ");
        const char *cause =
            advice ? ui_format(ui, "%.*s.", (int)(advice - row->no_charter), row->no_charter)
                   : row->no_charter;
        outlook.text =
            ui_text_width(ui, UI_SMALL_STRONG, cause) <= line.width ? cause : outlook.text;
    }
    bool fleet_buys = !dealt.active && row->charter.in_time && row->charter.cost > 0 &&
                      row->stored < row->quantity;
    ui_span(ui, &line, UI_SMALL_STRONG | (outlook.tone & UI_TONE_MASK), "%s%s", outlook.text,
            fleet_buys ? ui_format(ui, ", costs %s", money_text(ui, row->charter.cost)) : "");
    if (!dealt.active) {
        const char *left = countdown_to(on, row->ends);
        const char *whole = ui_format(ui, "%s in %s", row->contested ? "rival's" : "goes", left);
        const char *shown = ui_text_width(ui, UI_SMALL, whole) <= line.width ? whole : left;
        if (ui_text_width(ui, UI_SMALL, shown) <= line.width) {
            ui_span(ui, &line, UI_SMALL | UI_RIGHT | (row->contested ? UI_WARNING : UI_MUTED), "%s",
                    shown);
        }
    }
}

// Only the chosen card's buttons have keys.
static bool card_button(ui_context *ui, ui_rect row, int column, bool chosen, ui_button_spec spec) {
    spec.key = chosen ? spec.key : 0;
    spec.primary &= chosen;
    return button_in_column(ui, row, column, 2, spec);
}

static void draw_buttons(contracts_page *self, stage *on, card dealt, ui_rect area) {
    ui_context *ui = on->ui;
    const contract_row *row = dealt.row;
    bool chosen = row->contract == self->chosen;
    if (dealt.active) {
        if (card_button(ui, area, 0, chosen, contract_fleet_button(row, "Send fleet"))) {
            SEND(on->client, action_contract_assign, .contract = row->contract);
        }
        if (card_button(ui, area, 1, chosen, contract_deliver_button(row, "Deliver"))) {
            SEND(on->client, action_contract_deliver, .contract = row->contract);
        }
        if (chosen && ui_key(ui, ACTION_MARKET_ABANDON, "give up")) {
            self->abandoning = row->contract;
        }
        return;
    }
    bool with_fleet =
        card_button(ui, area, 0, chosen, contract_crewed_button(row, "With a fleet")) ||
        (chosen && row->charter.in_time && ui_key(ui, UI_KEY_ENTER, NULL));
    if (card_button(ui, area, 1, chosen, contract_take_button(row)) || with_fleet) {
        contract_take(on, row, with_fleet);
        self->chosen = row->contract;
    }
}

static void draw_card(contracts_page *self, stage *on, card dealt, ui_rect box) {
    ui_context *ui = on->ui;
    const contract_row *row = dealt.row;
    ui_rect area = ui_offer_card(ui, box, row->contract == self->chosen);
    ui_rect buttons = ui_cut_bottom(&area, ui_sizes(ui)->control);
    int side = ui_size_or(ui, 0, 84, 94);
    ui_rect picture = ui_take_left(ui, &area, side * 84 / 94);
    picture.height = side;
    ui_offer_picture(ui, picture,
                     row->contested ? SPRITE_OFFER_CONTESTED
                     : row->rate    ? SPRITE_OFFER_RATE
                                    : SPRITE_OFFER_LOT,
                     label_icon(row->item), row->contract);
    draw_terms(on, dealt, area);
    draw_buttons(self, on, dealt, buttons);
    if (ui_offer_card_clicked(ui, box)) {
        self->chosen = row->contract;
    }
}

// The few around the chosen one, which Left and Right change.
static void draw_cards(contracts_page *self, stage *on, const card *cards, ui_rect area) {
    ui_context *ui = on->ui;
    int count = LENGTH(cards);
    const card *kept = FIND(each, cards, each->row->contract == self->chosen);
    int chosen = kept ? (int)(kept - cards) : 0;
    if (count > 1 && !ui_is_compact(ui)) {
        int step = step_by_arrows(ui, "choose");
        chosen = CLAMP_TO(chosen + step, 0, count - 1);
    }
    self->chosen = cards[chosen].row->contract;
    bool stacked = ui_is_narrow(ui);
    int places = stacked ? MIN(count, CARDS_SHOWN)
                         : CLAMP_TO(area.width / ui_size(ui, 0, LEAST_CARD_WIDTH), 1, CARDS_SHOWN);
    int first = CLAMP_TO(chosen - places + 1, 0, count);
    for (int i = 0; i < MIN(places, count - first); i++) {
        draw_card(self, on, cards[first + i],
                  (stacked ? ui_grid_row : ui_grid_column)(ui, area, i, places));
    }
}

static void draw_way_to_table(contracts_page *self, stage *on, const contracts_info *info,
                              ui_rect row) {
    ui_context *ui = on->ui;
    int count = info->active.count + info->offers.count;
    if (count && button_on_right(
                     ui, &row,
                     BUTTON(ui_format(ui, "All %d", count), CONTRACTS_VIEW_KEY, "all contracts"))) {
        self->as_table = true;
    }
    if (count && !ui_is_compact(ui)) {
        ui_text(ui, row, UI_SMALL_STRONG | UI_RIGHT | UI_MUTED, "%s", contracts_title(on, info));
    }
}

void port_page_draw(contracts_page *self, stage *on, const contracts_info *info, ui_rect scene,
                    ui_rect box, ui_rect corner) {
    ui_context *ui = on->ui;
    card *cards = deal_cards(on, info);
    int gap = ui_sizes(ui)->gap;
    int margin = ui_size_or(ui, 0, 0, 6);
    int rows = ui_is_narrow(ui) ? MIN(LENGTH(cards), CARDS_SHOWN) : 1;
    int cards_height =
        cards ? rows * (ui_size(ui, 0, CARD_HEIGHT) + gap) - gap : ui_size(ui, 0, 60);
    ui_rect area = ui_inset(box, margin, margin);
    const rival_info *rival = ASK(on->client, query_rival_info);
    bool has_bust = cards && !ui_is_compact(ui) && ui_can_show_face(ui, rival->face);
    ui_rect beside = has_bust ? ui_take_left(ui, &area, ui_size(ui, 0, 196)) : (ui_rect){0};
    int rival_height = rival_speech_height(on, area.width, !has_bust);
    int covered = margin + cards_height + (rival_height ? rival_height + gap : 0);
    ui_need_height(ui, box, covered + ui_size(ui, 0, ui_is_narrow(ui) ? 240 : 200));

    port_view_draw(on, scene, box, covered);
    ui_tight_panel(ui, corner, NULL);
    draw_way_to_table(self, on, info,
                      ui_is_compact(ui) ? ui_cut_top(&area, ui_sizes(ui)->control) : corner);
    ui_rect place = ui_take_bottom(ui, &area, cards_height);
    rival_draw_speech(on, ui_cut_bottom(&area, rival_height), !has_bust);
    if (has_bust) {
        rival_draw_bust(on, beside);
    }
    if (cards) {
        draw_cards(self, on, cards, place);
    } else {
        place = ui_card(ui, place, "Contracts");
        ui_paragraph(ui, &place, UI_BODY, contracts_absence_text(ui, info));
    }
    arrfree(cards);
}
