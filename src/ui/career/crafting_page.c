// How a crate or a kind of science is made, with one key each to build, supply and sell it.
#include "base/memory.h"
#include "ui/career/pages.h"
#include "ui/core/guide.h"
#include "ui/core/picker.h"

static bool is_crafted(const json_t *step) {
    return wire_bool(step, "crafted");
}

static const char *source_text(ui_context *ui, const json_t *step) {
    const char *sold = wire_count(step, "sold_at") && wire_int(step, "depth")
                           ? ui_format(ui, "buy: %s", list_text(ui, step, "sold_at"))
                           : "";
    const char *made = is_crafted(step)               ? wire_text(step, "machine_title")
                       : wire_count(step, "mined_at") ? "Miner"
                                                      : "";
    return ui_format(ui, "%s%s%s", made, *made && *sold ? ", or " : "", sold);
}

static void draw_row(const ui_table *table, int i, const json_t *step) {
    ui_context *ui = table->ui;
    int depth = (int)wire_int(step, "depth");
    ui_rect name = ui_cell_box(table, i, 0);
    ui_cut_left(&name, depth * ui_size(ui, 1, 22));
    ui_item_icon(ui, &name, icon_of(step));
    ui_text(ui, name, depth ? UI_BODY : UI_STRONG, "%s%s",
            depth ? ui_format(ui, "%" PRId64 " ", wire_int(step, "count")) : "",
            wire_text(step, "title"));
    list_cell(table, i, 1, UI_MUTED, source_text(ui, step));
    if (wire_int(step, "built")) {
        ui_cell(table, i, 2, UI_GOOD, "%s", count_text(ui, wire_int(step, "built")));
    }
    ui_cell(table, i, 3, wire_int(step, "stock") ? UI_STRONG : UI_MUTED, "%s",
            count_text(ui, wire_int(step, "stock")));
}

static const char *how_text(ui_context *ui, const json_t *step) {
    if (*wire_text(step, "locked")) {
        return ui_format(ui, "%s.", wire_text(step, "locked"));
    }
    if (is_crafted(step)) {
        return ui_format(ui, "One %s costs %s and makes %" PRId64 " a minute. {B} builds its line.",
                         wire_text(step, "machine_title"),
                         money_text(ui, wire_money(step, "machine_cost")),
                         wire_int(step, "per_minute"));
    }
    if (wire_count(step, "mined_at")) {
        return ui_format(ui, "%sA miner digs %" PRId64 " a minute, on %s.",
                         wire_count(step, "sold_at") ? "{U} has a ship bring it. " : "",
                         wire_int(step, "per_minute"), list_text(ui, step, "mined_at"));
    }
    return ui_format(ui,
                     "Buy it at %s, and unload it where the factory is. {U} has a ship do that.",
                     wire_count(step, "sold_at") ? list_text(ui, step, "sold_at") : "no port");
}

static void draw_buyers(ui_context *ui, const json_t *chain, ui_rect box) {
    ui_rect area = ui_panel(ui, box, "Who buys it");
    if (wire_count(chain, "buyers") == 0) {
        ui_paragraph(ui, &area, UI_MUTED,
                     ui_with_page_keys(ui, "No world craves it. Science is for Research ({R})."));
    }
    for (int i = 0; i < wire_count(chain, "buyers"); i++) {
        const json_t *buyer = wire_row(chain, "buyers", i);
        ui_pair(ui, &area, wire_text(buyer, "location"), UI_STRONG, "%s, wants %s",
                money_text(ui, wire_money(buyer, "bid")),
                count_text(ui, wire_int(buyer, "demand")));
    }
}

static void send_fleet(stage *on, const json_t *product, const char *kind, const char *to) {
    client_do(on->client, stage_message("action.fleet.take_route", "{s:s,s:s,s:s,s:s}", "kind",
                                        kind, "commodity", wire_text(product, "commodity"), "from",
                                        wire_text(product, "built_at"), "to", to));
}

static void sell_at(stage *on, const json_t *product, const char *port) {
    if (!text_equal(port, wire_text(product, "built_at"))) {
        send_fleet(on, product, "sell", port);
        return;
    }
    client_do(on->client, stage_message("action.warehouse.standing_order", "{s:s,s:s}", "location",
                                        port, "commodity", wire_text(product, "commodity")));
    ui_toast(on->ui, UI_GOOD, "It is made on %s, so a standing order sells it, with no ship.",
             port);
}

static void draw_buyer_picker(crafting_page *self, stage *on, const json_t *chain) {
    ui_context *ui = on->ui;
    picker_row *rows = NULL;
    for (int i = 0; i < wire_count(chain, "buyers"); i++) {
        const json_t *buyer = wire_row(chain, "buyers", i);
        const char *port = wire_text(buyer, "location");
        arrput(rows,
               ((picker_row){wire_bool(buyer, "seen") ? port
                                                      : ui_format(ui, "%s (visit it first)", port),
                             money_text(ui, wire_money(buyer, "bid"))}));
    }
    int chosen = picker_draw(ui, &self->buyers,
                             (picker_spec){"Where should a spare ship sell it?", "Send",
                                           "No world craves it.", rows, LENGTH(rows)});
    arrfree(rows);
    self->choosing_buyer = chosen == PICKER_OPEN;
    if (chosen >= 0) {
        sell_at(on, wire_row(chain, "steps", 0),
                wire_text(wire_row(chain, "buyers", chosen), "location"));
    }
}

static bool is_chosen(ui_context *ui, ui_rect *row, ui_button_spec button, const char *refusal) {
    bool pressed = button_in_row(ui, row, button);
    if (pressed && refusal) {
        ui_toast(ui, UI_WARNING, "%s", refusal);
    }
    return pressed && !refusal;
}

static void draw_buttons(crafting_page *self, stage *on, const json_t *chain, ui_rect row) {
    ui_context *ui = on->ui;
    const json_t *step = wire_row(chain, "steps", self->steps.selected);
    const json_t *product = wire_row(chain, "steps", 0);
    const char *site = wire_text(product, "built_at");
    const char *home = wire_text(client_view(on->client, "query.user.info").data, "home");
    const char *unbuilt =
        *site ? NULL
              : ui_with_page_keys(
                    ui, "Build its line first ({B}), so that the ship knows where to go.");
    if (button_in_row(ui, &row, (ui_button_spec){"Build a line", 'b', "build", .primary = true})) {
        // The Factory tab takes up the answer.
        client_do(on->client, stage_message("query.factory.starter_line", "{s:s,s:s}", "commodity",
                                            wire_text(step, "commodity"), "product",
                                            wire_text(product, "commodity")));
    }
    if (is_chosen(ui, &row, (ui_button_spec){"Supply it", 'u', "supply"}, unbuilt)) {
        send_fleet(on, product, "supply", site);
    }
    if (wire_count(chain, "buyers") &&
        is_chosen(ui, &row, (ui_button_spec){"Sell it", 's', "sell"}, unbuilt)) {
        self->choosing_buyer = true;
    }
    if (*site && !text_equal(site, home) && wire_count(chain, "buyers") &&
        button_in_row(ui, &row, (ui_button_spec){"Haul home", 'h', "haul"})) {
        send_fleet(on, product, "haul", home);
    }
}

static void show(crafting_page *self, const char *product) {
    text_copy(self->commodity, sizeof self->commodity, product);
    self->steps = (ui_table_state){0};
}

static void heed_next_step(crafting_page *self, const stage *on) {

    const career_next_step *step = guide_fresh_step(on, "Crafting", &self->heeded);
    if (step) {
        show(self, step->product);
        text_copy(self->advised, sizeof self->advised, step->subject);
    }
}

static bool is_listed(const json_t *chain) {
    bool listed = *wire_text(wire_row(chain, "steps", 0), "locked");
    for (int i = 0; i < wire_count(chain, "products"); i++) {
        listed |= text_equal(json_string_value(wire_row(chain, "products", i)),
                             wire_text(chain, "commodity"));
    }
    return listed;
}

static void select_advised(crafting_page *self, const json_t *chain) {
    for (int i = 0; i < wire_count(chain, "steps"); i++) {
        if (text_equal(wire_text(wire_row(chain, "steps", i), "commodity"), self->advised)) {
            self->steps.selected = i;
            self->advised[0] = '\0';
        }
    }
}

static void draw_switch(crafting_page *self, ui_context *ui, const json_t *chain, ui_rect *row) {
    int count = wire_count(chain, "products"), shown = 0;
    for (int i = 0; i < count; i++) {
        shown = text_equal(json_string_value(wire_row(chain, "products", i)), self->commodity)
                    ? i
                    : shown;
    }
    if (count < 2) {
        return;
    }
    ui_button_spec next = {"Other", UI_KEY_RIGHT, "product"};
    int step = -ui_key(ui, UI_KEY_LEFT, "product");
    step += ui_button(ui, ui_take_right(ui, row, ui_button_width(ui, next)), next);
    if (step) {
        show(self, json_string_value(wire_row(chain, "products", (shown + step + count) % count)));
    }
}

void crafting_page_draw(crafting_page *self, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"Takes", 24, 2},
                                        {"Comes from", 30, 3},
                                        {"Built", 5, 0, UI_RIGHT},
                                        {"Stock", 6, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    heed_next_step(self, on);
    json_t *query = stage_message("query.career.chain", "{s:s*}", "commodity",
                                  *self->commodity ? self->commodity : NULL);
    view answer = client_ask(on->client, query, 1);
    const json_t *chain = answer.data;
    if (!chain) {
        say_empty(ui, body, answer.serial ? "This tier has no crate." : "");
        return;
    }
    if (!is_listed(chain)) {
        show(self, ""); // the crate of a tier that has been left behind
    }
    select_advised(self, chain);
    ui_rect lower = ui_take_bottom(ui, &body, ui_size(ui, 5, 156));
    const char *title = wire_text(wire_row(chain, "steps", 0), "title");
    ui_rect area = ui_panel(ui, body, ui_format(ui, "How to make %s", title));
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_table table = ui_begin_table(ui, area, &self->steps, columns, COUNT_OF(columns),
                                    wire_count(chain, "steps"));
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, wire_row(chain, "steps", i));
    }
    const json_t *step = wire_row(chain, "steps", self->steps.selected);
    draw_buyers(ui, chain, ui_take_right(ui, &lower, ui_size(ui, 34, 420)));
    ui_rect about = ui_panel(ui, lower, wire_text(step, "title"));
    ui_paragraph(ui, &about, UI_BODY, ui_with_page_keys(ui, how_text(ui, step)));
    draw_switch(self, ui, chain, &buttons);
    draw_buttons(self, on, chain, buttons);
    if (self->choosing_buyer) {
        draw_buyer_picker(self, on, chain);
    }
}
