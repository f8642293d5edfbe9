#include "ui/play/cues.h"

#include "scenes/floor_ground.h"
#include "ui/core/summaries.h"

// A command is heard when the world accepts it, unless its screen or its event has the sound.
static const struct {
    const value_type *command;
    ui_cue_kind cue;
    bool given_elsewhere;
} command_cues[] = {
    {&action_kitchen_click_type, CUE_JAR, true},
    {&action_kitchen_sell_type, CUE_SALE, true},
    {&action_kitchen_upgrade_type, CUE_PURCHASE, true},
    {&action_kitchen_next_tier_type, CUE_FANFARE, true},
    {&action_kitchen_stock_pantry_type, CUE_PURCHASE, true},
    {&action_kitchen_boost_type, CUE_BOOST},
    {&action_kitchen_buyer_type, CUE_SWITCH},
    {&action_kitchen_shelf_type, CUE_SWITCH},
    {&action_story_step_type, CUE_PAGE},
    {&action_ship_movement_attempt_type, CUE_DEPARTURE, true},
    {&action_ship_rush_type, CUE_BOOST},
    {&action_ship_refuel_type, CUE_POUR},
    {&action_user_order_type, CUE_PURCHASE, true},
    {&action_warehouse_transfer_type, CUE_CARGO},
    {&action_warehouse_set_aside_type, CUE_CARGO},
    {&action_warehouse_cap_type, CUE_SWITCH},
    {&action_warehouse_standing_order_type, CUE_STAMP},
    {&action_factory_lease_type, CUE_PURCHASE, true},
    {&action_factory_edit_type, CUE_BUILD, true},
    {&action_factory_plan_type, CUE_PAGE},
    {&action_factory_cancel_plan_type, CUE_REMOVE},
    {&action_bank_transaction_type, CUE_SALE},
    {&action_port_buy_type, CUE_PURCHASE, true},
    {&action_port_sell_type, CUE_SALE, true},
    {&action_port_repair_type, CUE_FIX},
    {&action_shipyard_buy_type, CUE_PURCHASE, true},
    {&action_shipyard_sell_type, CUE_SALE, true},
    {&action_fleet_split_type, CUE_RADIO},
    {&action_fleet_merge_type, CUE_RADIO},
    {&action_fleet_rename_type, CUE_STAMP},
    {&action_fleet_orders_type, CUE_RADIO},
    {&action_fleet_take_route_type, CUE_RADIO},
    {&action_fleet_supply_shelf_type, CUE_RADIO},
    {&action_fleet_dispatcher_type, CUE_SWITCH},
    {&action_fleet_pause_type, CUE_SWITCH},
    {&action_fleet_resume_type, CUE_RADIO},
    {&action_fleet_send_type, CUE_DEPARTURE},
    {&action_fleet_formation_type, CUE_CARGO},
    {&action_fleet_stance_type, CUE_SWITCH},
    {&action_fight_answer_type, CUE_RADIO},
    {&action_fight_stall_type, CUE_RADIO},
    {&action_fight_order_type, CUE_SHOT},
    {&action_fight_storm_type, CUE_DEPARTURE},
    {&action_contract_accept_type, CUE_STAMP},
    {&action_contract_assign_type, CUE_RADIO},
    {&action_contract_deliver_type, CUE_CARGO},
    {&action_contract_abandon_type, CUE_LOSS},
    {&action_rival_answer_type, CUE_STAMP},
    {&action_career_deliver_type, CUE_CARGO},
    {&action_career_new_run_type, CUE_MILK, true},
    {&action_career_buy_heirloom_type, CUE_PERK, true},
    {&action_perk_choose_type, CUE_PERK, true},
    {&action_research_buy_type, CUE_GOAL, true},
};

static const struct {
    const value_type *event;
    ui_cue_kind cue;
} event_cues[] = {
    {&client_refusal_type, CUE_REFUSAL},
    {&market_purchased_type, CUE_PURCHASE},
    {&port_purchased_type, CUE_PURCHASE},
    {&factory_leased_type, CUE_PURCHASE},
    {&kitchen_pantry_stocked_type, CUE_PURCHASE},
    {&market_sold_type, CUE_SALE},
    {&port_sold_type, CUE_SALE},
    {&career_delivered_type, CUE_SALE},
    {&ship_departed_type, CUE_DEPARTURE},
    {&ship_moved_type, CUE_ARRIVAL},
    {&save_failure_type, CUE_ALERT},
    {&fleet_paused_type, CUE_ALERT},
    {&kitchen_pantry_empty_type, CUE_ALERT},
    {&bank_loss_type, CUE_ALERT},
    {&bank_overdue_type, CUE_ALERT},
    {&user_goal_met_type, CUE_GOAL},
    {&story_step_done_type, CUE_GOAL},
    {&research_done_type, CUE_GOAL},
    {&story_chapter_opened_type, CUE_PAGE},
    {&contracts_posted_type, CUE_PAGE},
    {&perk_chosen_type, CUE_PERK},
    {&heirloom_bought_type, CUE_PERK},
    {&achievements_won_type, CUE_ACHIEVEMENT},
    {&run_began_type, CUE_MILK},
    {&kitchen_new_tier_type, CUE_FANFARE},
    {&factory_milestone_type, CUE_FANFARE},
    {&career_ending_type, CUE_FANFARE},
};

static int find_command(const char *name) {
    for (int i = 0; i < COUNT_OF(command_cues); i++) {
        if (text_equal(command_cues[i].command->name, name)) {
            return i;
        }
    }
    return -1;
}

ui_cue_kind cue_of_command(const char *name) {
    int row = find_command(name);
    return row < 0 ? CUE_COUNT : command_cues[row].cue;
}

void cues_notice_command(void *context, const char *name) {
    const stage *on = context;
    int row = find_command(name);
    if (row >= 0 && !command_cues[row].given_elsewhere) {
        ui_cue(on->ui, command_cues[row].cue);
    }
}

// Fleets fight far away all day, and are not heard.
static ui_cue_kind cue_of_fight(const fight_ended *fight) {
    return !fight->with_captain                    ? CUE_COUNT
           : text_equal(fight->outcome, "won")     ? CUE_VICTORY
           : text_equal(fight->outcome, "escaped") ? CUE_BOOST
                                                   : CUE_LOSS;
}

ui_cue_kind cue_of_event(const stage *on, const json_t *event) {
    const kitchen_shelf_level *shelf = EVENT_AS(on->client, kitchen_shelf_level, event);
    if (shelf) {
        return shelf->level > shelf->old_level ? CUE_SHELF_UP : CUE_SHELF_DOWN;
    }
    const contract_ended *contract = EVENT_AS(on->client, contract_ended, event);
    if (contract) {
        return contract->filled ? CUE_VICTORY : CUE_LOSS;
    }
    const rival_moved *rival = EVENT_AS(on->client, rival_moved, event);
    if (rival) {
        return rival->gone ? CUE_GOAL : CUE_RIVAL;
    }
    const fight_ambush *ambush = EVENT_AS(on->client, fight_ambush, event);
    if (ambush) { // it comes again after each turn
        return ambush->choice.volleys.count ? CUE_BLAST : CUE_ALERT;
    }
    const fight_ended *fight = EVENT_AS(on->client, fight_ended, event);
    if (fight) {
        return cue_of_fight(fight);
    }
    for (int i = 0; i < COUNT_OF(event_cues); i++) {
        if (message_is(event_cues[i].event, event)) {
            return event_cues[i].cue;
        }
    }
    return CUE_COUNT;
}

void cues_notice(const stage *on, const json_t *event) {
    ui_cue_kind cue = cue_of_event(on, event);
    if (cue != CUE_COUNT) {
        ui_cue(on->ui, cue);
    }
}

// The ambience.

enum { AMBIENCE_SECONDS = 3, RECENT_BUCKETS = 4 };

static double recent_rate(const output_row *good) {
    double delivered = 0;
    for (int i = MAX(good->counts.count - RECENT_BUCKETS, 0); i < good->counts.count; i++) {
        delivered += (double)good->counts.rows[i];
    }
    return 60 * delivered / (double)MAX(RECENT_BUCKETS * good->bucket_seconds, 1);
}

static ui_place place_heard(const stage *on) {
    if (on->tab == SCREEN_KITCHEN) {
        return (ui_place){SOUNDSCAPE_KITCHEN};
    }
    const map_info *map = ASK_EVERY(on->client, 0, query_map_info);
    const port_row *port = FIND_ROW(map->ports, name, ship_docked_at(on));
    if (!port) {
        return (ui_place){SOUNDSCAPE_SPACE};
    }
    const body_row *body = ROW(map->bodies, (int)port->body);
    floor_ground ground = floor_ground_of_port(port->rule_kind, body->look, body->color);
    return floor_ground_sound(&ground);
}

void cues_set_ambience(const stage *on) {
    if (ui_tune_player(on->ui)->speaker != SPEAKER_READY) {
        return;
    }
    const factory_output *output = ASK_EVERY(on->client, AMBIENCE_SECONDS, query_factory_output);
    ui_ambience ambience = {.distant = true, .place = place_heard(on)};
    EACH_ROW(good, output->goods) {
        ambience.crafted += recent_rate(good);
    }
    ui_set_ambience(on->ui, ambience);
}
