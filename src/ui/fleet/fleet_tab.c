// The Fleet tab: its pages, and the fleet that they are about.
#include "ui/core/guide.h"
#include "ui/core/pictured.h"
#include "ui/core/shelf_dialog.h"
#include "ui/fleet/pages.h"

static const action_id pages[FLEET_PAGE_COUNT] = {
    ACTION_FLEET_FLEETS,   ACTION_FLEET_ORDERS, ACTION_FLEET_FORMATION, ACTION_FLEET_PORT,
    ACTION_FLEET_SHIPYARD, ACTION_FLEET_FIGHTS, ACTION_FLEET_BASES};

typedef struct {
    fleet_page page;
    ui_table_state roster;
    char wanted[NAME_SIZE]; // a fleet to select once it shows
    roster_dialog dialog;
    orders_page orders;
    formation_page formation;
    shop_page port, shipyard;
    fights_state fights;
    bases_page bases;
    int64_t advised_visit;
    int64_t switched; // the visit in which the player last asked for another fleet
} fleet_screen;

bool fleet_is_own(const fleet_update *fleet) {
    return text_equal(fleet->status.state, "captain");
}

const char *fleet_place_title(ui_context *ui, const fleet_update *fleet, const char *what) {
    return ui_format(ui, "The %s %s %s", what, *fleet->destination ? "left behind at" : "at",
                     fleet->location);
}

// Ships and equipment are bought where the captain is, unless the player asks for another fleet on
// that page.
static bool shows_own_fleet(const fleet_screen *self, const stage *on) {
    return (self->page == FLEET_PAGE_PORT || self->page == FLEET_PAGE_SHIPYARD) &&
           self->switched != on->visit;
}

// The fleet that is selected in the list comes first, if the page is not showing it.
static void draw_switch(fleet_screen *self, const fleet_context *at, ui_rect row) {
    ui_context *ui = at->on->ui;
    int count = at->info->fleets.count;
    const fleet_update *selected = ROW(at->info->fleets, self->roster.selected);
    ui_button_spec next = {"Next fleet", ACTION_FLEET_NEXT, "next fleet"};
    if (selected != at->fleet) {
        next.label = ui_format(ui, "Switch to %s", selected->status.name);
    }
    if (count > 1 && button_on_right(ui, &row, next)) {
        self->roster.selected = (self->roster.selected + (selected == at->fleet)) % count;
        self->switched = at->on->visit;
    }
    ui_cut_left(&row, ui_size(ui, 1, 8));
    ui_span(ui, &row, UI_HEADING | UI_ACCENT, "%s", at->fleet->status.name);
    ui_span(ui, &row, UI_MUTED, "%s", at->fleet->status.msg);
}

// A step that names no fleet is about the captain's. On other pages the player's choice stands.
static void select_next_step(fleet_screen *self, const stage *on) {
    const career_next_step *step =
        guide_fresh_step(on, action_get(pages[self->page])->title, &self->advised_visit);
    if (step) {
        bool named = self->page == FLEET_PAGE_ROSTER;
        text_copy(self->wanted, sizeof self->wanted, named ? step->subject : "");
        self->roster.selected = 0;
    }
}

static void select_target(fleet_screen *self, stage *on) {
    const screen_target *target =
        stage_take_target(on, SCREEN_FLEET, action_get(pages[self->page])->title);
    if (target) {
        text_copy(self->wanted, sizeof self->wanted, target->subject);
        self->orders.table.selected = target->order;
        text_copy(self->bases.wanted, sizeof self->bases.wanted, target->location);
    }
}

static const fleet_update *selected_fleet(fleet_screen *self, const fleet_info *info) {
    int wanted = ROW_INDEX(info->fleets, status.name, self->wanted);
    if (wanted >= 0) {
        self->roster.selected = wanted;
        self->wanted[0] = '\0';
    }
    self->roster.selected = MIN(self->roster.selected, MAX(info->fleets.count - 1, 0));
    return ROW(info->fleets, self->roster.selected);
}

static void draw(void *state, stage *on, ui_rect body) {
    fleet_screen *self = state;
    ui_context *ui = on->ui;
    const fleet_info *info = ASK(on->client, query_fleet_info);
    if (info->stamp.arrived) {
        select_next_step(self, on);
        select_target(self, on);
    }
    fleet_context at = {on,          info,         selected_fleet(self, info), &self->roster,
                        &self->page, &self->dialog};
    if (shows_own_fleet(self, on)) {
        at.fleet = ROW(info->fleets, 0);
    }
    fleet_page page = self->page;
    ui_rect tabs = ui_take_top(ui, &body, ui_target_size(ui, 1, 36));
    if (page == FLEET_PAGE_ROSTER) {
        page_offer_tables_by_click(ui, &tabs);
    }
    ui_cut_bottom(&body, ui_size_or(ui, 0, 8, 0));
    self->page = (fleet_page)guide_page_tabs(on, tabs, pages, FLEET_PAGE_COUNT, (int)page);
    if (info->fleets.count == 0) {
        return;
    }
    if (page != FLEET_PAGE_ROSTER && page < FLEET_PAGE_FIGHTS) {
        draw_switch(self, &at, row_above(ui, &body));
    }
    switch (page) {
    case FLEET_PAGE_ROSTER:
        roster_draw(&at, body);
        break;
    case FLEET_PAGE_ORDERS:
        orders_draw(&self->orders, &at, body);
        break;
    case FLEET_PAGE_FORMATION:
        formation_draw(&self->formation, &at, body);
        break;
    case FLEET_PAGE_PORT:
        port_draw(&self->port, &at, body);
        break;
    case FLEET_PAGE_SHIPYARD:
        shipyard_draw(&self->shipyard, &at, body);
        break;
    case FLEET_PAGE_BASES:
        bases_draw(&self->bases, on, body);
        break;
    default:
        fights_draw(&self->fights, on, body);
    }
    roster_dialog_draw(&at);
}

static void notice(void *state, stage *on, const json_t *event) {
    fleet_screen *self = state;
    const fleet_update *fleet = EVENT_AS(on->client, fleet_update, event);
    if (fleet) {
        text_copy(self->wanted, sizeof self->wanted, fleet->status.name);
    }
    fights_notice(&self->fights, on, event);
}

static bool interrupt(void *state, stage *on) {
    return fights_interrupt(&((fleet_screen *)state)->fights, on) || shelf_dialog_draw(on);
}

static void release(void *state) {
    json_decref(((fleet_screen *)state)->orders.sent);
}

static const char help[] =
    "A fleet trades for you, even while you are away. Buy another ship in the Shipyard "
    "({fleet_shipyard}), then press {fleet_route} and choose a route: that is all it takes. The "
    "Market's Routes page has the same key.\n"
    "{fleet_shelf} has a fleet keep one of the kitchen's shelves supplied from another world. "
    "{fleet_trouble} goes to the next fleet that is idle or failing. Once you have a dispatcher, "
    "it moves trading fleets to better routes; {fleet_hand_over} hands one over, or takes it "
    "back.\n"
    "Orders ({fleet_orders}) are a loop of things to buy, sell, load and unload. Load at one "
    "factory's world and unload at another's to link them. A fleet with nothing to do waits in "
    "port, and says why. Ships cost upkeep only in flight, and fleets leave half of your cash "
    "alone.\n"
    "The Port ({fleet_port}) fits cargo modules and lasers, and sells warehouse space.\n"
    "Farther out, pirates stop ships with cargo. In the Formation ({fleet_formation}), ships fire "
    "down their lane and aim better from the front, and armored ships cover those behind. The "
    "slowest ship decides escape. Disabled ships are robbed, but never lost. Fights "
    "({fleet_fights}) plays the last ten again.\n"
    "Bases ({fleet_bases}) lists where pirates keep what they take from you, and the bounty on "
    "each. "
    "Bring armed ships to that port and storm it, and its lanes stay clear for a while. In a fight "
    "of your own you give an order each turn, against what the pirates are about to do.";

const tab_def fleet_tab = {help, sizeof(fleet_screen), draw, notice, interrupt, release};
