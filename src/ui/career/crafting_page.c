#include "ui/career/crafting_page.h"

#include "scenes/counters.h"
#include "ui/core/guide.h"
#include "ui/core/picker.h"
#include "ui/core/pictured.h"
#include "ui/core/shelf_dialog.h"

static const char *source_text(ui_context *ui, const chain_step_row *step) {
    const char *sold = step->sold_at.count && step->depth
                           ? ui_format(ui, "buy: %s", names_text(ui, step->sold_at))
                           : "";
    const char *made =
        step->making.crafted || step->mined_at.count ? step->making.machine_title : "";
    if (*made && step->depth && step->making.makes > 1) {
        made = ui_format(ui, "%s, %" PRId64 " at a time", made, step->making.makes);
    }
    return ui_format(ui, "%s%s%s", made, *made && *sold ? ", or " : "", sold);
}

static void draw_step(const ui_table *table, int i, const chain_step_row *step) {
    ui_context *ui = table->ui;
    int depth = (int)step->depth;
    ui_rect name = ui_cell_box(table, i, 0);
    ui_cut_left(&name, depth * ui_size(ui, 1, 22));
    ui_item_icon(ui, &name, label_icon(step->item));
    int64_t count = depth ? step->count : step->making.makes; // both are for one craft
    ui_text(ui, name, depth ? UI_BODY : UI_STRONG, "%s%s",
            depth || count > 1 ? ui_format(ui, "%" PRId64 " ", count) : "", step->item.title);
    ui_sort_by_text(table, i, 0, step->item.title);
    list_cell(table, i, 1, UI_MUTED, source_text(ui, step));
    if (step->making.built) {
        ui_cell(table, i, 2, UI_GOOD, "%s", count_text(ui, step->making.built));
    }
    ui_cell(table, i, 3, step->stock ? UI_STRONG : UI_MUTED, "%s", count_text(ui, step->stock));
}

static bool has_shelf(const stage *on, const char *commodity) {
    return FIND_ROW(ASK(on->client, query_kitchen_info)->shelves, item.commodity, commodity);
}

static const char *how_text(const stage *on, const chain_step_row *step) {
    ui_context *ui = on->ui;
    bool has_ships = !stage_ship_ban(on);
    if (*step->locked) {
        return ui_format(ui, "%s.", step->locked);
    }
    if (*step->making.rule) {
        return ui_format(ui,
                         "One %s makes up to %" PRId64
                         " a minute, only under the rule %s. {B} opens such a plot.",
                         step->making.machine_title, step->making.per_minute, step->making.rule);
    }
    if (step->making.crafted) {
        return ui_format(ui,
                         "One %s costs %s and makes %" PRId64 " a minute. {B} builds its line%s.",
                         step->making.machine_title, price_text(ui, step->making.machine_cost),
                         step->making.per_minute,
                         has_shelf(on, step->item.commodity)
                             ? ", with your fastest machines, which may cost far more"
                             : "");
    }
    if (step->mined_at.count) {
        return ui_format(ui, "%sA miner digs %" PRId64 " a minute, on %s.",
                         step->sold_at.count && has_ships ? "{U} has a ship bring it. " : "",
                         step->making.per_minute, names_text(ui, step->mined_at));
    }
    return ui_format(ui, "Buy it at %s, and unload it where the factory is.%s",
                     step->sold_at.count ? names_text(ui, step->sold_at) : "no port",
                     has_ships ? " {U} has a ship do that." : "");
}

static void draw_buyers(const stage *on, const career_chain *chain, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, "Who buys it");
    if (has_shelf(on, chain->commodity)) {
        ui_paragraph(ui, &area, UI_GOOD, "Its shelf takes it, at home.");
    } else if (chain->buyers.count == 0) {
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
    self->choosing_buyer = chosen == DIALOG_OPEN;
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
    if (button_in_row(ui, &row, BUTTON("Build a line", 'b', "build", .primary = true))) {
        // The Factory tab takes up the answer.
        SEND(on->client, query_factory_starter_line, .commodity = step->item.commodity,
             .product = product->item.commodity);
    }
    if (stage_ship_ban(on)) {
        return; // the rest send ships
    }
    if ((chain->shipped_in.count || !has_shelf(on, chain->commodity)) &&
        is_chosen(ui, &row, BUTTON("Supply it", 'u', "supply"), unbuilt)) {
        send_fleet(on, product, "supply", site);
    }
    if (has_shelf(on, chain->commodity)) {
        if (!text_equal(site, home) &&
            button_in_row(ui, &row, BUTTON("Bring it home", 'h', "haul"))) {
            shelf_dialog_open(on, chain->commodity, NULL);
        }
        return;
    }
    if (chain->buyers.count && !stage_selling_ban(on) &&
        is_chosen(ui, &row, BUTTON("Sell it", 's', "sell"), unbuilt)) {
        self->choosing_buyer = true;
    }
    if (*site && !text_equal(site, home) && chain->buyers.count &&
        button_in_row(ui, &row, BUTTON("Haul home", 'h', "haul"))) {
        send_fleet(on, product, "haul", home);
    }
}

static void show(crafting_page *self, const char *product) {
    text_copy(self->commodity, sizeof self->commodity, product);
    self->steps = (ui_table_state){0};
}

static void select_next_step(crafting_page *self, const stage *on) {
    const career_next_step *step = guide_fresh_step(on, "Crafting", &self->advised_visit);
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
    int step = step_by_button(ui, row, "Other", "product");
    if (step) {
        show(self, chain->products.rows[(shown + step + count) % count]);
    }
}

static void draw_on_bench(ui_context *ui, ui_rect tile, const chain_step_row *step, int64_t count) {
    const char *name = ui_format(ui, "%" PRId64 " %s", count, step->item.title);
    ui_rect place = ui_shelf_place(ui, tile, name, false, UI_MUTED,
                                   ui_format(ui, "%s in stock", count_text(ui, step->stock)));
    ui_pile(ui, place, label_icon(step->item), (int)MIN(count, MOST_IN_A_PILE));
}

// The chosen row's recipe as a sum, on a bench. A raw good shows the recipe that it goes into.
static void draw_bench(ui_context *ui, const career_chain *chain, int chosen, ui_rect box) {
    const chain_step_row *steps = chain->steps.rows;
    int count = chain->steps.count;
    int made = CLAMP_TO(chosen, 0, count - 1);
    if (made + 1 == count || steps[made + 1].depth <= steps[made].depth) {
        for (int64_t depth = steps[made].depth; made > 0 && steps[made].depth >= depth;) {
            made--;
        }
    }
    const chain_step_row **terms = NULL;
    for (int i = made + 1; i < count && steps[i].depth > steps[made].depth; i++) {
        if (steps[i].depth == steps[made].depth + 1) {
            arrput(terms, &steps[i]);
        }
    }
    arrput(terms, &steps[made]);
    int last = LENGTH(terms) - 1;
    box = ui_centered(box, LENGTH(terms) * ui_size(ui, 0, 210), box.height);
    ui_tiles places = {0, LENGTH(terms), .box = box, .columns = LENGTH(terms), .rows = 1};
    ui_shelves(ui, &places);
    for (int i = 0; i <= last; i++) {
        ui_rect tile = ui_tile_box(&places, i);
        draw_on_bench(ui, tile, terms[i],
                      i < last ? terms[i]->count : MAX(terms[i]->making.makes, 1));
        ui_rect sign = {tile.x - tile.width / 2, tile.y, tile.width, tile.height * 2 / 3};
        ui_text(ui, sign, UI_TITLE | UI_ACCENT | UI_CENTER, "%s", !i ? "" : i < last ? "+" : "→");
    }
    arrfree(terms);
}

void crafting_page_draw(crafting_page *self, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"Takes", 24, 2},
                                        {"Comes from", 30, 3},
                                        {"Built", 5, 0, UI_RIGHT},
                                        {"Stock", 6, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    select_next_step(self, on);
    const career_chain *chain = ASK(on->client, query_career_chain, .commodity = self->commodity);
    if (!chain->stamp.arrived) {
        ui_empty_note(ui, body, chain->stamp.serial ? "This tier has no crate." : "");
        return;
    }
    const chain_step_row *product = ROW(chain->steps, 0);
    if (!*product->locked && product_index(chain, chain->commodity) < 0) {
        show(self, ""); // the crate of a tier that has been left behind
    }
    select_advised(self, chain);
    if (page_is_pictured(ui) && chain->steps.count) {
        draw_bench(ui, chain, self->steps.selected, ui_top_pane(ui, &body, ui_size(ui, 0, 136)));
    }
    bool beside = page_is_pictured(ui) && !ui_is_compact(ui);
    ui_rect lower = beside ? ui_take_right(ui, &body, ui_size(ui, 0, 340))
                           : ui_bottom_pane(ui, &body, ui_size(ui, 5, 156));
    ui_rect area = ui_panel(ui, body, ui_format(ui, "How to make %s", product->item.title));
    ui_rect buttons = row_below(ui, &area);
    ui_table table = BEGIN_TABLE(ui, area, &self->steps, columns, chain->steps.count);
    for (int i = table.first; i < table.end; i++) {
        draw_step(&table, i, ROW(chain->steps, i));
    }
    const chain_step_row *step = ROW(chain->steps, self->steps.selected);
    draw_buyers(on, chain,
                beside ? ui_take_bottom(ui, &lower, lower.height * 3 / 5)
                       : ui_right_pane(ui, &lower, ui_size(ui, 34, 420), 150));
    ui_rect about = ui_panel(ui, lower, step->item.title);
    ui_paragraph(ui, &about, UI_BODY, ui_with_page_keys(ui, how_text(on, step)));
    draw_switch(self, ui, chain, &buttons);
    draw_buttons(self, on, chain, buttons);
    if (self->choosing_buyer) {
        draw_buyer_picker(self, on, chain);
    }
}
