// What the groups of messages use from each other.
#pragma once

#include "protocol/session.h"
#include "world/trade/price.h"

extern const char *const upgrade_names[], *const stance_names[]; // each ends with NULL

// Each gives NULL for NO_ID.
const char *place_name(const content *data, place_id place);
const char *item_name(const content *data, item_id item);

int64_t seconds_up(int64_t ticks);

item_label label_of(const content *data, item_id item);
// What opens something of that tier, or NULL once it is open.
const char *lock_text(const session *self, int32_t tier);
const char *lock_words(const session *self, int32_t lock); // the same, for a lock of ladder.h
text_list sellers_of(const session *self, item_id item);   // the ports
// Of goods aboard that fleet, or with NULL, in a warehouse.
collapse_outlook outlook_of(const session *self, const fleet *group, item_id item,
                            int64_t quantity);
manifest_entry manifest_entry_of(const session *self, good_at good);
// Of the hold or a warehouse, by commodity.
manifest_entry_list manifest_of(const session *self, place_id place);

const char *shelf_advice(const session *self, const shelf *row); // how to raise it, or NULL
// Whether more reaches a shelf than counts toward its next level, by more than rates waver.
bool shelf_counts_only_made(int64_t counted, int64_t reaching);
// As effects_describe, but it says which are of no use under this run's handicap.
const char *effects_text(const session *self, const effect_set *gives);
const char *research_gain_text(const session *self, const research_def *def); // of one level
text_list destinations_of(const session *self);
// As its owner and a visitor both see it.
plot_outline plot_outline_of(const session *self, const player *owner, place_id place, int number);
factory_milestone describe_milestone(const session *self, const milestone_def *milestone);
// Why a line that makes the good there stands still, or NULL.
const char *output_stoppage(const session *self, good_at good);
// A good that such a line kept far below its best pace, in words; or NULL.
const char *output_shortfall(const session *self, const tally *since);
bank_loss_list bank_losses_since(const session *self, int64_t since);
story_row_list bank_rumors(const session *self);
fleet_summary_row_list fleet_summaries(const session *self, const tally *since);
contract_counts contract_counts_since(const player *captain, contract_totals before);
const char *rival_news(const session *self, int64_t moves_before); // NULL if she has not moved
text_list achievements_since(const session *self, const achievement_set *before); // their names
uint64_t fleet_stuck_bits(const player *captain);
const char *story_last_face(const session *self, int32_t chapter); // or ""
const char *story_so_far(const session *self, int32_t chapter);    // which is open
typedef struct {
    const char *visitors;
    bool lid_wiped;
} story_scene;
story_scene story_scene_after(const session *self, int32_t chapter); // as far as it has been told
uint32_t story_landed_bits(const player *captain);

// These emit ship.cargo.update, warehouse.{location}.update, fleet.update and career.ending.
void ship_tell_cargo(session *self, item_id item);
void warehouse_tell_stock(session *self, good_at good);
void fleet_tell_named(session *self, const char *name);
void fleet_tell_of_ship(session *self, int64_t number);
void career_tell_ending(session *self);

void market_publish_price(session *self, good_at good);

// Each group's part of changes_publish.
void fight_publish_changes(session *self, const snapshot *before, const snapshot *now);
void contracts_publish_changes(session *self, const snapshot *before, const snapshot *now);
void rival_publish_changes(session *self, int64_t moves_before);
void fleet_publish_stuck(session *self, uint64_t newly_stuck);
void market_publish_changes(session *self, int64_t since);
void output_publish_milestones(session *self, int told_already);
void achievements_publish(session *self, const achievement_set *before);
void bank_publish_changes(session *self, int64_t since);
void story_publish_chapters(session *self, uint32_t newly_landed);

shelf_levels kitchen_shelf_levels(const session *self);
void kitchen_publish_shelves(session *self, const shelf_levels *before);
void kitchen_summarise(session *self, const tally *since, clock_summary *summary);
