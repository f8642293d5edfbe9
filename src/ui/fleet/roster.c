// The list of fleets: what each earns, and what the selected one is doing.
#include "scenes/portraits.h"
#include "scenes/space_scene.h"
#include "scenes/sprites.h"
#include "ui/core/pictured.h"
#include "ui/core/port_view.h"
#include "ui/core/shelf_dialog.h"
#include "ui/core/summaries.h"
#include "ui/fleet/pages.h"
#include "widgets/tiles.h"

static ui_style state_tone(const char *state) {
    return text_equal(state, "waiting")                                  ? UI_WARNING
           : text_equal(state, "paused") || text_equal(state, "laid up") ? UI_BAD
           : text_equal(state, "idle") || text_equal(state, "captain")   ? UI_MUTED
                                                                         : UI_GOOD;
}

static ui_style trouble_tone(const fleet_update *fleet) {
    bool mild = text_equal(fleet->trouble, "idle") || text_equal(fleet->trouble, "too small");
    return mild ? UI_WARNING : UI_BAD;
}

static const char *job_of(const fleet_context *at, const fleet_update *fleet) {
    if (text_equal(fleet->duty, "trade")) {
        return text_equal(at->info->dispatcher, "on") ? "dispatch" : "trade";
    }
    return fleet->orders.count ? fleet->duty : "";
}

static void draw_row(const ui_table *table, int i, const fleet_context *at) {
    const fleet_update *fleet = ROW(at->info->fleets, i);
    ui_context *ui = table->ui;
    const char *state = fleet->status.state;
    money per_hour = fleet->profit_per_hour;
    bool for_shelf = text_equal(fleet->duty, "shelf"); // its gain is in the kitchen's books
    const fleet_ship_row *flagship = ROW(fleet->ships, 0);
    ui_rect name = ui_cell_box(table, i, 0);
    ui_ship_portrait(ui, &name, flagship->type, flagship->look);
    ui_text(ui, name, UI_STRONG, "%s", fleet->status.name);
    ui_sort_by_text(table, i, 0, fleet->status.name);
    if (*fleet->trouble) {
        ui_cell(table, i, 1, UI_STRONG | trouble_tone(fleet), "! %s", fleet->trouble);
    } else {
        ui_cell(table, i, 1, state_tone(state), "%s", fleet_is_own(fleet) ? "with you" : state);
    }
    ui_cell(table, i, 2, UI_MUTED, "%s", job_of(at, fleet));
    ui_cell(table, i, 3, UI_BODY, "%s%s", *fleet->destination ? "→ " : "",
            *fleet->destination ? fleet->destination : fleet->location);
    if (fleet->seconds) {
        ui_cell(table, i, 4, UI_MUTED, "%s", countdown_text(ui, fleet->seconds));
    }
    bool collapsing = false;
    EACH_ROW(load, fleet->cargo) {
        collapsing |= load->collapse.will_land < load->quantity && load->has_collapse;
    }
    ui_cell(table, i, 5, collapsing ? UI_WARNING : UI_BODY, "%s / %s",
            count_text(ui, fleet->filled_space), count_text(ui, fleet->holdspace));
    if (fleet->has_profit_per_hour) {
        ui_cell(table, i, 6, (for_shelf ? UI_BODY : UI_STRONG) | gain_tone(per_hour), "%s",
                signed_money_text(ui, per_hour));
    } else if (fleet->orders.count && !fleet->paused) {
        ui_cell(table, i, 6, UI_MUTED, "first lap");
    }
}

enum { BERTH_WIDTH = 170, BERTH_HEIGHT = 104 };

// Its largest ship: in flight, or in the hangar with others of the fleet behind it.
static void draw_berth_picture(const fleet_context *at, const fleet_update *fleet, ui_rect box) {
    enum { MOST_ESCORTS = 2 };
    ui_context *ui = at->on->ui;
    bool flying = *fleet->destination;
    ui_space(ui, box, world_of_port(at->on, flying ? fleet->destination : fleet->location),
             flying ? VIEW_OVER_WORLD : VIEW_FROM_HANGAR);
    const fleet_ship_row *largest = fleet_largest_ship(fleet);
    int length = MIN(box.width * 3 / 5, box.height * 8 / 5);
    ui_point middle = ui_middle(box);
    for (int i = MIN(fleet->ships.count - 1, MOST_ESCORTS); i >= 0; i--) {
        const fleet_ship_row *ship = ROW(fleet->ships, i - 1);
        ship = !i ? largest : ship >= largest ? ship + 1 : ship;
        ship_picture picture = ship_picture_of(ship->type, ship->look, false);
        picture.parked = !flying;
        int aside = i ? (2 * i - 3) * box.width / 3 : 0;
        ui_ship_at(ui, (ui_point){middle.x + aside, middle.y}, i ? length / 2 : length, picture);
    }
}

static void draw_berth(const fleet_context *at, int index, ui_rect box) {
    ui_context *ui = at->on->ui;
    const fleet_update *fleet = ROW(at->info->fleets, index);
    int rim = ui_size(ui, 0, 3), line = ui_line_height(ui, UI_SMALL);
    box = ui_inset(box, rim, rim);
    ui_rect words = ui_choice_card(ui, box, index == at->roster->selected);
    words = ui_cut_bottom(&words, 2 * line);
    box.height = words.y - box.y + rim;
    draw_berth_picture(at, fleet, ui_inset(box, rim, rim));
    ui_line(ui, &words, UI_SMALL_STRONG, "%s", fleet->status.name);
    if (*fleet->trouble) {
        ui_text(ui, words, UI_SMALL_STRONG | trouble_tone(fleet), "! %s", fleet->trouble);
        return;
    }
    if (text_equal(fleet->duty, "shelf")) { // its gain is in the kitchen's books
        ui_span(ui, &words, UI_SMALL | UI_MUTED | UI_RIGHT, "shelf");
    } else if (fleet->has_profit_per_hour) {
        ui_span(ui, &words, UI_SMALL_STRONG | UI_RIGHT | gain_tone(fleet->profit_per_hour), "%s/h",
                signed_money_text(ui, fleet->profit_per_hour));
    } else if (fleet->orders.count && !fleet->paused) {
        ui_span(ui, &words, UI_SMALL | UI_MUTED | UI_RIGHT, "first lap");
    }
    const char *where = fleet_is_own(fleet)   ? "with you"
                        : fleet->paused       ? "paused"
                        : *fleet->destination ? ui_format(ui, "→ %s", fleet->destination)
                                              : fleet->location;
    if (ui_text_width(ui, UI_SMALL, where) <= words.width) {
        ui_text(ui, words, UI_SMALL | state_tone(fleet->status.state), "%s", where);
    }
}

// These two are true if the player opened a fleet.

static bool draw_berths(const fleet_context *at, ui_rect box) {
    ui_context *ui = at->on->ui;
    int count = at->info->fleets.count;
    ui_point size = {ui_size_or(ui, 0, BERTH_WIDTH, 140), ui_size(ui, 0, BERTH_HEIGHT)};
    ui_need_height(ui, box, MIN((count + 1) / 2, 3) * size.y);
    box.width = MIN(box.width, count * size.x * 3 / 2);
    ui_tiles tiles = ui_begin_tiles(ui, box, at->roster, size, count);
    for (int i = tiles.first; i < tiles.end; i++) {
        draw_berth(at, i, ui_tile_box(&tiles, i));
    }
    ui_tiles_take_sideways(ui, &tiles, at->roster);
    return tiles.activated;
}

static bool draw_table(const fleet_context *at, ui_rect box) {
    static const ui_column columns[] = {
        {"Fleet", 16, 12},
        {"State", 11, 1},
        {"Job", 8, 1},
        {"Where", 11, 2},
        {"Next", 7, 1, UI_RIGHT, 1},
        {"Hold", 13, 1, UI_RIGHT},
        {"An hour", 9, 1, UI_RIGHT},
    };
    ui_table table = BEGIN_TABLE(at->on->ui, box, at->roster, columns, at->info->fleets.count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, at);
    }
    return table.activated;
}

static void draw_lists(ui_context *ui, const fleet_update *fleet, ui_rect area) {
    const char *ships = "", *stops = "", *cargo = "";
    EACH_ROW(ship, fleet->ships) {
        int alike = 0;
        EACH_ROW(other, fleet->ships) {
            alike += text_equal(other->type, ship->type);
        }
        if (FIND_ROW(fleet->ships, type, ship->type) == ship) {
            ships = list_add(ui, ships,
                             alike > 1 ? ui_format(ui, "%s ×%d", ship->type, alike) : ship->type);
        }
    }
    EACH_ROW(order, fleet->orders) {
        if (!*stops || !text_equal(order->location, order[-1].location)) {
            stops = ui_format(ui, "%s%s%s", stops, *stops ? " → " : "", order->location);
        }
    }
    EACH_ROW(load, fleet->cargo) {
        cargo =
            list_add(ui, cargo, load_text(ui, load->item.title, load->quantity, load->collapse));
    }
    ui_pair(ui, &area, "Ships", UI_BODY, "%s", *ships ? ships : "none");
    ui_pair(ui, &area, "Stops", UI_BODY, "%s", *stops ? stops : "none");
    ui_pair(ui, &area, "Cargo", UI_BODY, "%s", *cargo ? cargo : "none");
}

static const char *advice(const fleet_context *at) {
    if (text_equal(at->fleet->trouble, "too small")) {
        return " {fleet_shelf} adds a ship.";
    }
    if (at->fleet->orders.count) {
        return "";
    }
    const char *ban = stage_ship_ban(at->on);
    if (ban) {
        return ui_format(at->on->ui, " %s", ban);
    }
    if (stage_selling_ban(at->on)) {
        return " Ships can keep your shelves supplied.";
    }
    if (at->info->can_take_route) {
        return " Press {fleet_route} to put a ship to work.";
    }
    if (at->fleet->ships.count > 1) {
        return ""; // it has one to spare, once it is in port and unladen
    }
    return " A ship from the Shipyard ({fleet_shipyard}) could trade for you.";
}

// Beside the table they are one column, and under it two.
static void draw_details(const fleet_context *at, ui_rect area, bool beside) {
    ui_context *ui = at->on->ui;
    const fleet_update *fleet = at->fleet;
    int lists_height = 3 * ui_sizes(ui)->row;
    ui_rect words = ui_cut_top(&area, area.height - (beside ? 2 : 1) * lists_height);
    ui_paragraph(ui, &words,
                 UI_STRONG | (fleet_is_own(fleet) ? 0 : state_tone(fleet->status.state)),
                 ui_format(ui, "%s%s%s%s", fleet->status.msg, *fleet->note ? " " : "", fleet->note,
                           ui_with_page_keys(ui, advice(at))));
    ui_rect right = beside ? ui_cut_bottom(&area, lists_height) : ui_cut_right(&area, 26);
    ui_cut_right(&area, beside ? 0 : 3);
    draw_lists(ui, fleet, area);
    ui_pair(ui, &right, "Upkeep in flight", UI_BODY, "%s/yr", money_text(ui, fleet->upkeep));
    if (!fleet_is_own(fleet)) {
        ui_pair(ui, &right, "Profit so far", UI_STRONG | gain_tone(fleet->profit), "%s",
                signed_money_text(ui, fleet->profit));
        ui_pair(ui, &right, "Delivered", UI_BODY, "%s%s", count_text(ui, fleet->delivered),
                fleet->collapsed ? ui_format(ui, ", lost %s", count_text(ui, fleet->collapsed))
                                 : "");
    }
}

static void draw_buttons(const fleet_context *at, ui_rect row) {
    static const struct {
        ui_button_spec button;
        roster_dialog_kind dialog;
        bool not_for_own;
    } openers[] = {
        {{"Take route", ACTION_FLEET_ROUTE, "take route", .primary = true}, ROSTER_ROUTE},
        {{"Split", ACTION_FLEET_SELL, "split"}, ROSTER_SPLIT},
        {{"Rename", ACTION_FLEET_REPAIR, "rename"}, ROSTER_RENAME},
        {{"Merge", ACTION_FLEET_MERGE, "merge"}, ROSTER_MERGE, true},
        {{"Send", ACTION_FLEET_SEND, "send"}, ROSTER_SEND, true},
    };
    ui_context *ui = at->on->ui;
    for (int i = 0; i < COUNT_OF(openers); i++) {
        roster_dialog_kind kind = openers[i].dialog;
        bool banned = (kind != ROSTER_RENAME && stage_ship_ban(at->on)) ||
                      (kind == ROSTER_ROUTE && stage_selling_ban(at->on));
        if (!banned && !(openers[i].not_for_own && fleet_is_own(at->fleet)) &&
            button_in_row(ui, &row, openers[i].button)) {
            roster_dialog_open(at, kind);
        }
    }
    if (at->fleet->orders.count == 0) {
        return;
    }
    if (at->fleet->paused) {
        if (button_in_row(ui, &row, BUTTON("Resume", ACTION_FLEET_PAUSE, "resume"))) {
            SEND(at->on->client, action_fleet_resume, .fleet = at->fleet->status.name);
        }
    } else if (button_in_row(ui, &row, BUTTON("Pause", ACTION_FLEET_PAUSE, "pause"))) {
        SEND(at->on->client, action_fleet_pause, .fleet = at->fleet->status.name);
    }
}

// A fleet at work is not offered, or Enter would take it off its route.
static void draw_shelf_button(const fleet_context *at, ui_rect *row) {
    const fleet_update *fleet = at->fleet;
    bool grows = text_equal(fleet->trouble, "too small");
    bool offered = grows || text_equal(fleet->trouble, "idle");
    if (button_in_row(at->on->ui, row,
                      BUTTON(grows ? "Add a ship" : "Supply a shelf", ACTION_FLEET_SHELF))) {
        shelf_dialog_open(at->on, grows ? ROW(fleet->orders, 0)->commodity : NULL,
                          offered ? fleet->status.name : NULL);
    }
}

static void draw_trouble_button(const fleet_context *at, ui_rect *row) {
    ui_context *ui = at->on->ui;
    int count = at->info->fleets.count, troubled = 0, next = 0;
    for (int ahead = count; ahead > 0; ahead--) {
        int index = (at->roster->selected + ahead) % count;
        if (*ROW(at->info->fleets, index)->trouble) {
            troubled++;
            next = index;
        }
    }
    ui_button_spec button = {ui_format(ui, "%d to look at", troubled), ACTION_FLEET_TROUBLE};
    if (troubled && button_in_row(ui, row, button)) {
        at->roster->selected = next;
    }
}

static void draw_dispatcher_buttons(const fleet_context *at, ui_rect *row) {
    ui_context *ui = at->on->ui;
    bool on = text_equal(at->info->dispatcher, "on");
    bool managed = text_equal(at->fleet->duty, "trade");
    ui_button_spec toggle = {on ? "Dispatcher on" : "Dispatcher off", ACTION_FLEET_DISPATCHER,
                             .selected = on};
    if (button_in_row(ui, row, toggle)) {
        SEND(at->on->client, action_fleet_dispatcher, .on = !on);
    }
    if (!on || fleet_is_own(at->fleet) ||
        !button_in_row(ui, row,
                       BUTTON(managed ? "Take back" : "Hand over", ACTION_FLEET_HAND_OVER))) {
        return;
    }
    if (!managed && at->fleet->orders.count) {
        roster_dialog_open(at, ROSTER_HAND_OVER);
    } else {
        SEND(at->on->client, action_fleet_dispatcher, .on = !managed,
             .fleet = at->fleet->status.name);
    }
}

static void draw_list_buttons(const fleet_context *at, ui_rect row) {
    if (at->info->shelves.count) {
        draw_shelf_button(at, &row);
    }
    draw_trouble_button(at, &row);
    if (*at->info->dispatcher) {
        draw_dispatcher_buttons(at, &row);
    }
}

static void draw_pictures(const fleet_context *at, ui_rect box) {
    ui_context *ui = at->on->ui;
    if (at->fleet->orders.count && !ui_is_narrow(ui)) {
        fleet_draw_route(at, ui_take_right(ui, &box, box.width / 2));
    }
    fleet_draw_hangar(at, fleet_largest_ship(at->fleet), box);
}

// Above the list while that is short. A long one needs the room, and then the details have one.
static void place_pictures(const fleet_context *at, ui_rect *list, ui_rect *details) {
    ui_context *ui = at->on->ui;
    const ui_metrics *sizes = ui_sizes(ui);
    int count = at->info->fleets.count, least = ui_size(ui, 0, 170);
    int abreast = MAX((list->width - 4 * sizes->gap) / ui_size(ui, 0, BERTH_WIDTH), 1);
    int rows = page_is_pictured(ui) ? (count + abreast - 1) / abreast * ui_size(ui, 0, BERTH_HEIGHT)
                                    : (count + 1) * sizes->table_row;
    int spare = list->height - ui_panel_height(ui, rows + sizes->control + 3 * sizes->gap);
    if (spare >= least) {
        draw_pictures(at, ui_take_top(ui, list, spare));
    } else if (stage_is_wide(at->on) && at->fleet->orders.count) {
        fleet_draw_route(at, ui_take_top(ui, details, least));
    } else if (stage_is_wide(at->on)) {
        fleet_draw_hangar(at, fleet_largest_ship(at->fleet), ui_take_top(ui, details, least));
    }
}

void roster_draw(const fleet_context *at, ui_rect box) {
    ui_context *ui = at->on->ui;
    const ui_metrics *sizes = ui_sizes(ui);
    bool beside = stage_is_wide(at->on);
    if (ui_is_compact(ui) && (at->info->fleets.count <= 2 || !page_is_pictured(ui))) {
        draw_pictures(at, ui_top_pane(ui, &box, ui_size(ui, 0, 180)));
    }
    ui_rect buttons = beside && !ui_is_narrow(ui) ? row_below(ui, &box) : (ui_rect){0};
    ui_rect details =
        beside ? ui_right_pane(ui, &box, ui_size(ui, 38, 340), 320)
               : ui_take_bottom(ui, &box, ui_panel_height(ui, 2 + 3 * sizes->row + sizes->control));
    buttons = ui_is_narrow(ui) ? row_below(ui, &box) : buttons;
    if (ui_has_pictures(ui) && !ui_is_compact(ui)) {
        place_pictures(at, &box, &details);
    }
    money per_hour = 0;
    EACH_ROW(fleet, at->info->fleets) {
        per_hour += fleet->profit_per_hour;
    }
    const char *title =
        per_hour ? ui_format(ui, "Your fleets: %s an hour", signed_money_text(ui, per_hour))
                 : "Your fleets";
    box = ui_panel(ui, box, title);
    draw_list_buttons(at, row_below(ui, &box));
    if ((page_is_pictured(ui) ? draw_berths : draw_table)(at, box)) {
        *at->page = FLEET_PAGE_ORDERS;
    }
    details = ui_panel(ui, details, at->fleet->status.name);
    draw_buttons(at, beside ? buttons : ui_cut_bottom(&details, sizes->control));
    draw_details(at, details, beside);
}

// Choosing a fleet's route, name or destination, and splitting and merging it.

enum { ROUTE_REFRESH_SECONDS = 3600 }; // so that the rows hold still while one is chosen

void roster_dialog_open(const fleet_context *at, roster_dialog_kind kind) {
    if (kind == ROSTER_SPLIT && at->fleet->ships.count < 2) {
        ui_toast(at->on->ui, UI_WARNING, "A fleet of one ship can't be split.");
        return;
    }
    // The newest ship is the likeliest to be leaving.
    int last_ship = CLAMP_TO(at->fleet->ships.count - 1, 0, BATTLE_CELLS - 1);
    *at->dialog = (roster_dialog){kind, .ticked = 1U << last_ship};
    at->dialog->table.selected = kind == ROSTER_SPLIT ? last_ship : 0;
}

// Frees the rows, and closes the dialog unless it stays open. Gives what picker_draw does.
static int pick(const fleet_context *at, picker_spec list, picker_row *rows) {
    list.rows = rows;
    list.count = LENGTH(rows);
    int chosen = picker_draw(at->on->ui, &at->dialog->table, list);
    arrfree(rows);
    at->dialog->kind = chosen == DIALOG_OPEN ? at->dialog->kind : ROSTER_NO_DIALOG;
    return chosen;
}

static void draw_routes(const fleet_context *at) {
    ui_context *ui = at->on->ui;
    bool own = fleet_is_own(at->fleet);
    const char *refusal = own ? at->info->route_refusal : "";
    const char *name = own ? NULL : at->fleet->status.name;
    const fleet_routes *found = *refusal ? &(fleet_routes){0}
                                         : ASK_EVERY(at->on->client, ROUTE_REFRESH_SECONDS,
                                                     query_fleet_routes, .fleet = name);
    picker_row *rows = NULL;
    EACH_ROW(route, found->routes) {
        const char *back = route->back;
        arrput(rows,
               ((picker_row){
                   ui_format(ui, "%s: %s → %s%s",
                             title_less_collapse(ui, route->item.title, route->collapse_percent),
                             route->from, route->to, *back ? ui_format(ui, ", %s back", back) : ""),
                   ui_format(ui, "%s an hour", money_text(ui, route->profit_per_hour))}));
    }
    const char *who = own ? "a spare ship" : at->fleet->status.name;
    const char *if_empty =
        found->stamp.arrived ? "No route between the ports that you have seen would pay." : refusal;
    picker_spec list = {ui_format(ui, "The best routes, for %s", who), "Take route", if_empty};
    if (at->info->shelves.count) {
        list.other = BUTTON("Keep a kitchen shelf supplied instead", ACTION_FLEET_SHELF, "shelf");
    }
    int chosen = pick(at, list, rows);
    if (chosen == DIALOG_OTHER) {
        shelf_dialog_open(at->on, NULL, name);
    } else if (chosen >= 0) {
        const fleet_route_row *route = ROW(found->routes, chosen);
        SEND(at->on->client, action_fleet_take_route, .commodity = route->item.commodity,
             .from = route->from, .to = route->to, .fleet = name);
    }
}

static void draw_merge(const fleet_context *at) {
    picker_row *rows = NULL;
    EACH_ROW(other, at->info->fleets) {
        if (other != at->fleet) {
            arrput(rows, ((picker_row){other->status.name,
                                       *other->destination ? "in flight" : other->location}));
        }
    }
    int chosen = pick(at, (picker_spec){"Merge into a fleet in the same port", "Merge", ""}, rows);
    if (chosen >= 0) {
        const fleet_update *other = ROW(at->info->fleets, chosen);
        other += other >= at->fleet; // which is not listed
        SEND(at->on->client, action_fleet_merge, .fleet = at->fleet->status.name,
             .into = other->status.name);
    }
}

static void draw_send(const fleet_context *at) {
    const map_info *map = ASK(at->on->client, query_map_info);
    const fleet_update *own = ROW(at->info->fleets, 0);
    picker_row *rows = NULL;
    EACH_ROW(port, map->ports) {
        bool here = !*own->destination && text_equal(port->name, own->location);
        arrput(rows, ((picker_row){port->name, here         ? "you are here"
                                               : port->seen ? ""
                                                            : "not yet seen"}));
    }
    int chosen = pick(at, (picker_spec){"Pause the fleet and send it to", "Send", ""}, rows);
    if (chosen >= 0) {
        SEND(at->on->client, action_fleet_send, .fleet = at->fleet->status.name,
             .destination = ROW(map->ports, chosen)->name);
    }
}

static void send_split(const fleet_context *at) {
    int64_t *numbers = NULL;
    for (int i = 0; i < at->fleet->ships.count; i++) {
        if (at->dialog->ticked >> i & 1) {
            arrput(numbers, ROW(at->fleet->ships, i)->ship);
        }
    }
    SEND(at->on->client, action_fleet_split, .ships = {numbers, .count = LENGTH(numbers)});
    arrfree(numbers);
}

static void draw_split(const fleet_context *at) {
    static const ui_column columns[] = {
        {"Leaves", 6}, {"Ship", 12, 1}, {"Hold", 6, 0, UI_RIGHT}, {"Speed", 6, 0, UI_RIGHT}};
    ui_context *ui = at->on->ui;
    roster_dialog *self = at->dialog;
    int count = at->fleet->ships.count;
    ui_rect area = ui_begin_dialog(ui, "Split ships off as a new fleet", ui_size(ui, 50, 480),
                                   (count + 2) * ui_sizes(ui)->table_row +
                                       2 * ui_sizes(ui)->control + ui_size(ui, 0, 24));
    dialog_answer given =
        confirm_buttons(ui, row_below(ui, &area),
                        ENTER_BUTTON("Split", NULL, self->ticked ? NULL : "Choose a ship"));
    bool toggled = button_below(ui, &area, BUTTON("Leave or stay", ' ', "leave or stay"));
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, count);
    self->ticked ^= (unsigned)(toggled || table.activated) << self->table.selected;
    for (int i = table.first; i < table.end; i++) {
        const fleet_ship_row *ship = ROW(at->fleet->ships, i);
        ui_cell(&table, i, 0, UI_STRONG | UI_GOOD, "%s", self->ticked >> i & 1 ? "✓" : "");
        ui_cell(&table, i, 1, UI_STRONG, "%s", ship->type);
        ui_cell(&table, i, 2, UI_BODY, "%s", count_text(ui, ship->holdspace));
        ui_cell(&table, i, 3, UI_BODY, "%" PRId64, ship->speed);
    }
    if (given.accepted) {
        send_split(at);
    }
    if (ui_end_dialog(ui) || given.accepted || given.cancelled) {
        self->kind = ROSTER_NO_DIALOG;
    }
}

static void draw_rename(const fleet_context *at) {
    ui_context *ui = at->on->ui;
    roster_dialog *self = at->dialog;
    ui_rect area = ui_begin_dialog(ui, "Name this fleet", ui_size(ui, 44, 420),
                                   2 * ui_sizes(ui)->control + ui_size(ui, 1, 16));
    ui_text_field(ui, ui_cut_top(&area, ui_sizes(ui)->control), &self->name,
                  at->fleet->status.name);
    dialog_answer given =
        confirm_buttons(ui, row_below(ui, &area),
                        ENTER_BUTTON("Rename", NULL, *self->name.text ? NULL : "Type a name"));
    char name[NAME_SIZE];
    reason why;
    if (given.accepted && !text_player_name(name, self->name.text, &why)) {
        ui_toast(ui, UI_WARNING, "%s", why.text);
        given.accepted = false;
    }
    if (given.accepted) {
        SEND(at->on->client, action_fleet_rename, .fleet = at->fleet->status.name, .name = name);
    }
    if (ui_end_dialog(ui) || given.accepted || given.cancelled) {
        self->kind = ROSTER_NO_DIALOG;
    }
}

static void draw_hand_over(const fleet_context *at) {
    ui_context *ui = at->on->ui;
    ui_rect area = ui_begin_dialog(ui, ui_format(ui, "Hand over %s?", at->fleet->status.name),
                                   ui_size(ui, 56, 520), ui_size(ui, 4, 120));
    dialog_answer given =
        confirm_buttons(ui, row_below(ui, &area), ENTER_BUTTON("Hand over", NULL));
    ui_paragraph(ui, &area, UI_BODY,
                 text_equal(at->fleet->duty, "shelf")
                     ? "It will stop supplying its shelf, and trade where the dispatcher sends it."
                     : "The dispatcher will replace its orders with a trade route.");
    if (given.accepted) {
        SEND(at->on->client, action_fleet_dispatcher, .on = true, .fleet = at->fleet->status.name);
    }
    if (ui_end_dialog(ui) || given.accepted || given.cancelled) {
        at->dialog->kind = ROSTER_NO_DIALOG;
    }
}

void roster_dialog_draw(const fleet_context *at) {
    static void (*const dialogs[])(const fleet_context *) = {
        [ROSTER_ROUTE] = draw_routes,  [ROSTER_SPLIT] = draw_split,
        [ROSTER_MERGE] = draw_merge,   [ROSTER_SEND] = draw_send,
        [ROSTER_RENAME] = draw_rename, [ROSTER_HAND_OVER] = draw_hand_over,
    };
    if (at->dialog->kind) {
        dialogs[at->dialog->kind](at);
    }
}
