// The Fleet tab: its pages, and the fleet that they are about.
#include "ui/core/guide.h"
#include "ui/core/tab.h"
#include "ui/fleet/fights.h"
#include "ui/fleet/pages.h"

static const action_id pages[FLEET_PAGE_COUNT] = {ACTION_FLEET_FLEETS,    ACTION_FLEET_ORDERS,
                                                  ACTION_FLEET_FORMATION, ACTION_FLEET_PORT,
                                                  ACTION_FLEET_SHIPYARD,  ACTION_FLEET_FIGHTS};

typedef struct {
    fleet_page page;
    ui_table_state roster;
    char wanted[NAME_SIZE]; // a fleet to select once it shows
    roster_dialog dialog;
    orders_page orders;
    formation_page formation;
    shop_page port, shipyard;
    fights_state fights;
    int64_t heeded;
    int64_t switched; // the visit in which the player last asked for another fleet
} fleet_screen;

bool fleet_is_own(const json_t *fleet) {
    return text_equal(wire_text(fleet, "state"), "captain");
}

json_t *fleet_message(const json_t *fleet, json_t *message) {
    wire_put_text(message, "fleet", wire_text(fleet, "name"));
    return message;
}

const char *fleet_place_title(ui_context *ui, const json_t *fleet, const char *what) {
    return ui_format(ui, "The %s %s %s", what,
                     *wire_text(fleet, "destination") ? "left behind at" : "at",
                     wire_text(fleet, "location"));
}

static void draw_pages(fleet_screen *self, stage *on, ui_rect row) {
    for (fleet_page page = 0; page < FLEET_PAGE_COUNT; page++) {
        if (guide_page_tab(on, &row, pages[page], action_get(pages[page])->title,
                           self->page == page)) {
            self->page = page;
        }
    }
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
    int count = wire_count(at->fleets.data, "fleets");
    const json_t *selected = wire_row(at->fleets.data, "fleets", self->roster.selected);
    ui_button_spec next = {"Next fleet", ACTION_FLEET_NEXT, "next fleet"};
    if (selected != at->fleet) {
        next.label = ui_format(ui, "Switch to %s", wire_text(selected, "name"));
    }
    if (count > 1 && ui_button(ui, ui_take_right(ui, &row, ui_button_width(ui, next)), next)) {
        self->roster.selected = (self->roster.selected + (selected == at->fleet)) % count;
        self->switched = at->on->visit;
    }
    ui_cut_left(&row, ui_size(ui, 1, 8));
    ui_span(ui, &row, UI_HEADING | UI_ACCENT, "%s", wire_text(at->fleet, "name"));
    ui_span(ui, &row, UI_MUTED, "%s", wire_text(at->fleet, "msg"));
}

// A step that names no fleet is about the captain's. On other pages the player's choice stands.
static void heed_next_step(fleet_screen *self, const stage *on, const json_t *info) {
    const career_next_step *step =
        info ? guide_fresh_step(on, action_get(pages[self->page])->title, &self->heeded) : NULL;
    if (step) {
        bool named = self->page == FLEET_PAGE_ROSTER;
        text_copy(self->wanted, sizeof self->wanted, named ? step->subject : "");
        self->roster.selected = 0;
    }
}

static const json_t *selected_fleet(fleet_screen *self, const json_t *info) {
    int count = wire_count(info, "fleets");
    for (int i = 0; i < count && *self->wanted; i++) {
        if (text_equal(wire_text(wire_row(info, "fleets", i), "name"), self->wanted)) {
            self->roster.selected = i;
            self->wanted[0] = '\0';
        }
    }
    self->roster.selected = MIN(self->roster.selected, MAX(count - 1, 0));
    return wire_row(info, "fleets", self->roster.selected);
}

static void draw(void *state, stage *on, ui_rect body) {
    fleet_screen *self = state;
    ui_context *ui = on->ui;
    view fleets = client_view(on->client, "query.fleet.info");
    heed_next_step(self, on, fleets.data);
    fleet_context at = {on,          fleets,       selected_fleet(self, fleets.data), &self->roster,
                        &self->page, &self->dialog};
    if (shows_own_fleet(self, on)) {
        at.fleet = wire_row(fleets.data, "fleets", 0);
    }
    fleet_page page = self->page;
    draw_pages(self, on, ui_take_top(ui, &body, ui_size(ui, 1, 36)));
    if (!at.fleet) {
        return;
    }
    if (page != FLEET_PAGE_ROSTER && page != FLEET_PAGE_FIGHTS) {
        draw_switch(self, &at, ui_take_top(ui, &body, ui_sizes(ui)->control));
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
    default:
        fights_draw(&self->fights, on, body);
    }
    roster_dialog_draw(&at);
}

static void notice(void *state, stage *on, const json_t *event) {
    fleet_screen *self = state;
    if (text_equal(wire_text(event, "event"), "fleet.update")) {
        text_copy(self->wanted, sizeof self->wanted, wire_text(event, "name"));
    }
    fights_notice(&self->fights, on, event);
}

static bool interrupt(void *state, stage *on) {
    return fights_interrupt(&((fleet_screen *)state)->fights, on);
}

static void release(void *state) {
    json_decref(((fleet_screen *)state)->orders.sent);
}

static const char help[] =
    "A fleet trades for you, even while you are away. Buy another ship in the Shipyard "
    "({fleet_shipyard}), then press {fleet_route} and choose a route: that is all it takes. The "
    "Market's Routes page has the same key.\n"
    "Orders ({fleet_orders}) are a loop of things to buy, sell, load and unload. Load at one "
    "factory's world and unload at another's to link them. A fleet with nothing to do waits in "
    "port, and says why. Ships cost upkeep only in flight, and fleets leave half of your cash "
    "alone.\n"
    "The Port ({fleet_port}) fits cargo modules and lasers, and sells warehouse space.\n"
    "Beyond Mars, pirates stop ships with cargo. In the Formation ({fleet_formation}), ships fire "
    "down their lane and aim better from the front, and armored ships cover those behind. The "
    "slowest ship decides escape. Disabled ships are robbed, but never lost. Fights "
    "({fleet_fights}) plays the last ten again.";

const tab_def fleet_tab = {help, sizeof(fleet_screen), draw, notice, interrupt, release};
