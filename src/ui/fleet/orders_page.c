// A fleet's standing orders, and the dialog in which one is written. Each change is sent at once,
// as the whole list.
#include "scenes/sprites.h"
#include "ui/fleet/pages.h"

enum { BUY, SELL, LOAD, UNLOAD, ACTION_COUNT };
static const char *const actions[ACTION_COUNT] = {"buy", "sell", "load", "unload"};

static int action_of(const fleet_order_row *order) {
    int action = ACTION_COUNT - 1;
    while (action > BUY && !text_equal(actions[action], order->action)) {
        action--;
    }
    return action;
}

// Such as "up to 120 aboard, at $30 or less".
static const char *order_terms(ui_context *ui, const fleet_order_row *order) {
    static const char *const unbounded[] = {"a full hold", "all", "a full hold", "all"};
    static const char *const bounded[] = {"aboard", "a visit", "aboard", "in store"};
    int action = action_of(order);
    int64_t quantity = order->quantity;
    money limit = order->price;
    return ui_format(
        ui, "%s%s%s",
        quantity ? ui_format(ui, "up to %s %s", count_text(ui, quantity), bounded[action])
                 : unbounded[action],
        limit
            ? ui_format(ui, ", at %s or %s", money_text(ui, limit), action == BUY ? "less" : "more")
            : "",
        order->wait ? ", and wait" : "");
}

static void order_editor_open(order_editor *self, const fleet_order_row *order, int index,
                              bool adding) {
    *self = (order_editor){true,
                           index,
                           adding,
                           .action = action_of(order),
                           .quantity = order->quantity,
                           .limit = order->price,
                           .wait = order->wait};
    text_copy(self->port, sizeof self->port, order->location);
    text_copy(self->commodity, sizeof self->commodity, order->commodity);
}

// Its text is the editor's.
static fleet_order_row as_order(const order_editor *self) {
    bool priced = self->limit && self->action <= SELL;
    return (fleet_order_row){self->port,
                             actions[self->action],
                             self->commodity,
                             .quantity = self->quantity,
                             .has_quantity = self->quantity != 0,
                             .price = priced ? self->limit : 0,
                             .has_price = priced,
                             .wait = self->wait};
}

static void draw_ports(order_editor *self, stage *on, ui_rect box) {
    static const ui_column columns[] = {{"At", 8, 1}};
    const map_info *map = ASK(on->client, query_map_info);
    const char **ports = NULL;
    self->ports.selected = 0;
    EACH_ROW(port, map->ports) {
        if (port->seen) {
            self->ports.selected =
                text_equal(port->name, self->port) ? LENGTH(ports) : self->ports.selected;
            arrput(ports, port->name);
        }
    }
    ui_table table = BEGIN_TABLE(on->ui, box, &self->ports, columns, LENGTH(ports));
    for (int i = table.first; ports && i < table.end; i++) {
        ui_cell(&table, i, 0, UI_STRONG, "%s", ports[i]);
    }
    if (ports) {
        text_copy(self->port, sizeof self->port, ports[self->ports.selected]);
    }
    arrfree(ports);
}

// Any good can be sold or carried, so those that are stored or wanted here come first.
static market_row *goods_on_offer(const order_editor *self, const market_info *market) {
    market_row *goods = NULL;
    for (int pass = 0; pass < 3; pass++) {
        EACH_ROW(good, market->goods) {
            int place = good->warehouse ? 0 : good->wanted ? 1 : 2;
            if (place == pass && !*good->locked && (self->action != BUY || good->has_ask)) {
                arrput(goods, *good);
            }
        }
    }
    return goods;
}

// Gives the chosen good's title.
static const char *draw_goods(order_editor *self, stage *on, ui_rect box) {
    static const ui_column columns[] = {
        {"Good", 14, 1}, {"Price", 7, 0, UI_RIGHT}, {"Stored", 6, 0, UI_RIGHT}};
    ui_context *ui = on->ui;
    market_row *goods =
        goods_on_offer(self, ASK(on->client, query_market_info, .location = self->port));
    market_row_list list = {goods, .count = LENGTH(goods)};
    self->goods.selected = MAX(ROW_INDEX(list, item.commodity, self->commodity), 0);
    ui_table table = BEGIN_TABLE(ui, box, &self->goods, columns, list.count);
    for (int i = table.first; goods && i < table.end; i++) {
        const market_row *good = &goods[i];
        ui_icon_cell(&table, i, 0, label_icon(good->item), UI_STRONG, good->item.title);
        ui_cell(&table, i, 1, UI_BODY, "%s",
                money_text(ui, self->action == BUY ? good->ask : good->bid));
        ui_cell(&table, i, 2, UI_MUTED, "%s",
                good->warehouse ? count_text(ui, good->warehouse) : "");
    }
    const char *title = "";
    if (goods) {
        text_copy(self->commodity, sizeof self->commodity,
                  goods[self->goods.selected].item.commodity);
        title = goods[self->goods.selected].item.title;
    }
    arrfree(goods);
    return title;
}

// Gives what is left for the field.
static ui_rect draw_label(ui_context *ui, ui_rect box, const char *label) {
    ui_text(ui, ui_cut_left(&box, ui_size(ui, 7, 64)), UI_MUTED, "%s", label);
    ui_cut_right(&box, ui_size(ui, 1, 0));
    return box;
}

static void draw_actions(order_editor *self, ui_context *ui, ui_rect row) {
    static const char *const labels[ACTION_COUNT] = {"Buy", "Sell", "Load", "Unload"};
    for (int action = 0; action < ACTION_COUNT; action++) {
        ui_button_spec button = {
            ui_format(ui, "%s%s", labels[action], action == self->action ? " ✓" : ""),
            actions[action][0], actions[action], .selected = action == self->action};
        if (button_in_column(ui, row, action, ACTION_COUNT, button)) {
            self->limit = action == self->action ? self->limit : 0;
            self->action = action;
        }
    }
}

// True when the player accepts the order.
static bool order_editor_draw(order_editor *self, stage *on) {
    ui_context *ui = on->ui;
    int control = ui_sizes(ui)->control;
    ui_rect area = ui_begin_dialog(ui, self->adding ? "New order" : "Change this order",
                                   ui_size(ui, 68, 700), ui_size(ui, 16, 470));
    // Before the tables, which would otherwise take Enter.
    dialog_answer given = confirm_buttons(ui, row_below(ui, &area),
                                          ENTER_BUTTON(self->adding ? "Add" : "Change", NULL));
    ui_rect summary = ui_take_bottom(ui, &area, ui_size(ui, 2, 48));
    bool stacked = ui_is_narrow(ui);
    ui_rect terms =
        ui_take_bottom(ui, &area, stacked ? 3 * control + 2 * ui_sizes(ui)->gap : control);
    ui_rect (*share)(const ui_context *, ui_rect, int, int) =
        stacked ? ui_grid_row : ui_grid_column;
    ui_rect choices = ui_take_top(ui, &area, control);
    area = ui_inset(area, ui_size(ui, 1, 8), 0);
    ui_cut_bottom(&area, ui_size(ui, 1, 0));
    draw_ports(self, on, ui_cut_left(&area, area.width / 3));
    ui_cut_left(&area, ui_size_or(ui, 3, 32, 16));
    const char *title = draw_goods(self, on, area);
    ui_number_field(ui, draw_label(ui, share(ui, terms, 0, 3), "Up to"), &self->quantity,
                    CONTENT_MAX_QUANTITY);
    if (self->action <= SELL) {
        ui_money_field(ui, draw_label(ui, share(ui, terms, 1, 3), "Limit"), &self->limit,
                       CONTENT_MAX_SCALED_PRICE);
    }
    ui_button_spec wait = {self->wait ? "Wait: yes" : "Wait: no", 'w', "wait until done",
                           .selected = self->wait};
    self->wait ^= ui_button(ui, share(ui, terms, 2, 3), wait);
    draw_actions(self, ui, choices);

    fleet_order_row order = as_order(self);
    ui_text(ui, ui_cut_top(&summary, summary.height / 2), UI_SMALL | UI_MUTED,
            "%s0 means no bound.",
            ui_is_compact(ui) ? "" : "Tab moves between the lists and numbers. ");
    ui_text(ui, summary, UI_STRONG | UI_ACCENT, "At %s, %s %s: %s.", self->port,
            actions[self->action], title, order_terms(ui, &order));
    self->open = !ui_end_dialog(ui) && !given.accepted && !given.cancelled;
    return given.accepted;
}

static void send_list(orders_page *self, const fleet_context *at, fleet_order_row_list orders) {
    json_t *before = self->sent; // which may hold the text of `orders`
    self->sent = ENCODE(action_fleet_orders, .fleet = at->fleet->status.name, .orders = orders);
    self->serial = client_do(at->on->client, json_deep_copy(self->sent));
    json_decref(before);
}

// An stb_ds array, as are the `orders` below.
static fleet_order_row *copy_of_list(const orders_page *self, const fleet_context *at) {
    fleet_order_row_list list = at->fleet->orders;
    if (self->sent && client_awaits(at->on->client, at->info->stamp, self->serial)) {
        const action_fleet_orders *sent = EVENT_AS(at->on->client, action_fleet_orders, self->sent);
        list = text_equal(sent->fleet, at->fleet->status.name) ? sent->orders : list;
    }
    fleet_order_row *orders = NULL;
    EACH_ROW(order, list) {
        arrput(orders, *order);
    }
    return orders;
}

const market_row *fleet_order_good(const fleet_context *at, const fleet_order_row *order) {
    const market_info *market = ASK(at->on->client, query_market_info, .location = order->location);
    return ROW(market->goods, ROW_INDEX(market->goods, item.commodity, order->commodity));
}

// What is taken aboard must go somewhere, and an empty hold can be filled where it is.
static fleet_order_row likely_next(const fleet_context *at, const fleet_order_row *before) {
    static const int follows[ACTION_COUNT] = {
        [BUY] = SELL, [SELL] = BUY, [LOAD] = UNLOAD, [UNLOAD] = LOAD};
    if (!before) {
        return (fleet_order_row){at->fleet->location, actions[BUY], ""};
    }
    int action = action_of(before);
    const char *buyer =
        action == BUY || action == LOAD ? fleet_order_good(at, before)->best_buyer : "";
    return (fleet_order_row){*buyer ? buyer : before->location, actions[follows[action]],
                             before->commodity};
}

static bool draw_list(orders_page *self, const fleet_context *at, const fleet_order_row *orders,
                      ui_rect area) {
    static const ui_column columns[] = {
        {"", 4}, {"At", 9, 1}, {"Do", 6, 1}, {"Good", 17, 2}, {"How much", 36, 4}};
    ui_context *ui = at->on->ui;
    int count = LENGTH(orders);
    if (count == 0) {
        ui_empty_note(
            ui, area,
            ui_with_page_keys(ui, "No orders yet. {fleet_route} writes them from one of the best "
                                  "routes. Or add your own with {fleet_add}: to link two "
                                  "factories, load at one world and unload at the other."));
        return false;
    }
    self->table.keeps_order = true;
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, count);
    for (int i = table.first; i < table.end; i++) {
        const fleet_order_row *order = &orders[i];
        item_label good = fleet_order_good(at, order)->item;
        ui_cell(&table, i, 0, UI_ACCENT, "%s", i == at->fleet->next_order ? "next" : "");
        ui_cell(&table, i, 1, UI_STRONG, "%s", order->location);
        ui_cell(&table, i, 2, UI_INFO, "%s", order->action);
        ui_icon_cell(&table, i, 3, label_icon(good), UI_STRONG, good.title);
        ui_cell(&table, i, 4, UI_BODY, "%s", order_terms(ui, order));
    }
    return table.activated;
}

// True if it changed the list.
static bool draw_buttons(orders_page *self, const fleet_context *at, fleet_order_row *orders,
                         bool activated, ui_rect row) {
    ui_context *ui = at->on->ui;
    int index = self->table.selected;
    const fleet_order_row *order = orders ? &orders[index] : NULL;
    fleet_order_row next = likely_next(at, order);
    if (button_in_row(ui, &row,
                      BUTTON("Take route", ACTION_FLEET_ROUTE, "take route", .primary = !order))) {
        roster_dialog_open(at, ROSTER_ROUTE);
    }
    if (button_in_row(ui, &row, BUTTON("Add", ACTION_FLEET_ADD, "add"))) {
        order_editor_open(&self->editor, &next, order ? index + 1 : 0, true);
    }
    if (!order) {
        return false;
    }
    if (button_in_row(ui, &row, BUTTON("Change", ACTION_FLEET_CHANGE, "change")) || activated) {
        order_editor_open(&self->editor, order, index, false);
    }
    if (button_in_row(ui, &row, BUTTON("Delete", ACTION_FLEET_DELETE, "delete"))) {
        arrdel(orders, (size_t)index);
        return true;
    }
    if (index && button_in_row(ui, &row, BUTTON("Move up", ACTION_FLEET_MOVE_UP, "move up"))) {
        fleet_order_row above = orders[index - 1];
        orders[--self->table.selected] = *order;
        orders[index] = above;
        return true;
    }
    return false;
}

static void draw_for_own(const fleet_context *at, ui_rect area) {
    ui_context *ui = at->on->ui;
    const char *ban = stage_ship_ban(at->on) ?: stage_selling_ban(at->on);
    if (ban) {
        ui_empty_note(ui, area, ui_format(ui, "You fly this fleet yourself. %s", ban));
        return;
    }
    ui_rect row = row_below(ui, &area);
    ui_empty_note(
        ui, area,
        ui_with_page_keys(
            ui,
            "You fly this fleet yourself. To have a ship trade for you, buy one in the Shipyard "
            "({fleet_shipyard}). Then give it a route, or split it off and write its orders."));
    if (button_in_row(ui, &row,
                      BUTTON("Take route", ACTION_FLEET_ROUTE, "take route", .primary = true))) {
        roster_dialog_open(at, ROSTER_ROUTE);
    }
    if (button_in_row(ui, &row, BUTTON("Split", ACTION_FLEET_SELL, "split"))) {
        roster_dialog_open(at, ROSTER_SPLIT);
    }
}

void orders_draw(orders_page *self, const fleet_context *at, ui_rect box) {
    ui_context *ui = at->on->ui;
    if (ui_has_pictures(ui) && at->fleet->orders.count) {
        fleet_draw_route(at, ui_top_pane(ui, &box, ui_size_or(ui, 0, 220, 180)));
    }
    ui_rect area = ui_panel(ui, box, "Standing orders, in a loop");
    if (fleet_is_own(at->fleet)) {
        draw_for_own(at, area);
        return;
    }
    fleet_order_row *orders = copy_of_list(self, at);
    ui_rect row = row_below(ui, &area);
    self->table.selected = CLAMP_TO(self->table.selected, 0, MAX(LENGTH(orders) - 1, 0));
    bool changed = draw_buttons(self, at, orders, draw_list(self, at, orders, area), row);
    order_editor *editor = &self->editor;
    // Another program may have shortened the list meanwhile.
    if (editor->open && order_editor_draw(editor, at->on) &&
        editor->index < LENGTH(orders) + editor->adding) {
        if (editor->adding) {
            size_t later = (size_t)(LENGTH(orders) - editor->index);
            arrput(orders, (fleet_order_row){0});
            memmove(&orders[editor->index + 1], &orders[editor->index], later * sizeof *orders);
        }
        orders[editor->index] = as_order(editor);
        self->table.selected = editor->index;
        changed = true;
    }
    if (changed) {
        send_list(self, at, (fleet_order_row_list){orders, .count = LENGTH(orders)});
    }
    arrfree(orders);
}
