// The pages of the Fleet tab. Each is about one fleet, given as its row in fleet.info.
#pragma once

#include "scenes/battle_scene.h"
#include "ui/core/picker.h"

typedef enum {
    FLEET_PAGE_ROSTER,
    FLEET_PAGE_ORDERS,
    FLEET_PAGE_FORMATION,
    FLEET_PAGE_PORT,
    FLEET_PAGE_SHIPYARD,
    FLEET_PAGE_FIGHTS,
    FLEET_PAGE_BASES,
    FLEET_PAGE_COUNT
} fleet_page;

typedef enum {
    ROSTER_NO_DIALOG,
    ROSTER_ROUTE,
    ROSTER_SPLIT,
    ROSTER_MERGE,
    ROSTER_SEND,
    ROSTER_RENAME,
    ROSTER_HAND_OVER,
} roster_dialog_kind;

typedef struct {
    roster_dialog_kind kind;
    ui_table_state table;
    ui_field name;
    unsigned ticked; // a bit for each ship to split off
} roster_dialog;

// What the pages share.
typedef struct {
    stage *on;
    const fleet_info *info;
    const fleet_update *fleet;
    ui_table_state *roster; // its selection is the fleet
    fleet_page *page;
    roster_dialog *dialog;
} fleet_context;

bool fleet_is_own(const fleet_update *fleet); // the captain flies with it
// Like "The shipyard at Mars", which says so if the fleet has flown on.
const char *fleet_place_title(ui_context *ui, const fleet_update *fleet, const char *what);

const fleet_ship_row *fleet_largest_ship(const fleet_update *fleet); // by its hold
// Pictures, for the window. The first is of one of the fleet's ships, with its share of the cargo.
void fleet_draw_hangar(const fleet_context *at, const fleet_ship_row *ship, ui_rect box);
void fleet_draw_route(const fleet_context *at, ui_rect box);
// The place of a page's picture, which is on top on a phone. Empty in the terminal.
ui_rect fleet_picture_pane(ui_context *ui, ui_rect *from);
// Of an order's good, as the port where it is carried out has it.
const market_row *fleet_order_good(const fleet_context *at, const fleet_order_row *order);

void roster_draw(const fleet_context *at, ui_rect box);
void roster_dialog_open(const fleet_context *at, roster_dialog_kind kind);
void roster_dialog_draw(const fleet_context *at);

// The dialog in which one order is written.
typedef struct {
    bool open;
    int index;   // of the order in its list
    bool adding; // it goes in at that index, and replaces nothing
    char port[NAME_SIZE], commodity[NAME_SIZE];
    int action;
    int64_t quantity; // 0 for none
    money limit;      // likewise
    bool wait;
    ui_table_state ports, goods;
} order_editor;

typedef struct {
    ui_table_state table;
    order_editor editor;
    json_t *sent; // the action_fleet_orders last sent, until the world shows it
    int64_t serial;
} orders_page;
void orders_draw(orders_page *self, const fleet_context *at, ui_rect box);

typedef struct {
    bool opened;
    int cursor;
    int64_t lifted; // a ship's number, or 0
    int foe;        // which of the ports with pirates
} formation_page;
void formation_draw(formation_page *self, const fleet_context *at, ui_rect box);

typedef struct {
    ui_table_state wares, ships;
    bool dealing, selling;
    int64_t quantity;
    int64_t advised_visit;
} shop_page;
void port_draw(shop_page *self, const fleet_context *at, ui_rect box);
void shipyard_draw(shop_page *self, const fleet_context *at, ui_rect box);

typedef struct {
    ui_table_state list;
    int64_t stalled;      // the tick of the ambush that was last stalled
    int64_t commanding;   // the tick of the ambush in which the player chose to give orders
    int ordered;          // the turns of it for which they have
    bool answered;        // so the captain's next fight to end is played
    int64_t shown;        // the number of the fight being played, or 0
    int turn;             // how many of its turns are done
    int64_t next_turn_ms; // 0 once the player steps through them
    int turn_on_screen;
    int64_t fired_at; // by ui_now, when that turn came on
    bool blast_due;   // its hits have yet to sound
} fights_state;

battle_scene fights_scene(const stage *on, const char *port, fighter_row_list ours,
                          fighter_row_list pirates);
// Like "40% win, 60% draw. Expect 3% of cargo lost, $12K repairs."
const char *fights_odds_text(ui_context *ui, fight_chances odds, bool fleeing, bool laden);

void fights_notice(fights_state *self, stage *on, const json_t *event);
bool fights_interrupt(fights_state *self, stage *on);
void fights_draw(fights_state *self, stage *on, ui_rect box);

typedef struct {
    ui_table_state list;
    char wanted[NAME_SIZE]; // a port to select once it shows
} bases_page;
void bases_draw(bases_page *self, stage *on, ui_rect box);
