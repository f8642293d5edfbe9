// The Chain tab: the flow, the card of the limit, and the figures of the selected node.
#include "ui/chain/internal.h"
#include "ui/core/shelf_dialog.h"

typedef struct {
    chain_node selected;
    bool chosen; // by the player; until then the selection follows the limit
    int rank;    // of the bottleneck on the card
} chain_screen;

static void select_node(chain_screen *self, const chain_view *view, chain_node node) {
    self->selected = node;
    self->chosen = true;
    ui_wake_in(view->on->ui, 0);
}

// The nearest node that there is, since lanes come and go.
static chain_node existing_node(const chain_view *view, chain_node node) {
    node.lane = CLAMP_TO(node.lane, 0, LENGTH(view->lanes) - 1);
    if (node.step == STEP_STOCK && !view->lanes[node.lane].shelf) {
        node.step = STEP_END;
    }
    return node;
}

static void move_selection(chain_screen *self, const chain_view *view) {
    ui_context *ui = view->on->ui;
    int down = ui_key(ui, UI_KEY_UP, "select") ? -1 : 0;
    down += ui_key(ui, UI_KEY_DOWN, "select");
    int right = step_by_arrows(ui, "select");
    if (!down && !right) {
        return;
    }
    chain_node node = view->selected;
    int step = CLAMP_TO((int)node.step + right, 0, STEP_COUNT - 1);
    step += step == STEP_STOCK && !view->lanes[node.lane].shelf ? right : 0;
    node.step = (lane_step)step;
    while (down && node.lane + down >= 0 && node.lane + down < LENGTH(view->lanes) &&
           nodes_coincide(view, node, view->selected)) {
        node.lane += down;
    }
    select_node(self, view, node);
}

static bool fleets_supply_shelves(const chain_view *view) {
    return view->kitchen->shelf_rules.automatic && !stage_ship_ban(view->on);
}

// A field of the fix's first message of that type, or "".
static const char *fix_field(const bottleneck_row *limit, const value_type *type, const char *key) {
    for (size_t i = 0; i < json_array_size(limit->messages); i++) {
        const json_t *message = json_array_get(limit->messages, i);
        if (message_is(type, message)) {
            return json_string_value(json_object_get(message, key)) ?: "";
        }
    }
    return "";
}

// A ship to buy and a route to take are chosen from lists, so the player is told which.
static screen_target with_errand(ui_context *ui, const bottleneck_row *limit,
                                 screen_target target) {
    const char *ship = fix_field(limit, &action_shipyard_buy_type, "type");
    const char *yard = fix_field(limit, &action_ship_movement_attempt_type, "destination");
    const char *good = fix_field(limit, &action_fleet_take_route_type, "commodity");
    text_copy(target.ship_type, sizeof target.ship_type, ship);
    if (target.screen != SCREEN_FLEET || !*good) {
        return target;
    }
    const char *first = !*ship  ? "Take"
                        : *yard ? ui_format(ui, "At %s, buy a %s. Take", yard, ship)
                                : ui_format(ui, "Buy a %s. Take", ship);
    text_format(target.errand, sizeof target.errand, "%s route (%s) %s, %s → %s.", first,
                ui_with_screen_keys(ui, screens[SCREEN_FLEET].keys, "{fleet_route}"), good,
                fix_field(limit, &action_fleet_take_route_type, "from"),
                fix_field(limit, &action_fleet_take_route_type, "to"));
    target.page = *ship ? target.page : "Fleets";
    return target;
}

static void show_limit(const chain_view *view, const bottleneck_row *limit) {
    bool needs_fleet = text_equal(limit->at.step, "fleet") && !*limit->at.fleet;
    if (needs_fleet && *limit->shelf && fleets_supply_shelves(view)) {
        shelf_dialog_open(view->on, limit->shelf, NULL);
    } else {
        stage_show(view->on, with_errand(view->on->ui, limit, limit_target(limit)));
    }
}

// A shelf that is out of ground promises nothing, and so is last in the list. It is still more of a
// limit than a fix that gains a trifle. NULL if there are none.
static const bottleneck_row *limit_at(const chain_view *view, bottleneck_row_list limits,
                                      int rank) {
    money trifle = MAX(view->flow->income, 0) / 100;
    int large = BISECT(i, limits.count, limits.rows[i].gain > trifle);
    int proved = BISECT(i, limits.count, limits.rows[i].gain > 0);
    int unproved = limits.count - proved;
    int index = rank < large              ? rank
                : rank < large + unproved ? rank - large + proved
                                          : rank - unproved;
    return limits.count ? &limits.rows[index] : NULL;
}

static const char *gain_text(const chain_view *view, money gain) {
    ui_context *ui = view->on->ui;
    double percent = 100 * (double)gain / (double)MAX(view->flow->income, 1);
    return percent >= 1 && percent < 1000
               ? ui_format(ui, "%s · %.0f%% more", earnings_text(ui, gain), percent)
               : earnings_text(ui, gain);
}

static const char *limit_words(const career_bottlenecks *limits, const bottleneck_row *limit) {
    return limit ? limit->fix
           : !limits->ready
               ? "Looking for the limit…"
               : "No one fix would raise your income. A new recipe opens more shelves.";
}

static ui_rect take_card(const chain_view *view, ui_rect *area, const char *words) {
    ui_context *ui = view->on->ui;
    if (ui_size(ui, 1, 0)) {
        return ui_cut_bottom(area, ui_paragraph_height(ui, area->width - 4, UI_SMALL, words) + 2);
    }
    // A least height keeps the depot still as the player steps from one limit to the next.
    ui_rect column = diagram_card_column(*area);
    int text = ui_paragraph_height(ui, column.width - ui_size(ui, 0, 28), UI_SMALL, words);
    return ui_cut_bottom(&column, MAX(text, 4 * ui_line_height(ui, UI_SMALL)) +
                                      ui_sizes(ui)->control + ui_size(ui, 0, 46));
}

// In cells, its title and its buttons lie on its border.
static void draw_card(chain_screen *self, const chain_view *view, const career_bottlenecks *limits,
                      ui_rect box) {
    ui_context *ui = view->on->ui;
    int count = limits->bottlenecks.count;
    const bottleneck_row *limit = limit_at(view, limits->bottlenecks, self->rank);
    ui_flow_card(ui, box, count ? UI_BAD : UI_PLAIN);
    ui_rect area = ui_inset(box, ui_size(ui, 2, 14), ui_size(ui, 0, 9));
    ui_rect title = ui_cut_top(&area, ui_size(ui, 1, 24));
    ui_rect buttons = ui_cut_bottom(&area, ui_sizes(ui)->control);
    ui_paragraph(ui, &area, UI_SMALL, limit_words(limits, limit));
    if (limits->ready && !limits->current) {
        ui_span(ui, &title, UI_SMALL | UI_MUTED | UI_RIGHT, "Updating…");
    } else if (limit && limit->gain) {
        ui_span(ui, &title, UI_STRONG | UI_GOOD | UI_RIGHT, "%s", gain_text(view, limit->gain));
    }
    if (!limit) {
        return;
    }
    ui_span(ui, &title, UI_CAPTION | UI_BAD, "%s",
            self->rank ? ui_format(ui, "Limit %d of %d", self->rank + 1, count) : "The limit");
    if (button_at_end(ui, &buttons,
                      BUTTON("Show me", ACTION_CHAIN_SHOW, "show me", .primary = true))) {
        show_limit(view, limit);
    }
    if (count > 1 && button_in_row(ui, &buttons, BUTTON("Next", ACTION_CHAIN_NEXT, "next limit"))) {
        self->rank = (self->rank + 1) % count;
        self->chosen = false;
        ui_wake_in(ui, 0);
    }
}

static void draw_selection(const chain_view *view, ui_rect box) {
    ui_context *ui = view->on->ui;
    const chain_lane *lane = &view->lanes[view->selected.lane];
    bool suppliable =
        lane->shelf && view->selected.step != STEP_INCOME && fleets_supply_shelves(view);
    ui_button_spec open = {"Open", UI_KEY_ENTER, "open"};
    ui_button_spec supply = {"Keep supplied", ACTION_CHAIN_SUPPLY, "supply"};
    ui_rect above = box;
    box = ui_is_compact(ui) ? ui_cut_bottom(&above, ui_sizes(ui)->control) : box;
    bool cells = ui_size(ui, 1, 0); // which leave the buttons to the key bar
    if (cells ? ui_key(ui, open.key, open.hint) : button_on_right(ui, &box, open)) {
        stage_show(view->on, node_target(view, view->selected));
    }
    if (suppliable &&
        (cells ? ui_key(ui, supply.key, supply.hint) : button_on_right(ui, &box, supply))) {
        shelf_dialog_open(view->on, lane->item.commodity, NULL);
    }
    box = ui_is_compact(ui) ? above : ui_inset(box, ui_size(ui, 1, 4), 0);
    const char *words = ui_format(ui, "%s: %s", node_name(view, view->selected),
                                  node_figures(view, view->selected));
    box = ui_centered(box, box.width, ui_paragraph_height(ui, box.width, UI_SMALL, words));
    ui_paragraph(ui, &box, UI_SMALL, words);
}

// The figures of a node that the player has chosen open under its lane.
static void draw_cards(chain_screen *self, chain_view *view, const career_bottlenecks *limits,
                       ui_rect body) {
    ui_context *ui = view->on->ui;
    const ui_metrics *sizes = ui_sizes(ui);
    const char *words = limit_words(limits, limit_at(view, limits->bottlenecks, self->rank));
    int text = ui_paragraph_height(ui, body.width - ui_size(ui, 0, 28), UI_SMALL, words);
    int card = MAX(text, 3 * ui_line_height(ui, UI_SMALL)) + sizes->control + ui_size(ui, 0, 46);
    int figures = 5 * ui_line_height(ui, UI_SMALL) + sizes->control;
    int count = LENGTH(view->lanes);
    ui_need_height(ui, body,
                   card + figures + sizes->gap + (count + 1) * (cards_height(ui) + sizes->gap));
    draw_card(self, view, limits, ui_take_top(ui, &body, card));
    cards_draw_incomes(view, ui_take_top(ui, &body, cards_height(ui)));
    for (int i = -1; i < count; i++) {
        if (i >= 0) {
            cards_draw_lane(view, i, ui_take_top(ui, &body, cards_height(ui)));
        }
        if (self->chosen && i == (view->selected.step == STEP_INCOME ? -1 : view->selected.lane)) {
            draw_selection(view, ui_take_top(ui, &body, figures));
        }
    }
}

static void draw_picture(chain_screen *self, chain_view *view, const career_bottlenecks *limits,
                         ui_rect body) {
    ui_context *ui = view->on->ui;
    const bottleneck_row *limit = limit_at(view, limits->bottlenecks, self->rank);
    int gap = ui_sizes(ui)->gap;
    ui_rect sky = {0, body.y - gap, ui_screen(ui).width, body.height + gap};
    ui_cut_bottom(&body, ui_size(ui, 0, 4));
    ui_rect figures = ui_cut_bottom(&body, ui_size(ui, 2, 36));
    ui_cut_bottom(&body, ui_size(ui, 0, 6));
    ui_rect card = take_card(view, &body, limit_words(limits, limit));
    if (ui_size(ui, 1, 0)) {
        rows_draw(view, body);
    } else {
        diagram_draw(view, sky, body, card);
    }
    draw_card(self, view, limits, card);
    draw_selection(view, figures);
}

static void draw_flow(chain_screen *self, chain_view *view, const career_bottlenecks *limits,
                      ui_rect body) {
    const bottleneck_row *limit = limit_at(view, limits->bottlenecks, self->rank);
    view->limit = limit ? node_of_limit(view, limit) : (chain_node){-1};
    view->selected = existing_node(view, self->chosen ? self->selected : view->limit);
    (ui_is_compact(view->on->ui) ? draw_cards : draw_picture)(self, view, limits, body);
    move_selection(self, view);
    if (view->input == NODE_OPENED) {
        stage_show(view->on, node_target(view, view->clicked));
    } else if (view->input == NODE_CLICKED) {
        select_node(self, view, view->clicked);
    }
}

static void draw(void *state, stage *on, ui_rect body) {
    chain_screen *self = state;
    const career_flow *flow = ASK(on->client, query_career_flow);
    const career_bottlenecks *limits = ASK(on->client, query_career_bottlenecks);
    if (!flow->current) {
        client_ask_soon(on->client, flow);
    }
    if (!limits->current) {
        client_ask_soon(on->client, limits);
    }
    chain_view view = {on, flow, ASK(on->client, query_kitchen_info)};
    self->rank = self->rank < limits->bottlenecks.count ? self->rank : 0;
    lanes_build(&view, limits->bottlenecks, limit_at(&view, limits->bottlenecks, self->rank));
    if (LENGTH(view.lanes) && view.kitchen->stamp.arrived) {
        draw_flow(self, &view, limits, body);
    } else {
        ui_empty_note(on->ui, body,
                      flow->ready ? "Nothing flows yet. Build a line on a plot, or give a fleet a "
                                    "route, and it shows here."
                                  : "Working out the flow…");
    }
    arrfree(view.lanes);
}

static const char help[] =
    "Each lane follows one good from its world, by its fleets, to a shelf or to markets. Rates are "
    "for a minute, as they will be once everything has settled. A shelf shows what it gets, of "
    "what its next level takes.\n"
    "The step marked ! limits your income most. Its card gives the gain, found by trying the fix "
    "on a copy of your game. {chain_show} goes there, {career_chain} comes back, and {chain_next} "
    "turns to the next limit.\n"
    "The arrows or a click select any step. Enter or another click opens its screen. "
    "{chain_supply} sets a fleet to keep that lane's shelf supplied.";

const tab_def chain_tab = {help, sizeof(chain_screen), draw};
