// The Prices page as a picture: a stall for each good on the quay, and the hold as crates.
#include "ui/market/pages.h"

#include "scenes/counters.h"

enum { BARGAIN_PERCENT = 10, CRATES = 20 };

// What each unit aboard would make here, or else where the good would make something.
static verdict note_on(ui_context *ui, const market_row *good) {
    if (*good->locked) {
        return (verdict){ui_format(ui, "Opens at tier %" PRId64, good->tier), UI_MUTED};
    }
    bool bought = good->hold && !good->own_make;
    money gain = good->bid - good->price_paid;
    money cost = bought ? good->price_paid : good->ask;
    bool pays_elsewhere = (bought || good->has_ask) && *good->best_buyer && good->best_bid > cost;
    if (bought && (gain > 0 || !pays_elsewhere)) {
        return (verdict){ui_format(ui, "%s each here", signed_money_text(ui, gain)),
                         gain_tone(gain)};
    }
    if (pays_elsewhere) {
        return (verdict){
            ui_format(ui, "%s at %s", money_text(ui, good->best_bid), good->best_buyer), UI_GOOD};
    }
    return (verdict){good->has_ask ? ui_format(ui, "%s in stock", count_text(ui, good->stock))
                                   : ui_format(ui, "Wants %s", count_text(ui, good->demand)),
                     UI_MUTED};
}

static stall_look stall_of(ui_context *ui, const market_row *good) {
    verdict note = note_on(ui, good);
    stall_look stall = {STALL_SHUT, label_icon(good->item), good->item.title, .note = note.text,
                        .note_tone = note.tone};
    if (*good->locked) {
        return stall;
    }
    int percent = market_percent_over_normal(good);
    int64_t held = good->hold + good->warehouse;
    stall.kind = good->has_ask ? STALL_SELLS : STALL_BUYS;
    stall.price = good->has_ask ? price_text(ui, good->ask) : money_text(ui, good->bid);
    stall.pile = pile_size(good->stock);
    stall.yours = held ? count_text(ui, held) : NULL;
    if ((good->has_ask ? -percent : percent) >= BARGAIN_PERCENT) {
        stall.bargain = ui_format(ui, "%+d%%", percent);
    }
    return stall;
}

bool stalls_draw(ui_context *ui, ui_rect box, ui_table_state *state, const goods_list *goods) {
    ui_point size = {MAX(box.height * 2 / 3 + ui_size_or(ui, 0, 10, 0), 1), MAX(box.height, 1)};
    ui_tiles tiles = ui_begin_tiles(ui, box, state, size, goods->count);
    for (int i = tiles.first; i < tiles.end; i++) {
        stall_look stall = stall_of(ui, goods->rows[i]);
        stall.selected = i == state->selected;
        if (ui_text_width(ui, UI_SMALL_STRONG, stall.note) >
                ui_tile_box(&tiles, i).width - ui_size(ui, 0, 16) &&
            stall.note_tone == UI_GOOD) {
            stall.note = "Pays a profit"; // its figures are in the card below
        }
        ui_stall(ui, ui_tile_box(&tiles, i), stall);
    }
    return tiles.activated;
}

void deal_draw_facts(ui_context *ui, const market_info *market, const market_row *good,
                     ui_rect area) {
    ui_rect row = ui_cut_top(&area, ui_line_height(ui, UI_HEADING));
    ui_icon_in(ui, ui_cut_left(&row, row.height), label_icon(good->item));
    ui_cut_left(&row, ui_sizes(ui)->space);
    ui_span(ui, &row, UI_HEADING, "%s", good->item.title);
    if (*good->locked || !*good->item.commodity) {
        return;
    }
    ui_span(ui, &row, UI_SMALL | UI_MUTED | UI_RIGHT, "%+d%% on normal",
            market_percent_over_normal(good));
    ui_cut_top(&area, ui_size(ui, 0, 4));
    const char *yours = good->own_make || !(good->hold + good->warehouse)
                            ? ""
                            : ui_format(ui, " You paid %s.", money_text(ui, good->price_paid));
    ui_line(ui, &area, UI_BODY, "This port pays %s.%s", money_text(ui, good->bid), yours);
    if (*good->best_buyer) {
        bool pays_more = good->best_bid > good->bid;
        ui_line(ui, &area, UI_BODY | (pays_more ? UI_GOOD : UI_MUTED), "%s: %s, at %s.",
                pays_more ? "Best buyer" : "Best buyer elsewhere", good->best_buyer,
                money_text(ui, good->best_bid));
    }
    if (good->in_news) {
        ui_line(ui, &area, UI_SMALL | UI_WARNING, "! %s", market->news);
    }
}

// Every good aboard has a crate, however little of it there is.
void hold_draw(stage *on, const goods_list *goods, ui_rect box) {
    ui_context *ui = on->ui;
    const ship_info *ship = ASK(on->client, query_ship_info);
    int64_t room = ship->filled_space + ship->free_space;
    ui_icon crates[CRATES];
    int count = 0;
    int64_t filled = 0;
    for (int i = 0; i < goods->count; i++) {
        const market_row *good = goods->rows[i];
        filled += good->hold * good->space;
        int reach = MAX((int)(CRATES * fraction_done(filled, room)), count + (good->hold > 0));
        while (count < MIN(reach, CRATES)) {
            crates[count++] = label_icon(good->item);
        }
    }
    ui_rect area = ui_card(ui, box, NULL);
    ui_rect row = ui_cut_top(&area, ui_line_height(ui, UI_STRONG));
    ui_span(ui, &row, UI_STRONG | UI_RIGHT, "Hold %s / %s", count_text(ui, ship->filled_space),
            count_text(ui, room));
    ui_span(ui, &row, UI_CAPTION | UI_MUTED, "%s", ship->name);
    row = ui_cut_bottom(&area, ui_line_height(ui, UI_SMALL));
    ui_span(ui, &row, UI_SMALL | UI_MUTED | UI_RIGHT, "Fuel %" PRId64 " / %" PRId64, ship->fuel,
            ship->tank);
    if (ship->has_flight) {
        ui_span(ui, &row, UI_SMALL | UI_INFO, "To %s, %s", ship->flight.destination,
                countdown_to(on, ship->flight.arrives));
    } else {
        ui_span(ui, &row, UI_SMALL | UI_MUTED, "%s at %s", ship->ship_type, ship->location);
    }
    ui_crates(ui, area, crates, count, CRATES);
}
