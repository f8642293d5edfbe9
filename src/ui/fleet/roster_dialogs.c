// Choosing a fleet's route, name or destination, and splitting and merging it.
#include "base/memory.h"
#include "ui/fleet/pages.h"

enum { ROUTE_REFRESH_SECONDS = 3600 }; // so that the rows hold still while one is chosen

void roster_dialog_open(const fleet_context *at, roster_dialog_kind kind) {
    if (kind == ROSTER_SPLIT && at->fleet->ships.count < 2) {
        ui_toast(at->on->ui, UI_WARNING, "A fleet of one ship can't be split.");
        return;
    }
    // The newest ship is the likeliest to be leaving.
    int last_ship = MAX(at->fleet->ships.count - 1, 0);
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
    const char *refusal = own ? at->info->route_refusal : "";
    const char *name = own ? NULL : at->fleet->status.name;
    const fleet_routes *found = *refusal ? &(fleet_routes){0}
                                         : ASK_EVERY(at->on->client, ROUTE_REFRESH_SECONDS,
                                                     query_fleet_routes, .fleet = name);
    picker_row *rows = NULL;
    EACH_ROW(route, found->routes) {
        const char *back = route->back;
        arrput(rows,
               ((picker_row){ui_format(ui, "%s: %s → %s%s", route->item.title, route->from,
                                       route->to, *back ? ui_format(ui, ", %s back", back) : ""),
                             ui_format(ui, "%s an hour", money_text(ui, route->profit_per_hour))}));
    }
    const char *who = own ? "a spare ship" : at->fleet->status.name;
    const char *if_empty =
        found->stamp.arrived ? "No route between the ports that you have seen would pay." : refusal;
    int chosen = pick(
        at, (picker_spec){ui_format(ui, "The best routes, for %s", who), "Take route", if_empty},
        rows);
    if (chosen >= 0) {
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
                                   (count + 2) * ui_sizes(ui)->row + 2 * ui_sizes(ui)->control +
                                       ui_size(ui, 0, 24));
    verdict given = verdict_draw(ui, &area, "Split", self->ticked ? NULL : "Choose a ship");
    bool toggled = button_below(ui, &area, (ui_button_spec){"Leave or stay", ' ', "leave or stay"});
    ui_table table = ui_begin_table(ui, area, &self->table, columns, COUNT_OF(columns), count);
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
    verdict given = verdict_draw(ui, &area, "Rename", *self->name.text ? NULL : "Type a name");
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
