#include "content/schema.h"

#include "base/looks.h"

// Each table sets RECORD to the struct that it fills.
#define AT(member) offsetof(RECORD, member), sizeof(((RECORD *)0)->member)
#define WITH(member) .second_offset = offsetof(RECORD, member)
#define REQUIRED NULL

// clang-format off
#define NAME(key, type)                   {key, type, AT(name)}
#define TEXT(key, member, most, fallback) {key, FIELD_TEXT, AT(member), fallback, 0, most}
#define COLOR(key, member, fallback)      {key, FIELD_COLOR, AT(member), fallback}
#define NESTED(key, id)                   {key, FIELD_SECTION, .section = (id)}
#define KNOWN(key)                        {key, FIELD_ELSEWHERE}
#define WHOLE(key, member, low, high, fallback) {key, FIELD_WHOLE, AT(member), fallback, low, high}
#define RULE(member, low, high) WHOLE(#member, member, low, high, REQUIRED)
#define DECIMAL(key, member, scale, low, high, fallback) \
    {key, FIELD_DECIMAL, AT(member), fallback, low, high, scale}
#define CHOICE(key, member, list, fallback) {key, FIELD_CHOICE, AT(member), fallback, .choices = (list)}
#define WORD(key, member, list, fallback)   {key, FIELD_WORD, AT(member), fallback, .choices = (list)}
#define REFERENCE(key, member, id, fallback) \
    {key, FIELD_REFERENCE, AT(member), fallback, .section = (id)}
#define REFERENCES(key, member, count, id) \
    {key, FIELD_REFERENCES, AT(member), OPTIONAL, .section = (id), WITH(count)}
#define LIST(key, type, member, count, low, high) \
    {key, type, AT(member), OPTIONAL, low, high, WITH(count)}
#define RECORDS(key, member, count, table, most) \
    {key, FIELD_RECORDS, AT(member), OPTIONAL, 0, most, WITH(count), .fields = (table), \
     .record_size = sizeof(*((RECORD *)0)->member)}
#define GIVES(member) {"gives", FIELD_RECORD, AT(member), OPTIONAL, .fields = effect_set_fields}
#define TIER(fallback) WHOLE("tier", tier, 1, CONTENT_MAX_TIERS, fallback)
#define PRICE_FIELDS \
    WHOLE("mean_price", mean_price, 1, CONTENT_MAX_PRICE, REQUIRED), \
    DECIMAL("standard_deviation", standard_deviation, 1, 0, CONTENT_MAX_PRICE, OPTIONAL), \
    DECIMAL("depreciation_rate", depreciation_permille, 10, 0, 1000, "0")

enum { MILLION = 1000000, DAY = 86400 };

const char *const content_rating_names[] = {"population", "industry", "agriculture", "mining", NULL};
const char *const content_way_names[] = {"kitchen", "trade", "factories", "risk", "away", NULL};
static const char *const adjustments[] = {"offset", "percent", NULL};
static const char *const body_types[] = {"rocky", "oceanic", "oxygen", "methane", "gas giant", "icy",
                                         "star", NULL};
static const char *const place_types[] = {"surface", "orbital", "dome", "underground", "underwater",
                                          "jump", NULL};
static const char *const openings[] = {"purchase", "landing", NULL};
static const char *const truths[] = {"false", "true", NULL};
const char *const content_lift_names[] = {"rocket", "elevator", "counter-gravity", NULL};
const char *const content_bank_kind_names[] = {"mafia", "system", "capital", "planetary", NULL};
static const char *const goal_kinds[] = {
    "sell_jars", "buy_upgrade", "buy_goods", "sell_goods_elsewhere", "lease_plot", "make_goods",
    "sell_made_goods", "order_fleet", "buy_tier", "stock_pantry", NULL};
static_assert(COUNT_OF(content_rating_names) == RATING_COUNT + 1, "every rating has a name");
static_assert(COUNT_OF(content_lift_names) == LIFT_COUNT + 1, "every lift has a name");
static_assert(COUNT_OF(goal_kinds) == GOAL_KIND_COUNT + 1, "every kind of goal has a name");

#define RECORD effect_set
#define EFFECT_FIELD(id, key, trade, least, most, ...) \
    WHOLE(key, of[EFFECT_##id], least, most, "0"),
static const field effect_set_fields[] = {EFFECTS(EFFECT_FIELD) {0}};
#undef RECORD

#define RECORD category_def
static const field category_fields[] = {
    NAME("name", FIELD_NAME),
    REFERENCE("parent", parent, SECTION_CATEGORY, OPTIONAL),
    CHOICE("made_by", made_by, content_rating_names, "industry"),
    CHOICE("used_by", used_by, content_rating_names, "population"),
    {0}};
#undef RECORD

#define RECORD item_def
static const field item_fields[] = {
    NAME("name", FIELD_NAME),
    TEXT("title", title, CONTENT_MAX_NAME_CHARACTERS, OPTIONAL),
    REFERENCE("type", category, SECTION_CATEGORY, REQUIRED),
    PRICE_FIELDS,
    WHOLE("space", space, 1, MILLION, "1"),
    WHOLE("weight", weight, 0, MILLION, OPTIONAL),
    WHOLE("market_depth", market_depth, 10, 10 * MILLION, "500"),
    COLOR("color|colour", color, OPTIONAL),
    CHOICE("half_made", half_made, truths, "false"),
    WHOLE("hold_seconds", hold_seconds, 0, DAY, "0"),
    WORD("shape", shape, looks_of_items, "crate"),
    TIER("1"),
    WHOLE("shop_stock", shop_stock, 0, MILLION, "0"),
    WHOLE("bin", bin, 0, CONTENT_MAX_QUANTITY, "0"),
    CHOICE("scrap", sells_as_scrap, truths, "true"),
    {0}};
#undef RECORD

#define RECORD news_effect
const field schema_effect[] = {
    REFERENCE("commodity_name|commodity", goods.item, SECTION_ITEM, OPTIONAL),
    REFERENCE("commodity_type", goods.category, SECTION_CATEGORY, OPTIONAL),
    WHOLE("adjustment", adjustment, -CONTENT_MAX_PRICE, CONTENT_MAX_PRICE, REQUIRED),
    CHOICE("adjustment_type", percent, adjustments, "offset"),
    {0}};
#undef RECORD

#define RECORD news_def
static const field news_fields[] = {
    NAME("name|msg", FIELD_NAME),
    TEXT("msg", msg, 240, REQUIRED),
    KNOWN("affects"),
    KNOWN("commodity_name|commodity"), KNOWN("commodity_type"),
    KNOWN("adjustment"), KNOWN("adjustment_type"),
    {0}};
#undef RECORD

#define SYSTEM_SECTIONS \
    NESTED("planetoid|planetoids", SECTION_BODY), \
    NESTED("location|locations", SECTION_PLACE), \
    NESTED("commodity|commodities|item|items", SECTION_ITEM), \
    NESTED("financial_institution|financial_institutions", SECTION_BANK), \
    NESTED("event|events", SECTION_NEWS), \
    NESTED("ship|ships", SECTION_SHIP)

#define RECORD system_def
static const field system_fields[] = {
    NAME("name", FIELD_PROPER_NAME),
    {"possessive", FIELD_PROPER_TEXT, AT(possessive), OPTIONAL, 0, CONTENT_MAX_NAME_CHARACTERS},
    COLOR("color|colour", color, "#FFD66B"),
    SYSTEM_SECTIONS,
    {0}};
#undef RECORD

#define RECORD body_def
static const field body_fields[] = {
    NAME("name", FIELD_PROPER_NAME),
    WORD("type", type, body_types, "rocky"),
    DECIMAL("orbit_radius", orbit_radius, 1000, 0, MILLION, OPTIONAL),
    WHOLE("orbit_seconds", orbit_seconds, 10, 365 * DAY, OPTIONAL),
    WHOLE("orbit_start", orbit_start, 0, 359, OPTIONAL),
    COLOR("color|colour", color, OPTIONAL),
    WORD("look", look, looks_of_worlds, OPTIONAL),
    NESTED("moon|moons", SECTION_BODY),
    NESTED("location|locations", SECTION_PLACE),
    {0}};
#undef RECORD

#define RECORD deposit_def
static const field deposit_fields[] = {
    REFERENCE("item", item, SECTION_ITEM, REQUIRED),
    WHOLE("x", x, 0, CONTENT_MAX_PLOT_SIDE, REQUIRED),
    WHOLE("y", y, 0, CONTENT_MAX_PLOT_SIDE, REQUIRED),
    WHOLE("width", width, 1, CONTENT_MAX_PLOT_SIDE, "1"),
    WHOLE("height", height, 1, CONTENT_MAX_PLOT_SIDE, "1"),
    {0}};
#undef RECORD

#define RECORD plot_def
static const field plot_fields[] = {
    RULE(price, 0, CONTENT_MAX_PRICE),
    WHOLE("width", width, 4, CONTENT_MAX_PLOT_SIDE, OPTIONAL),
    WHOLE("height", height, 4, CONTENT_MAX_PLOT_SIDE, OPTIONAL),
    KNOWN("rule|rules"), KNOWN("ground"), KNOWN("legend"), KNOWN("layout|layouts"),
    RECORDS("deposit|deposits", deposits, deposit_count, deposit_fields, 64),
    WORD("look", look, looks_of_grounds, OPTIONAL),
    TIER(OPTIONAL),
    {0}};
#undef RECORD

#define RECORD place_def
static const field place_fields[] = {
    NAME("name", FIELD_PROPER_NAME),
    REFERENCE("place", body, SECTION_BODY, OPTIONAL),
    WORD("type", type, place_types, "surface"),
    WORD("look", look, looks_of_ports, OPTIONAL),
    TEXT("about", about, 160, OPTIONAL),
    WHOLE("population", ratings[RATING_POPULATION], 0, CONTENT_MAX_RATING, OPTIONAL),
    WHOLE("industry", ratings[RATING_INDUSTRY], 0, CONTENT_MAX_RATING, OPTIONAL),
    WHOLE("agriculture", ratings[RATING_AGRICULTURE], 0, CONTENT_MAX_RATING, OPTIONAL),
    WHOLE("mining", ratings[RATING_MINING], 0, CONTENT_MAX_RATING, OPTIONAL),
    CHOICE("surface_to_orbit", lift, content_lift_names, OPTIONAL),
    WHOLE("pirates", pirates, 0, CONTENT_MAX_RATING, "0"),
    CHOICE("pirate_world", pirate_world, truths, "false"),
    LIST("production", FIELD_PRODUCTION, production, production_count, 0, CONTENT_MAX_RATING),
    LIST("consumption", FIELD_CONSUMPTION, consumption, consumption_count, 0, CONTENT_MAX_RATING),
    REFERENCES("jump|jumps", jumps, jump_count, SECTION_PLACE),
    REFERENCES("population_origin", origins, origin_count, SECTION_SYSTEM),
    RECORDS("plot|plots", plots, plot_count, plot_fields, CONTENT_MAX_PLOTS),
    {0}};
#undef RECORD

#define RECORD ship_type_def
static const field ship_fields[] = {
    NAME("name|type", FIELD_PROPER_NAME),
    PRICE_FIELDS,
    WHOLE("holdspace", holdspace, 0, CONTENT_MAX_QUANTITY, REQUIRED),
    WHOLE("weaponmount", weaponmount, 0, 1000, "0"),
    WHOLE("speed", speed_percent, 10, 10000, "100"),
    WHOLE("tank", tank, 1, MILLION, "100"),
    TEXT("about", about, 160, OPTIONAL),
    WORD("look", look, looks_of_ships, OPTIONAL),
    WHOLE("module_slots", module_slots, 0, 1000, "4"),
    WHOLE("armor|armour", armor, 1, MILLION, "10"),
    WHOLE("cover", cover_percent, 0, 100, "40"),
    WHOLE("upkeep", upkeep, 0, CONTENT_MAX_PRICE, "0"),
    WHOLE("resale", resale_percent, 0, 99, "70"),
    WHOLE("supply", supply, 0, 1000, "2"),
    WHOLE("industry", industry, 0, CONTENT_MAX_RATING, "4"),
    TIER("1"),
    {0}};
#undef RECORD

#define RECORD pirate_def
static const field pirate_fields[] = {
    NAME("name", FIELD_PROPER_NAME),
    WORD("look", look, looks_of_ships, OPTIONAL),
    WHOLE("least_rating", least_rating, 1, CONTENT_MAX_RATING, "1"),
    WHOLE("most_rating", most_rating, 1, CONTENT_MAX_RATING, "10"),
    WHOLE("armor|armour", armor, 1, MILLION, REQUIRED),
    WHOLE("cover", cover_percent, 0, 100, "40"),
    RULE(lasers, 0, 1000),
    WHOLE("speed", speed_percent, 10, 10000, "100"),
    WHOLE("loot", loot, 0, CONTENT_MAX_PRICE, "0"),
    CHOICE("fort", is_fort, truths, "false"),
    {0}};
#undef RECORD

#define RECORD bank_def
static const field bank_fields[] = {
    NAME("name", FIELD_PROPER_NAME),
    CHOICE("type", kind, content_bank_kind_names, REQUIRED),
    REFERENCE("place", place, SECTION_PLACE, OPTIONAL),
    {0}};
#undef RECORD

#define RECORD machine_def
static const field machine_fields[] = {
    NAME("name", FIELD_NAME),
    TEXT("title", title, CONTENT_MAX_NAME_CHARACTERS, OPTIONAL),
    TEXT("about", about, 160, OPTIONAL),
    CHOICE("kind", kind, part_kind_names, "crafter"),
    WORD("look", look, looks_of_machines, OPTIONAL),
    COLOR("color|colour", color, OPTIONAL),
    WHOLE("cost", cost, 0, CONTENT_MAX_PRICE, "100"),
    WHOLE("power", power, 0, MILLION, "0"),
    WHOLE("length", length, 1, 16, "1"),
    WHOLE("width", width, 1, 4, "1"),
    WHOLE("period_ticks", period_ticks, 1, 360, "15"),
    WHOLE("capacity", capacity, 0, MILLION, OPTIONAL),
    WHOLE("batch", batch, 1, 100, "1"),
    {"speed", FIELD_FRACTION, AT(speed_numerator), "1", 1, 1000, WITH(speed_denominator)},
    REFERENCE("runs", runs, SECTION_MACHINE, OPTIONAL),
    REFERENCE("upgrade", upgrade, SECTION_MACHINE, OPTIONAL),
    TIER("1"),
    {0}};
#undef RECORD

#define RECORD recipe_def
static const field recipe_fields[] = {
    NAME("name", FIELD_NAME),
    REFERENCE("machine", machine, SECTION_MACHINE, REQUIRED),
    DECIMAL("seconds", ticks, TICKS_PER_SECOND, 6, 12000 * TICKS_PER_SECOND, REQUIRED),
    LIST("inputs", FIELD_COUNTS, inputs, input_count, 1, 100),
    LIST("outputs", FIELD_COUNTS, outputs, output_count, 1, 100),
    TIER("1"),
    REFERENCE("rule", rule, SECTION_RULE, OPTIONAL),
    WHOLE("primed", primed, 0, 2, "0"),
    {0}};
#undef RECORD

#define RECORD rule_def
static const field rule_fields[] = {
    NAME("name", FIELD_NAME),
    CHOICE("kind", kind, rule_kind_names, REQUIRED),
    TEXT("title", title, CONTENT_MAX_NAME_CHARACTERS, OPTIONAL),
    TEXT("about", about, 160, REQUIRED),
    TEXT("goal", goal, 30, OPTIONAL),
    REFERENCE("machine", machine, SECTION_MACHINE, OPTIONAL),
    WHOLE("least_yield", least_yield, 0, FULL_YIELD - 1, "10"),
    WHOLE("bed_yield", bed_yield, 1, FULL_YIELD, "15"),
    WHOLE("own_heat", own_heat, 0, FULL_YIELD, "40"),
    WHOLE("heat", heat, 1, FULL_YIELD, "20"),
    WHOLE("heat_range", heat_range, 1, 8, "3"),
    WHOLE("cooling", cooling, 1, FULL_YIELD, "20"),
    REFERENCE("item", item, SECTION_ITEM, OPTIONAL),
    WHOLE("tiles", tiles, 1, CONTENT_MAX_FOAM_TILES, "6"),
    WHOLE("season_seconds", season_seconds, 12, 3600, "60"),
    WHOLE("cycle_seconds", season_cycle_seconds, 24, 3600, "300"),
    {0}};
#undef RECORD

static const char *const lids[] = {"wiped", NULL};

#define RECORD task_step
static const field step_fields[] = {
    TEXT("do", action, 30, REQUIRED),
    {"after", FIELD_STORY, AT(story), REQUIRED, 0, 2000},
    WORD("face", face, looks_of_faces, OPTIONAL),
    WORD("visitors", visitors, looks_of_visitors, OPTIONAL),
    WORD("lid", lid, lids, OPTIONAL),
    REFERENCE("at", place, SECTION_PLACE, OPTIONAL),
    LIST("bring", FIELD_COUNTS, bring, bring_count, 1, MILLION),
    LIST("gives", FIELD_COUNTS, gives, give_count, 1, MILLION),
    WHOLE("pay", price, 0, CONTENT_MAX_TIER_PRICE, "0"),
    WHOLE("presses", presses, 1, 100, "1"),
    WHOLE("wait", wait_seconds, 0, 3600, "0"),
    {0}};
#undef RECORD

#define RECORD tier_def
static const field tier_fields[] = {
    NAME("name", FIELD_NAME),
    TEXT("label", label, 60, OPTIONAL),
    TEXT("chapter", chapter, 60, OPTIONAL),
    {"story", FIELD_STORY, AT(story), OPTIONAL, 0, 4000},
    RULE(price, 0, CONTENT_MAX_TIER_PRICE),
    RULE(multiplier, 1, CONTENT_MAX_PRICE),
    REFERENCE("ingredient", ingredient, SECTION_ITEM, OPTIONAL),
    WORD("look", look, looks_of_jars, "plain"),
    COLOR("butter_color", butter_color, "#C98A3C"),
    COLOR("lid_color", lid_color, "#D64541"),
    COLOR("label_color", label_color, "#FFF4DC"),
    RULE(energy_max, 1, 1000),
    RULE(energy_seconds, 1, DAY),
    REFERENCE("world", world, SECTION_PLACE, OPTIONAL),
    REFERENCE("crate", crate, SECTION_ITEM, OPTIONAL),
    LIST("delivery", FIELD_COUNTS, delivery, delivery_count, 1, MILLION),
    WHOLE("trade_scale", trade_scale, 1, CONTENT_MAX_SCALED_PRICE, "1"),
    WHOLE("factory_scale", factory_scale, 1, CONTENT_MAX_SCALED_PRICE, "1"),
    CHOICE("opens", opens_on_landing, openings, "purchase"),
    TEXT("summons", summons, 300, OPTIONAL),
    WORD("face", face, looks_of_faces, OPTIONAL),
    WORD("visitors", visitors, looks_of_visitors, OPTIONAL),
    WORD("guide", guide, looks_of_faces, OPTIONAL),
    RECORDS("task", steps, step_count, step_fields, CONTENT_MAX_TASK_STEPS),
    LIST("reward", FIELD_COUNTS, reward, reward_count, 1, MILLION),
    WHOLE("reward_energy", reward_energy, 0, 100, "0"),
    {0}};
#undef RECORD

#define RECORD research_def
static const field research_fields[] = {
    NAME("name", FIELD_NAME),
    TEXT("about", about, 160, OPTIONAL),
    TIER("1"),
    WHOLE("levels", levels, 1, CONTENT_MAX_RESEARCH_LEVELS, "1"),
    GIVES(gives),
    CHOICE("effect", effect, effect_names, OPTIONAL),
    WHOLE("amount", amount, 1, 100000, OPTIONAL),
    LIST("cost", FIELD_COUNTS, cost, cost_count, 1, MILLION),
    REFERENCE("after", after, SECTION_RESEARCH, OPTIONAL),
    REFERENCE("instead_of", instead_of, SECTION_RESEARCH, OPTIONAL),
    REFERENCES("parts", parts, part_count, SECTION_MACHINE),
    REFERENCES("recipes", recipes, recipe_count, SECTION_RECIPE),
    {0}};
#undef RECORD

#define RECORD perk_def
static const field perk_fields[] = {
    NAME("name", FIELD_NAME),
    TEXT("about", about, 160, OPTIONAL),
    TIER(REQUIRED),
    CHOICE("suits", suits, content_way_names, REQUIRED),
    GIVES(gives),
    {0}};
#undef RECORD

#define RECORD goal_def
static const field goal_fields[] = {
    NAME("name", FIELD_NAME),
    TEXT("hint", hint, 90, REQUIRED),
    CHOICE("kind", kind, goal_kinds, REQUIRED),
    {0}};
#undef RECORD

#define RECORD milestone_def
static const field milestone_fields[] = {
    NAME("name", FIELD_NAME),
    RULE(rate, 1, 1000 * MILLION),
    WHOLE("energy", energy, 0, 1000, "0"),
    REFERENCES("unlocks", unlocks, unlock_count, SECTION_MACHINE),
    CHOICE("construction_bots", unlocks_bots, truths, "false"),
    {0}};
#undef RECORD

#define RECORD condition_def
static const field condition_fields[] = {
    CHOICE("measure", measure, measure_names, REQUIRED),
    WHOLE("at_least", at_least, 0, CONDITION_MAX, "0"),
    WHOLE("at_most", at_most, 0, CONDITION_MAX, OPTIONAL),
    REFERENCE("good", good, SECTION_ITEM, OPTIONAL),
    CHOICE("part", part, part_kind_names, OPTIONAL),
    REFERENCE("handicap", handicap, SECTION_HANDICAP, OPTIONAL),
    {0}};
#undef RECORD

#define RECORD achievement_def
static const field achievement_fields[] = {
    NAME("name", FIELD_NAME),
    TEXT("group", group, 12, "Other"),
    TEXT("about", about, 140, REQUIRED),
    RECORDS("when", conditions, condition_count, condition_fields, CONTENT_MAX_CONDITIONS),
    {0}};
#undef RECORD

#define RECORD heirloom_def
static const field heirloom_fields[] = {
    NAME("name", FIELD_NAME),
    TEXT("about", about, 160, REQUIRED),
    WHOLE("spoons", spoons, 0, MILLION, "0"),
    GIVES(gives),
    {0}};
#undef RECORD

#define RECORD handicap_def
static const field handicap_fields[] = {
    NAME("name", FIELD_NAME),
    TEXT("about", about, 220, REQUIRED),
    GIVES(gives),
    REFERENCE("prize", prize, SECTION_HEIRLOOM, REQUIRED),
    {0}};
#undef RECORD

#define RECORD career_rules
static const field career_fields[] = {
    WHOLE("edition", edition, 1, MILLION, "1"),
    RULE(cash, 0, INT64_MAX),
    REFERENCE("home", home, SECTION_PLACE, REQUIRED),
    REFERENCE("ship", ship, SECTION_SHIP, REQUIRED),
    {"ship_name", FIELD_PROPER_TEXT, AT(ship_name), REQUIRED, 0, 24},
    RULE(year_seconds, 60, 365 * DAY),
    REFERENCES("known_ports", known_ports, known_port_count, SECTION_PLACE),
    WHOLE("level_spoons", level_spoons, 0, 1000, "1"),
    WHOLE("last_shelf_spoons", last_shelf_spoons, 0, 1000, "3"),
    WHOLE("least_spoons", least_spoons, 0, 1000, "15"),
    CHOICE("keeps_deliveries", keeps_deliveries, truths, "false"),
    {0}};
#undef RECORD

#define RECORD kitchen_rules
static const field kitchen_fields[] = {
    RULE(clicks_per_second, 1, 60),
    WHOLE("price_each", first_values[UPGRADE_PRICE_EACH], 1, MILLION, REQUIRED),
    WHOLE("batch_size", first_values[UPGRADE_BATCH_SIZE], 1, MILLION, REQUIRED),
    WHOLE("batch_rate", first_values[UPGRADE_BATCH_RATE], 1, 60, REQUIRED),
    WHOLE("price_each_cost", first_prices[UPGRADE_PRICE_EACH], 1, CONTENT_MAX_PRICE, REQUIRED),
    WHOLE("batch_size_cost", first_prices[UPGRADE_BATCH_SIZE], 1, CONTENT_MAX_PRICE, REQUIRED),
    WHOLE("batch_rate_cost", first_prices[UPGRADE_BATCH_RATE], 1, CONTENT_MAX_PRICE, REQUIRED),
    RULE(max_batch_rate, 1, 60),
    RULE(price_factor, 2, 1000),
    RULE(third_price_factor, 2, 1000),
    RULE(pantry_capacity, 1, MILLION),
    RULE(pantry_seconds, 1, DAY),
    DECIMAL("pantry_factor", pantry_percent, 100, 100, 100000, REQUIRED),
    WHOLE("pantry_room_per_percent", pantry_room_per_percent, 0, MILLION, "0"),
    WHOLE("shelf_levels", shelf_levels, 1, CONTENT_MAX_SHELF_LEVELS, "1"),
    WHOLE("shelf_growth", shelf_growth, 2, 4, "2"),
    DECIMAL("shelf_factor", shelf_percent, 100, 100, 1000, "1.1"),
    REFERENCES("shelf_goods", shelf_goods, shelf_good_count, SECTION_ITEM),
    CHOICE("shelves_last", shelves_last, truths, "false"),
    WHOLE("shelf_minutes", shelf_minutes, 0, CONTENT_MAX_SHELF_MINUTES, "0"),
    WHOLE("shelf_wait_minutes", shelf_wait_minutes, 1, CONTENT_MAX_SHELF_MINUTES, "15"),
    WHOLE("shelf_bought_levels", shelf_bought_levels, 1, CONTENT_MAX_SHELF_LEVELS, "2"),
    WHOLE("shelf_made_minutes", shelf_made_minutes, 1, CONTENT_MAX_SHELF_MINUTES, "10"),
    WHOLE("till_tier", automation_tiers[AUTOMATION_TILL], 0, CONTENT_MAX_TIERS, "0"),
    WHOLE("hands_tier", automation_tiers[AUTOMATION_HANDS], 0, CONTENT_MAX_TIERS, "0"),
    WHOLE("buyers_tier", automation_tiers[AUTOMATION_BUYERS], 0, CONTENT_MAX_TIERS, "0"),
    WHOLE("dispatcher_tier", automation_tiers[AUTOMATION_DISPATCHER], 0, CONTENT_MAX_TIERS, "0"),
    WHOLE("buyer_percent", buyer_percent, 1, 100, "50"),
    WHOLE("buyer_payback_seconds", buyer_payback_seconds, 0, 30 * DAY, "3600"),
    RULE(boost_seconds, 1, DAY),
    RULE(boost_factor, 1, 1000),
    RULE(boost_energy, 1, 1000),
    {0}};
#undef RECORD

#define RECORD market_rules
static const field market_fields[] = {
    RULE(spread_permille, 1, 500),
    RULE(impact_permille, 1, 900),
    RULE(refill_seconds, 1, DAY),
    RULE(step_seconds, 1, DAY),
    RULE(cycle_seconds, 10, 30 * DAY),
    RULE(rating_permille, 0, 60),
    RULE(distance_permille, 0, 200),
    RULE(news_seconds, 1, DAY),
    RULE(news_percent, 0, 100),
    RULE(scrap_permille, 0, 200),
    WHOLE("cap_percent", cap_percent, 0, 100, "0"),
    WHOLE("shop_percent", shop_percent, 100, 1000, "200"),
    WHOLE("rocket_cents", lift_cents[LIFT_ROCKET], 0, MILLION, REQUIRED),
    WHOLE("elevator_cents", lift_cents[LIFT_ELEVATOR], 0, MILLION, REQUIRED),
    WHOLE("counter_gravity_cents", lift_cents[LIFT_COUNTER_GRAVITY], 0, MILLION, REQUIRED),
    RULE(warehouse_space, 0, CONTENT_MAX_QUANTITY),
    {0}};
#undef RECORD

#define RECORD travel_rules
static const field travel_fields[] = {
    RULE(dock_seconds, 1, 3600),
    RULE(seconds_per_root, 0, 3600),
    RULE(jump_seconds, 1, DAY),
    RULE(seconds_per_fuel, 1, 3600),
    RULE(fuel_price, 1, MILLION),
    RULE(tow_factor, 1, 100),
    RULE(rush_energy, 1, 1000),
    {0}};
#undef RECORD

#define RECORD factory_rules
static const field factory_fields[] = {
    RULE(free_power, 0, MILLION),
    RULE(refund_percent, 0, 100),
    RULE(undo_seconds, 0, DAY),
    RULE(terminal_percent, 100, 1000),
    RULE(warehouse_space, 0, CONTENT_MAX_QUANTITY),
    {0}};
#undef RECORD

#define RECORD banking_rules
#define TERM(name, kind, member, low, high) WHOLE(name "_" #member, terms[kind].member, low, high, "0")
#define BANK_TERMS(name, kind) \
    TERM(name, kind, deposit_permille, 0, 1000), TERM(name, kind, loan_permille, 0, 10000), \
    TERM(name, kind, deposit_limit, 0, CONTENT_MAX_PRICE), \
    TERM(name, kind, loan_limit, 0, CONTENT_MAX_PRICE), \
    TERM(name, kind, wealth_percent, 0, 100), TERM(name, kind, fee_percent, 0, 100), \
    TERM(name, kind, failure_permille, 0, 1000), \
    TERM(name, kind, bailout_low, 0, 100), TERM(name, kind, bailout_high, 0, 100), \
    TERM(name, kind, war_low, 0, 100), TERM(name, kind, war_high, 0, 100)
static const field banking_fields[] = {
    BANK_TERMS("mafia", BANK_MAFIA),
    BANK_TERMS("system", BANK_SYSTEM),
    BANK_TERMS("capital", BANK_CAPITAL),
    BANK_TERMS("planetary", BANK_PLANETARY),
    RULE(loan_seconds, 1, 365 * DAY),
    RULE(interest_ceiling_percent, 1, 1000),
    RULE(overdue_percent, 1, 90),
    RULE(closed_percent, 0, 50),
    RULE(capital_percent, 1, 100),
    RULE(branch_open_percent, 0, 100),
    RULE(war_permille, 0, 1000),
    RULE(war_reach_percent, 0, 100),
    RULE(rumors_per_disaster, 1, 100),
    {0}};
#undef RECORD

#define RECORD port_rules
static const field port_fields[] = {
    WHOLE("module_price", prices[EQUIPMENT_MODULE], 1, CONTENT_MAX_PRICE, REQUIRED),
    WHOLE("laser_price", prices[EQUIPMENT_LASER], 1, CONTENT_MAX_PRICE, REQUIRED),
    WHOLE("warehouse_price", prices[EQUIPMENT_WAREHOUSE], 1, CONTENT_MAX_PRICE, REQUIRED),
    WHOLE("module_supply", supplies[EQUIPMENT_MODULE], 0, 1000, REQUIRED),
    WHOLE("laser_supply", supplies[EQUIPMENT_LASER], 0, 1000, REQUIRED),
    WHOLE("warehouse_supply", supplies[EQUIPMENT_WAREHOUSE], 0, 1000, REQUIRED),
    RULE(module_space, 1, MILLION),
    RULE(warehouse_space, 1, MILLION),
    RULE(laser_upkeep, 0, CONTENT_MAX_PRICE),
    RULE(resale_percent, 0, 99),
    RULE(restock_seconds, 20, 30 * DAY),
    RULE(repair_percent, 0, 100),
    {0}};
#undef RECORD

#define RECORD fleet_rules
static const field fleet_fields[] = {
    RULE(turnaround_seconds, 1, 3600),
    RULE(retry_seconds, 10, 3600),
    RULE(reserve_percent, 0, 100),
    RULE(losing_laps, 1, 1000),
    WHOLE("return_percent", return_percent, 0, 100, "0"),
    {0}};
#undef RECORD

#define RECORD combat_rules
#define EXCHANGE(name, order, move) \
    WHOLE(name "_deals", exchanges[order][move].deals, 0, 1000, "100"), \
    WHOLE(name "_takes", exchanges[order][move].takes, 0, 1000, "100")
#define EXCHANGES(name, order) \
    EXCHANGE(name "_broadside", order, MOVE_BROADSIDE), EXCHANGE(name "_turn", order, MOVE_TURN), \
    EXCHANGE(name "_scatter", order, MOVE_SCATTER)
static const field combat_fields[] = {
    RULE(ambush_percent, 0, 100),
    RULE(least_worth, 1, CONTENT_MAX_PRICE),
    RULE(toll_percent, 0, 100),
    RULE(plunder_percent, 0, 100),
    RULE(turns, 1, CONTENT_MAX_TURNS),
    WHOLE("front_aim", aim_percent[0], 0, 100, REQUIRED),
    WHOLE("middle_aim", aim_percent[1], 0, 100, REQUIRED),
    WHOLE("rear_aim", aim_percent[2], 0, 100, REQUIRED),
    RULE(flee_energy, 1, 1000),
    RULE(energy_debt, 0, 1000),
    RULE(stall_seconds, 0, 3600),
    WHOLE("order_seconds", order_seconds, 0, 3600, "0"),
    EXCHANGES("charge", TACTIC_CHARGE),
    EXCHANGES("evade", TACTIC_EVADE),
    EXCHANGES("aim", TACTIC_AIM),
    WHOLE("aimed_percent", aimed_percent, 100, 1000, "100"),
    WHOLE("cleared_seconds", cleared_seconds, 0, 365 * DAY, "0"),
    WHOLE("rebuilt_percent", rebuilt_percent, 0, 1000, "0"),
    WHOLE("storm_energy", storm_energy, 1, 1000, "1"),
    WHOLE("bounty", bounty, 0, MILLION, "0"),
    WHOLE("band_percent", band_percent, 0, 100, "0"),
    {0}};
#undef RECORD

#define RECORD occasion_def
static const field occasion_fields[] = {TEXT("title", title, 20, REQUIRED), {0}};
#undef RECORD

#define RECORD contract_rules
static const field contract_fields[] = {
    WHOLE("tier", tier, 0, CONTENT_MAX_TIERS, "2"),
    RULE(offer_percent, 0, 100),
    RULE(offer_minutes, 1, 1440),
    RULE(signings, 1, 20),
    RULE(signing_minutes, 1, 1440),
    RULE(bonus_permille, 1, 1000),
    RULE(goods_percent, 0, 1000),
    RULE(stake_percent, 1, 1000),
    RULE(present_percent, 0, 100),
    RULE(rate_percent, 0, 100),
    RULE(least_lot_percent, 1, 1000),
    RULE(most_lot_percent, 1, 1000),
    RULE(least_minutes, 1, 120),
    RULE(most_minutes, 1, 120),
    RULE(rate_minutes, 1, 60),
    RULE(lead_minutes, 0, 60),
    RULE(ahead_minutes, 1, 60),
    RECORDS("lots", lots, lot_count, occasion_fields, 100),
    RECORDS("rates", rates, rate_count, occasion_fields, 100),
    {0}};
#undef RECORD

#define RECORD rival_rules
#define SAYS(member) TEXT(#member, member, 100, REQUIRED)
static const field rival_fields[] = {
    WHOLE("tier", tier, 0, CONTENT_MAX_TIERS, "3"),
    TEXT("name", name, 20, REQUIRED),
    TEXT("ship", ship, 20, REQUIRED),
    RULE(rest_minutes, 1, 1440),
    RULE(warning_minutes, 1, 60),
    RULE(stay_minutes, 1, 240),
    RULE(cut_percent, 0, 90),
    RULE(undercut_percent, 0, 90),
    RULE(quota_percent, 1, 1000),
    RULE(outbuild_levels, 1, 100),
    RULE(plot_percent, 100, 10000),
    RULE(bid_percent, 0, 100),
    RULE(bid_bonus_percent, 100, 1000),
    RULE(at_once, 1, 1000),
    WORD("face", face, looks_of_faces, OPTIONAL),
    SAYS(says_idle), SAYS(says_coming), SAYS(says_selling), SAYS(says_fighting),
    SAYS(says_left), SAYS(says_undercut), SAYS(says_outbuilt),
    WHOLE("friend_after", friend_after, 0, CONTENT_MAX_TIERS, "0"),
    TEXT("friend_idle", friend_idle, 100, OPTIONAL),
    TEXT("friend_selling", friend_selling, 100, OPTIONAL),
    TEXT("friend_gone", friend_gone, 100, OPTIONAL),
    {0}};
#undef RECORD

const field schema_file[] = {
    NESTED("system|systems", SECTION_SYSTEM),
    SYSTEM_SECTIONS,
    NESTED("commodity_type|commodity_types", SECTION_CATEGORY),
    NESTED("machine|machines", SECTION_MACHINE),
    NESTED("recipe|recipes", SECTION_RECIPE),
    NESTED("rule|rules", SECTION_RULE),
    NESTED("tier|tiers", SECTION_TIER),
    NESTED("goal|goals", SECTION_GOAL),
    NESTED("milestone|milestones", SECTION_MILESTONE),
    NESTED("research", SECTION_RESEARCH),
    NESTED("perk|perks", SECTION_PERK),
    NESTED("heirloom|heirlooms", SECTION_HEIRLOOM),
    NESTED("handicap|handicaps", SECTION_HANDICAP),
    NESTED("achievement|achievements", SECTION_ACHIEVEMENT),
    NESTED("career", SECTION_CAREER),
    NESTED("kitchen", SECTION_KITCHEN),
    NESTED("market", SECTION_MARKET),
    NESTED("travel", SECTION_TRAVEL),
    NESTED("factory", SECTION_FACTORY),
    NESTED("pirate|pirates", SECTION_PIRATE),
    NESTED("port", SECTION_PORT),
    NESTED("fleet", SECTION_FLEET),
    NESTED("combat", SECTION_COMBAT),
    NESTED("banking", SECTION_BANKING),
    NESTED("contracts", SECTION_CONTRACTS),
    NESTED("rival", SECTION_RIVAL),
    KNOWN("replaces"), KNOWN("generator"), KNOWN("words"), KNOWN("version"),
    {0}};

#define TABLE(noun, fields, table, count, limit) \
    {noun, fields, offsetof(content, table), offsetof(content, count), \
     sizeof(*((content *)0)->table), limit}
#define RULES(member, fields) {#member " section", fields, offsetof(content, member), .limit = 1}

const section_schema schema_sections[SECTION_COUNT] = {
    [SECTION_CATEGORY] = TABLE("commodity type", category_fields, categories, category_count, 256),
    [SECTION_ITEM] = TABLE("commodity", item_fields, items, item_count, CONTENT_MAX_ITEMS),
    [SECTION_NEWS] = TABLE("event", news_fields, news, news_count, 2000),
    [SECTION_SYSTEM] = TABLE("system", system_fields, systems, system_count, 64),
    [SECTION_BODY] = TABLE("planetoid or moon", body_fields, bodies, body_count, 1024),
    [SECTION_PLACE] = TABLE("location", place_fields, places, place_count, CONTENT_MAX_PLACES),
    [SECTION_SHIP] = TABLE("ship", ship_fields, ship_types, ship_type_count, 256),
    [SECTION_PIRATE] = TABLE("pirate", pirate_fields, pirates, pirate_count, 64),
    [SECTION_BANK] = TABLE("financial institution", bank_fields, banks, bank_count, 256),
    [SECTION_MACHINE] = TABLE("machine", machine_fields, machines, machine_count, 250),
    [SECTION_RECIPE] = TABLE("recipe", recipe_fields, recipes, recipe_count, 2000),
    [SECTION_RULE] = TABLE("rule", rule_fields, rules, rule_count, 64),
    [SECTION_TIER] = TABLE("tier", tier_fields, tiers, tier_count, CONTENT_MAX_TIERS),
    [SECTION_GOAL] = TABLE("goal", goal_fields, goals, goal_count, 32),
    [SECTION_MILESTONE] = TABLE("milestone", milestone_fields, milestones, milestone_count, 32),
    [SECTION_RESEARCH] = TABLE("research", research_fields, research, research_count, 256),
    [SECTION_PERK] = TABLE("perk", perk_fields, perks, perk_count, 256),
    [SECTION_HEIRLOOM] = TABLE("heirloom", heirloom_fields, heirlooms, heirloom_count, 256),
    [SECTION_HANDICAP] = TABLE("handicap", handicap_fields, handicaps, handicap_count, 32),
    [SECTION_ACHIEVEMENT] = TABLE("achievement", achievement_fields, achievements, achievement_count,
                                  CONTENT_MAX_ACHIEVEMENTS),
    [SECTION_CAREER] = RULES(career, career_fields),
    [SECTION_KITCHEN] = RULES(kitchen, kitchen_fields),
    [SECTION_MARKET] = RULES(market, market_fields),
    [SECTION_TRAVEL] = RULES(travel, travel_fields),
    [SECTION_FACTORY] = RULES(factory, factory_fields),
    [SECTION_PORT] = RULES(port, port_fields),
    [SECTION_FLEET] = RULES(fleet, fleet_fields),
    [SECTION_COMBAT] = RULES(combat, combat_fields),
    [SECTION_BANKING] = RULES(banking, banking_fields),
    [SECTION_CONTRACTS] = RULES(contracts, contract_fields),
    [SECTION_RIVAL] = RULES(rival, rival_fields),
};
// clang-format on
