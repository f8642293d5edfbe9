// How a crate or a kind of science is made, with one key each to build, supply and sell it.
#include "base/memory.h"
#include "ui/career/pages.h"
#include "ui/core/guide.h"
#include "ui/core/picker.h"

static const char *source_text(ui_context *ui, const chain_step_row *step) {
    const char *sold = step->sold_at.count && step->depth
                           ? ui_format(ui, "buy: %s", names_text(ui, step->sold_at))
                           : "";
    const char *made = step->making.crafted   ? step->making.machine_title
                       : step->mined_at.count ? "Miner"
                                              : "";
    return ui_format(ui, "%s%s%s", made, *made && *sold ? ", or " : "", sold);
}

static void draw_row(const ui_table *table, int i, const chain_step_row *step) {
    ui_context *ui = table->ui;
    int depth = (int)step->depth;
    ui_rect name = ui_cell_box(table, i, 0);
    ui_cut_left(&name, depth * ui_size(ui, 1, 22));
    ui_item_icon(ui, &name, label_icon(step->item));
    ui_text(ui, name, depth ? UI_BODY : UI_STRONG, "%s%s",
            depth ? ui_format(ui, "%" PRId64 " ", step->count) : "", step->item.title);
    list_cell(table, i, 1, UI_MUTED, source_text(ui, step));
    if (step->making.built) {
        ui_cell(table, i, 2, UI_GOOD, "%s", count_text(ui, step->making.built));
    }
    ui_cell(table, i, 3, step->stock ? UI_STRONG : UI_MUTED, "%s", count_text(ui, step->stock));
}

static const char *how_text(ui_context *ui, const chain_step_row *step) {
    if (*step->locked) {
        return ui_format(ui, "%s.", step->locked);
    }
    if (step->making.crafted) {
        return ui_format(ui, "One %s costs %s and makes %" PRId64 " a minute. {B} builds its line.",
                         step->making.machine_title, money_text(ui, step->making.machine_cost),
                         step->making.per_minute);
    }
    if (step->mined_at.count) {
        return ui_format(ui, "%sA miner digs %" PRId64 " a minute, on %s.",
                         step->sold_at.count ? "{U} has a ship bring it. " : "",
                         step->making.per_minute, names_text(ui, step->mined_at));
    }
    return ui_format(ui,
                     "Buy it at %s, and unload it where the factory is. {U} has a ship do that.",
                     step->sold_at.count ? names_text(ui, step->sold_at) : "no port");
}

static void draw_buyers(ui_context *ui, const career_chain *chain, ui_rect box) {
    ui_rect area = ui_panel(ui, box, "Who buys it");
    if (chain->buyers.count == 0) {
        ui_paragraph(ui, &area, UI_MUTED,
                     ui_with_page_keys(ui, "No world craves it. Science is for Research ({R})."));
    }
    EACH_ROW(buyer, chain->buyers) {
        ui_pair(ui, &area, buyer->location, UI_STRONG, "%s, wants %s", money_text(ui, buyer->bid),
                count_text(ui, buyer->demand));
    }
}

static void send_fleet(stage *on, const chain_step_row *product, const char *kind, const char *to) {
    SEND(on->client, action_fleet_take_route, .kind = kind, .commodity = product->item.commodity,
         .from = product->making.built_at, .to = to);
}

static void sell_at(stage *on, const chain_step_row *product, const char *port) {
    if (!text_equal(port, product->making.built_at)) {
        send_fleet(on, product, "sell", port);
        return;
    }
    SEND(on->client, action_warehouse_standing_order, .location = port,
         .commodity = product->item.commodity);
    ui_toast(on->ui, UI_GOOD, "It is made on %s, so a standing order sells it, with no ship.",
             port);
}

static void draw_buyer_picker(crafting_page *self, stage *on, const career_chain *chain) {
    ui_context *ui = on->ui;
    picker_row *rows = NULL;
    EACH_ROW(buyer, chain->buyers) {
        const char *port = buyer->location;
        arrput(rows, ((picker_row){buyer->seen ? port : ui_format(ui, "%s (visit it first)", port),
                                   money_text(ui, buyer->bid)}));
    }
    int chosen = picker_draw(ui, &self->buyers,
                             (picker_spec){"Where should a spare ship sell it?", "Send",
                                           "No world craves it.", rows, LENGTH(rows)});
    arrfree(rows);
    self->choosing_buyer = chosen == PICKER_OPEN;
    if (chosen >= 0) {
        sell_at(on, ROW(chain->steps, 0), ROW(chain->buyers, chosen)->location);
    }
}

static bool is_chosen(ui_context *ui, ui_rect *row, ui_button_spec button, const char *refusal) {
    bool pressed = button_in_row(ui, row, button);
    if (pressed && refusal) {
        ui_toast(ui, UI_WARNING, "%s", refusal);
    }
    return pressed && !refusal;
}

static void draw_buttons(crafting_page *self, stage *on, const career_chain *chain, ui_rect row) {
    ui_context *ui = on->ui;
    const chain_step_row *step = ROW(chain->steps, self->steps.selected);
    const chain_step_row *product = ROW(chain->steps, 0);
    const char *site = product->making.built_at;
    const char *home = ASK(on->client, query_user_info)->home;
    const char *unbuilt =
        *site ? NULL
              : ui_with_page_keys(
                    ui, "Build its line first ({B}), so that the ship knows where to go.");
    if (button_in_row(ui, &row, (ui_button_spec){"Build a line", 'b', "build", .primary = true})) {
        // The Factory tab takes up the answer.
        SEND(on->client, query_factory_starter_line, .commodity = step->item.commodity,
             .product = product->item.commodity);
    }
    if (is_chosen(ui, &row, (ui_button_spec){"Supply it", 'u', "supply"}, unbuilt)) {
        send_fleet(on, product, "supply", site);
    }
    if (chain->buyers.count &&
        is_chosen(ui, &row, (ui_button_spec){"Sell it", 's', "sell"}, unbuilt)) {
        self->choosing_buyer = true;
    }
    if (*site && !text_equal(site, home) && chain->buyers.count &&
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

static int product_index(const career_chain *chain, const char *commodity) {
    return record_find_row(&chain->products, sizeof(const char *), 0, commodity);
}

static void select_advised(crafting_page *self, const career_chain *chain) {
    int row = ROW_INDEX(chain->steps, item.commodity, self->advised);
    if (row >= 0) {
        self->steps.selected = row;
        self->advised[0] = '\0';
    }
}

static void draw_switch(crafting_page *self, ui_context *ui, const career_chain *chain,
                        ui_rect *row) {
    int count = chain->products.count;
    int shown = MAX(product_index(chain, self->commodity), 0);
    if (count < 2) {
        return;
    }
    ui_button_spec next = {"Other", UI_KEY_RIGHT, "product"};
    int step = -ui_key(ui, UI_KEY_LEFT, "product");
    step += ui_button(ui, ui_take_right(ui, row, ui_button_width(ui, next)), next);
    if (step) {
        show(self, chain->products.rows[(shown + step + count) % count]);
    }
}

void crafting_page_draw(crafting_page *self, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"Takes", 24, 2},
                                        {"Comes from", 30, 3},
                                        {"Built", 5, 0, UI_RIGHT},
                                        {"Stock", 6, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    heed_next_step(self, on);
    const career_chain *chain = ASK(on->client, query_career_chain, .commodity = self->commodity);
    if (!chain->stamp.arrived) {
        say_empty(ui, body, chain->stamp.serial ? "This tier has no crate." : "");
        return;
    }
    const chain_step_row *product = ROW(chain->steps, 0);
    if (!*product->locked && product_index(chain, chain->commodity) < 0) {
        show(self, ""); // the crate of a tier that has been left behind
    }
    select_advised(self, chain);
    ui_rect lower = ui_take_bottom(ui, &body, ui_size(ui, 5, 156));
    ui_rect area = ui_panel(ui, body, ui_format(ui, "How to make %s", product->item.title));
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_table table =
        ui_begin_table(ui, area, &self->steps, columns, COUNT_OF(columns), chain->steps.count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, ROW(chain->steps, i));
    }
    const chain_step_row *step = ROW(chain->steps, self->steps.selected);
    draw_buyers(ui, chain, ui_take_right(ui, &lower, ui_size(ui, 34, 420)));
    ui_rect about = ui_panel(ui, lower, step->item.title);
    ui_paragraph(ui, &about, UI_BODY, ui_with_page_keys(ui, how_text(ui, step)));
    draw_switch(self, ui, chain, &buttons);
    draw_buttons(self, on, chain, buttons);
    if (self->choosing_buyer) {
        draw_buyer_picker(self, on, chain);
    }
}
