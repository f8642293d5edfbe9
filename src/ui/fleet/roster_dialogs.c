// Choosing a fleet's route, name or destination, and splitting and merging it.
#include "base/memory.h"
#include "ui/fleet/pages.h"

enum { ROUTE_REFRESH_SECONDS = 3600 }; // so that the rows hold still while one is chosen

void roster_dialog_open(const fleet_context *at, roster_dialog_kind kind) {
    if (kind == ROSTER_SPLIT && wire_count(at->fleet, "ships") < 2) {
        ui_toast(at->on->ui, UI_WARNING, "A fleet of one ship can't be split.");
        return;
    }
    // The newest ship is the likeliest to be leaving.
    int last_ship = MAX(wire_count(at->fleet, "ships") - 1, 0);
    *at->dialog = (roster_dialog){kind, .ticked = 1U << last_ship};
    at->dialog->table.selected = kind == ROSTER_SPLIT ? last_ship : 0;
}

// Frees the rows, and closes the dialog unless it stays open. Gives the one chosen, or -1.
static int pick(const fleet_context *at, picker_spec list, picker_row *rows) {
    list.rows = rows;
    list.count = LENGTH(rows);
    int chosen = picker_draw(at->on->ui, &at->dialog->table, list);
    arrfree(rows);
    at->dialog->kind = chosen == PICKER_OPEN ? at->dialog->kind : ROSTER_NO_DIALOG;
    return MAX(chosen, -1);
}

static void draw_routes(const fleet_context *at) {
    ui_context *ui = at->on->ui;
    bool own = fleet_is_own(at->fleet);
    const char *refusal = own ? wire_text(at->fleets.data, "route_refusal") : "";
    const json_t *found = NULL;
    if (!*refusal) {
        json_t *query = stage_message("query.fleet.routes", "{}");
        found = client_ask(at->on->client, own ? query : fleet_message(at->fleet, query),
                           ROUTE_REFRESH_SECONDS)
                    .data;
    }
    picker_row *rows = NULL;
    for (int i = 0; i < wire_count(found, "routes"); i++) {
        const json_t *route = wire_row(found, "routes", i);
        const char *back = wire_text(route, "back");
        arrput(rows,
               ((picker_row){ui_format(ui, "%s: %s → %s%s", wire_text(route, "title"),
                                       wire_text(route, "from"), wire_text(route, "to"),
                                       *back ? ui_format(ui, ", %s back", back) : ""),
                             ui_format(ui, "%s an hour",
                                       money_text(ui, wire_money(route, "profit_per_hour")))}));
    }
    const char *who = own ? "a spare ship" : wire_text(at->fleet, "name");
    const char *if_empty =
        found ? "No route between the ports that you have seen would pay." : refusal;
    int chosen = pick(
        at, (picker_spec){ui_format(ui, "The best routes, for %s", who), "Take route", if_empty},
        rows);
    if (chosen >= 0) {
        const json_t *route = wire_row(found, "routes", chosen);
        json_t *take = ENCODE(action_fleet_take_route, .commodity = wire_text(route, "commodity"),
                              .from = wire_text(route, "from"), .to = wire_text(route, "to"));
        client_do(at->on->client, own ? take : fleet_message(at->fleet, take));
    }
}

static void draw_merge(const fleet_context *at) {
    picker_row *rows = NULL;
    const char **names = NULL;
    for (int i = 0; i < wire_count(at->fleets.data, "fleets"); i++) {
        const json_t *other = wire_row(at->fleets.data, "fleets", i);
        if (other != at->fleet) {
            const char *where =
                *wire_text(other, "destination") ? "in flight" : wire_text(other, "location");
            arrput(rows, ((picker_row){wire_text(other, "name"), where}));
            arrput(names, wire_text(other, "name"));
        }
    }
    int chosen = pick(at, (picker_spec){"Merge into a fleet in the same port", "Merge", ""}, rows);
    if (chosen >= 0 && chosen < LENGTH(names)) {
        client_do(at->on->client,
                  fleet_message(at->fleet, stage_message("action.fleet.merge", "{s:s}", "into",
                                                         names[chosen])));
    }
    arrfree(names);
}

static void draw_send(const fleet_context *at) {
    const json_t *map = client_view(at->on->client, "query.map.info").data;
    const json_t *own = wire_row(at->fleets.data, "fleets", 0);
    const char *own_port = *wire_text(own, "destination") ? "" : wire_text(own, "location");
    picker_row *rows = NULL;
    for (int i = 0; i < wire_count(map, "ports"); i++) {
        const json_t *port = wire_row(map, "ports", i);
        const char *note = text_equal(wire_text(port, "name"), own_port) ? "you are here"
                           : wire_bool(port, "seen")                     ? ""
                                                                         : "not yet seen";
        arrput(rows, ((picker_row){wire_text(port, "name"), note}));
    }
    int chosen = pick(at, (picker_spec){"Pause the fleet and send it to", "Send", ""}, rows);
    if (chosen >= 0) {
        const char *port = wire_text(wire_row(map, "ports", chosen), "name");
        client_do(at->on->client,
                  fleet_message(at->fleet,
                                stage_message("action.fleet.send", "{s:s}", "destination", port)));
    }
}

static void send_split(const fleet_context *at) {
    json_t *numbers = json_array();
    for (int i = 0; i < wire_count(at->fleet, "ships"); i++) {
        if (at->dialog->ticked >> i & 1) {
            json_array_append_new(numbers,
                                  json_integer(wire_int(wire_row(at->fleet, "ships", i), "ship")));
        }
    }
    client_do(at->on->client, stage_message("action.fleet.split", "{s:o}", "ships", numbers));
}

static void draw_split(const fleet_context *at) {
    static const ui_column columns[] = {
        {"Leaves", 6}, {"Ship", 12, 1}, {"Hold", 6, 0, UI_RIGHT}, {"Speed", 6, 0, UI_RIGHT}};
    ui_context *ui = at->on->ui;
    roster_dialog *self = at->dialog;
    int count = wire_count(at->fleet, "ships");
    ui_rect area = ui_begin_dialog(ui, "Split ships off as a new fleet", ui_size(ui, 50, 480),
                                   (count + 2) * ui_sizes(ui)->row + 2 * ui_sizes(ui)->control +
                                       ui_size(ui, 0, 24));
    verdict given = verdict_draw(ui, &area, "Split", self->ticked ? NULL : "Choose a ship");
    bool toggled = button_below(ui, &area, (ui_button_spec){"Leave or stay", ' ', "leave or stay"});
    ui_table table = ui_begin_table(ui, area, &self->table, columns, COUNT_OF(columns), count);
    self->ticked ^= (unsigned)(toggled || table.activated) << self->table.selected;
    for (int i = table.first; i < table.end; i++) {
        const json_t *ship = wire_row(at->fleet, "ships", i);
        ui_cell(&table, i, 0, UI_STRONG | UI_GOOD, "%s", self->ticked >> i & 1 ? "✓" : "");
        ui_cell(&table, i, 1, UI_STRONG, "%s", wire_text(ship, "type"));
        ui_cell(&table, i, 2, UI_BODY, "%s", count_text(ui, wire_int(ship, "holdspace")));
        ui_cell(&table, i, 3, UI_BODY, "%" PRId64, wire_int(ship, "speed"));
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
                  wire_text(at->fleet, "name"));
    verdict given = verdict_draw(ui, &area, "Rename", *self->name.text ? NULL : "Type a name");
    char name[NAME_SIZE];
    reason why;
    if (given.accepted && !text_player_name(name, self->name.text, &why)) {
        ui_toast(ui, UI_WARNING, "%s", why.text);
        given.accepted = false;
    }
    if (given.accepted) {
        client_do(at->on->client, fleet_message(at->fleet, stage_message("action.fleet.rename",
                                                                         "{s:s}", "name", name)));
    }
    if (ui_end_dialog(ui) || given.accepted || given.cancelled) {
        self->kind = ROSTER_NO_DIALOG;
    }
}

void roster_dialog_draw(const fleet_context *at) {
    static void (*const dialogs[])(const fleet_context *) = {[ROSTER_ROUTE] = draw_routes,
                                                             [ROSTER_SPLIT] = draw_split,
                                                             [ROSTER_MERGE] = draw_merge,
                                                             [ROSTER_SEND] = draw_send,
                                                             [ROSTER_RENAME] = draw_rename};
    if (at->dialog->kind) {
        dialogs[at->dialog->kind](at);
    }
}
