#include "ui/factory/supplies.h"

#include "ui/factory/ready_made.h"

#include "ui/core/picker.h"

enum { LONG_LAP_MINUTES = 20 };

// What the floor is for: a product that a chest can take. NO_ID if it has none yet.
static item_id product_of(const content *data, const factory_design *design) {
    EACH(part, design->parts) {
        const recipe_def *recipe = part->recipe == NO_ID ? NULL : &data->recipes[part->recipe];
        if (recipe && recipe->input_count && recipe->output_count &&
            !data->items[recipe->outputs[0].item].half_made) {
            return recipe->outputs[0].item;
        }
    }
    return NO_ID;
}

static bool is_on_order(const fleet_info *info, const char *commodity, const char *location) {
    EACH_ROW(fleet, info->fleets) {
        EACH_ROW(order, fleet->orders) {
            if (!fleet->paused && text_equal(order->action, "unload") &&
                text_equal(order->commodity, commodity) && text_equal(order->location, location)) {
                return true;
            }
        }
    }
    return false;
}

// For all that its supplies would draw during a long lap.
static int64_t hold_needed(const content *data, const factory_analysis *analysis) {
    int64_t hold = 0;
    for (int i = 0; analysis && i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        if (data->machines[part->type].kind == PART_SUPPLY && LENGTH(part->rates)) {
            hold += fraction_scaled(part->rates[0].rate, LONG_LAP_MINUTES) *
                    data->items[part->rates[0].item].space;
        }
    }
    return hold;
}

// With no `fleet`, it is whichever ships are free.
static void send_fleet(stage *on, const plot_copy *plot, const floor_editor *editor,
                       const char *fleet) {
    const content *data = plot->data;
    SEND(on->client, action_fleet_take_route, .kind = "supply",
         .commodity = data->items[product_of(data, editor_design(editor))].name,
         .to = data->places[plot->place].name, .fleet = fleet);
}

void supply_offer_draw(supply_offer *self, stage *on, const plot_copy *plot, editor_site site,
                       const floor_editor *editor, ui_rect *body) {
    ui_context *ui = on->ui;
    const content *data = plot->data;
    if (!site.plot->rules.count || product_of(data, editor_design(editor)) == NO_ID) {
        return;
    }
    item_id *goods = editor_goods_lacking(editor, NO_ID);
    const fleet_info *info = goods ? ASK(on->client, query_fleet_info) : NULL;
    for (int i = LENGTH(goods) - 1; i >= 0; i--) {
        if (!info->stamp.arrived ||
            is_on_order(info, data->items[goods[i]].name, data->places[plot->place].name)) {
            arrdel(goods, (size_t)i);
        }
    }
    if (LENGTH(goods)) {
        const char *words =
            ui_format(ui, stage_ship_ban(on) ? "Bring %s yourself." : "No fleet brings %s.",
                      editor_goods_text(editor, goods));
        ui_button_spec send = {stage_ship_ban(on) ? NULL : "Send a fleet",
                               ACTION_FACTORY_READY_MADE, "supply"};
        bool asked = offer_row(ui, body, send, UI_WARNING, words);
        if (asked && info->can_take_route) {
            send_fleet(on, plot, editor, NULL);
        } else if (asked) {
            *self = (supply_offer){true, .table.keeps_order = true};
        }
    }
    arrfree(goods);
}

void supply_offer_draw_dialog(supply_offer *self, stage *on, const plot_copy *plot,
                              const floor_editor *editor) {
    self->choosing &= product_of(plot->data, editor_design(editor)) != NO_ID;
    if (!self->choosing) {
        return;
    }
    ui_context *ui = on->ui;
    const fleet_info *info = ASK(on->client, query_fleet_info);
    const shipyard_info *yard = ASK(on->client, query_shipyard_info);
    int64_t needed = hold_needed(plot->data, editor_analysis(editor));
    picker_row *rows = NULL;
    const char **names = NULL; // the types of ship to buy, and then the fleets
    EACH_ROW(ship, yard->ships) {
        if (info->has_room && yard->docked && ship->most_buy > 0 && !*ship->locked &&
            ship->holdspace >= needed) {
            arrput(names, ship->type);
            arrput(rows, ((picker_row){ui_format(ui, "Buy a %s, with a hold of %s", ship->type,
                                                 count_text(ui, ship->holdspace)),
                                       price_text(ui, ship->price)}));
        }
    }
    int for_sale = LENGTH(rows);
    EACH_ROW(fleet, info->fleets) {
        if (text_equal(fleet->duty, "trade") && fleet->holdspace >= needed) {
            arrput(names, fleet->status.name);
            arrput(rows,
                   ((picker_row){ui_format(ui, "Take %s off its route", fleet->status.name),
                                 ui_format(ui, "holds %s", count_text(ui, fleet->holdspace))}));
        }
    }
    int chosen = picker_draw(
        ui, &self->table,
        (picker_spec){
            ui_format(ui, "Ships to bring them: a hold of %s or more", count_text(ui, needed)),
            "Send", info->route_refusal, rows, LENGTH(rows), BUTTON("Shipyard", 's', "shipyard")});
    if (chosen >= 0 && chosen < for_sale) {
        SEND(on->client, action_shipyard_buy, .type = names[chosen]);
        send_fleet(on, plot, editor, NULL);
    } else if (chosen >= 0 && chosen < LENGTH(names)) {
        send_fleet(on, plot, editor, names[chosen]);
    } else if (chosen == DIALOG_OTHER) {
        stage_show(on, (screen_target){SCREEN_FLEET, "Shipyard"});
    }
    self->choosing = chosen == DIALOG_OPEN;
    arrfree(rows);
    arrfree(names);
}
