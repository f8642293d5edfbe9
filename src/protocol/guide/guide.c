#include "protocol/guide/guide.h"

#include "base/amount.h"
#include "protocol/guide/goals.h"
#include "world/bank/bank.h"
#include "world/combat/fight.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/perks.h"
#include "world/kitchen/shelves.h"
#include "world/player.h"
#include "world/wealth.h"

static const char waiting[] = "wait_to_land";

bool advise(advice_search *self, const char *step, game_screen screen, const char *detail,
            const char *format, ...) {
    char words[sizeof self->given.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    json_array_clear(self->messages);
    self->given = (advice){step, screen, .place = NO_ID, .product = NO_ID};
    text_copy(self->given.detail, sizeof self->given.detail, detail);
    text_format(self->given.text, sizeof self->given.text, "%s ({%s}): %s", screens[screen].name,
                action_get(screens[screen].action)->name, words);
    return true;
}

bool advice_is_about(advice_search *self, const char *page, const char *subject) {
    self->given.page = page;
    self->given.subject = subject;
    return true;
}

bool advice_sends(advice_search *self, json_t *message) {
    json_array_append_new(self->messages, message);
    return true;
}

bool advice_can_pay(advice_search *self, money price, const char *what) {
    if (price > self->captain->cash && !self->wish.price) {
        self->wish.price = price;
        text_copy(self->wish.what, sizeof self->wish.what, what);
    }
    return price <= self->captain->cash;
}

bool advice_is_allowed(const advice_search *self, command wanted) {
    wanted.player = (player_id)(self->captain - self->game->players);
    return command_check(self->game, &wanted, &(quote){0}, NULL);
}

bool advise_flight(advice_search *self, place_id to, const char *purpose) {
    const voyage *trip = &self->captain->ship;
    const place_def *places = self->data->places;
    if (trip->destination != NO_ID) {
        return advise(
            self, waiting, SCREEN_MAP,
            "The kitchen and factories can be run while you fly. Landing at once takes "
            "energy, which comes back with time.",
            "you are flying to %s.%s", places[trip->destination].name,
            advice_is_allowed(self, (command){COMMAND_RUSH}) ? " {map_rush} lands at once." : "");
    }
    if (trip->port == to) {
        return false;
    }
    if (!advice_is_allowed(self, (command){COMMAND_FLY, .destination = to})) {
        advise_selling(self, "Fuel is bought as you leave.", "pay for a flight to %s",
                       places[to].name);
        self->given.step = "earn_fare";
        return true;
    }
    advise(self, "fly", SCREEN_MAP,
           "Choose the port on the map and press Enter. Fuel is bought as you leave.",
           "fly to %s to %s.", places[to].name, purpose);
    self->given.place = to;
    return ADVICE_SENDS(self, action_ship_movement_attempt, .destination = places[to].name);
}

static bool advise_pirates(advice_search *self) {
    return fight_awaits_answer(self->game, self->captain) &&
           advise(self, "answer_pirates", SCREEN_FLEET,
                  "Paying costs a share of the cargo's worth, and fleeing takes energy. Ships are "
                  "never lost.",
                  fight_is_under_way(&self->captain->ship)
                      ? "give an order, or leave the fight to the crew."
                      : "pirates block the way. Fight, flee or pay.") &&
           ADVICE_SENDS(self, action_fight_answer,
                        .answer = stance_names[fight_standing_answer(self->game, self->captain,
                                                                     self->captain->fleets)]);
}

static bool advise_tier(advice_search *self) {
    return self->next && self->funds >= self->next->price &&
           ladder_delivery_is_ready(self->game, self->captain, NULL) &&
           advise(self, "buy_tier", SCREEN_KITCHEN,
                  "It clears the kitchen's upgrades, but every jar is worth far more, and it opens "
                  "a new world with its goods, ships and machines.",
                  "press {kitchen_next_recipe} to buy %s.", self->next->name) &&
           ADVICE_SENDS(self, action_kitchen_next_tier);
}

// The choice can wait, so it is urged only while the tier is new. The goals go on listing it.
static bool advise_perk(advice_search *self) {
    enum { URGED_TICKS = 3 * TICKS_PER_MINUTE };
    perk_id first = perks_on_offer(self->data, self->captain);
    const perk_def *def = first == NO_ID ? NULL : &self->data->perks[first];
    return def && self->game->tick < ladder_bought_at(self->captain, def->tier) + URGED_TICKS &&
           advise(self, "choose_perk", SCREEN_CAREER,
                  "It is free and lasts for good, but you keep only one from each tier. Take the "
                  "one that suits how you play, or leave the choice for later.",
                  "in Perks ({P}), keep ({K}) one of the new perks.") &&
           advice_is_about(self, "Perks", def->name) &&
           ADVICE_SENDS(self, action_perk_choose, .perk = def->name);
}

// With the jars sold, unless the till does that.
static money funds_of(const world *game, const player *captain) {
    return ladder_has(game->content, captain, AUTOMATION_TILL) ? captain->cash
                                                               : kitchen_funds(game, captain);
}

tier_loan loan_for_tier(const world *game, const player *captain) {
    enum { LEAST_SHARE = 20, MARGIN_SHARE = 100 }; // of the price; fleets go on spending meanwhile
    const content *data = game->content;
    const tier_def *next = ladder_next(data, captain);
    tier_loan best = {.fee = MONEY_MAX};
    if (!next || captain->kitchen.tier == 0 || !shelves_fill_themselves(data)) {
        return best;
    }
    money lacking = next->price - funds_of(game, captain);
    if (lacking < next->price / LEAST_SHARE || !ladder_delivery_is_ready(game, captain, NULL)) {
        return best;
    }
    money amount = lacking + next->price / MARGIN_SHARE;
    for (bank_id bank = 0; bank < data->bank_count; bank++) {
        if (bank_is_open(game, captain, bank, NULL) &&
            bank_statement_of(game, captain, bank).most[BANK_BORROW] >= amount) {
            money fee = bank_loan_cost(game, captain, bank, amount).fee;
            best = fee < best.fee ? (tier_loan){data->banks[bank].name, amount, fee} : best;
        }
    }
    return best;
}

// The next tier earns so much more that a loan for the last of its price is soon repaid.
static bool advise_loan(advice_search *self) {
    tier_loan loan = loan_for_tier(self->game, self->captain);
    return loan.lender &&
           advise(self, "borrow_for_tier", SCREEN_BANK,
                  "That is enough for the next tier, which earns far more than this one. A loan "
                  "has a fee and soon falls due, so you may prefer to go on saving.",
                  "borrow ({bank_borrow}) %s from %s.", format_price(loan.amount).text,
                  loan.lender) &&
           ADVICE_SENDS(self, action_bank_transaction, .bank = loan.lender, .kind = "borrow",
                        .amount = loan.amount);
}

static bool advise_debts(advice_search *self) {
    enum { WARNING_TICKS = 3 * TICKS_PER_MINUTE };
    for (int i = 0; i < LENGTH(self->captain->bank_accounts); i++) {
        bank_id bank = self->captain->bank_accounts[i].bank;
        bank_statement books = bank_statement_of(self->game, self->captain, bank);
        bool nearly_due = shelves_fill_themselves(self->data) && books.loan > 0 &&
                          books.due - self->game->tick < WARNING_TICKS;
        if ((books.overdue || nearly_due) && books.loan <= self->captain->cash &&
            bank_is_open(self->game, self->captain, bank, NULL)) {
            return advise(self, "repay_loan", SCREEN_BANK,
                          "An overdue loan takes a share of every sale until it is cleared.",
                          "repay ({bank_repay}) your %sloan from %s.",
                          books.overdue ? "overdue " : "", self->data->banks[bank].name) &&
                   ADVICE_SENDS(self, action_bank_transaction, .bank = self->data->banks[bank].name,
                                .kind = "repay", .amount = books.loan, .or_less = true);
        }
    }
    return false;
}

static bool advise_wish(advice_search *self) {
    if (self->wish.price > self->funds) {
        return advise_saving(self, self->wish.price, self->wish.what);
    }
    return self->wish.price &&
           advise_selling(self, "Jars keep, but they buy nothing until they are sold.", "afford %s",
                          self->wish.what);
}

static bool advise_patience(advice_search *self) {
    if (!self->next && self->may_start_run) {
        return advise(self, "play_on", SCREEN_CAREER,
                      "The story is told, and everything keeps running. A new run earns spoons by "
                      "your shelves' levels, so raise them before you go.",
                      "the stars are fed. Play on, or go for milk ({G}).") &&
               advice_is_about(self, "Milk Run", NULL);
    }
    if (!self->next) {
        return advise(self, "play_on", SCREEN_CAREER,
                      "The story is told, and everything keeps running. The last research has many "
                      "levels, and the title screen has challenges to beat.",
                      "the stars are fed. Grow your weakest trade ({I}).") &&
               advice_is_about(self, "Income", NULL);
    }
    if (self->funds < self->next->price) {
        if (self->captain->kitchen.tier == 0) { // only the kitchen matters yet
            return advise_saving(self, self->next->price, self->next->name);
        }
        return advise(
            self, "save_for_tier", SCREEN_CHAIN,
            shelves_fill_themselves(self->data)
                ? "Higher shelves and more fleets bring it sooner. A line of your own "
                  "makes more from the same ground than a ready-made one."
                : "More crate machines, more fleets and a full pantry all bring it sooner.",
            "%s needs %s more. Wait, or fix a limit.", self->next->name,
            format_price(self->next->price - self->funds).text);
    }
    return advise(self, "finish_delivery", SCREEN_CAREER,
                  "You have the money. More machines fill the delivery sooner, and the Ladder page "
                  "names a port that sells a few.",
                  "only the delivery is left. Make more crates ({C}).") &&
           advice_is_about(self, "Crafting", NULL);
}

// The good in a name such as "shelf:Red Honey", or NO_ID if the goal is of another kind.
static item_id good_of_goal(const advice_search *self, const career_goal *goal, const char *kind) {
    return text_starts_with(goal->name, kind)
               ? content_find_item(self->data, goal->name + strlen(kind), NULL)
               : NO_ID;
}

static bool advise_on_goal(advice_search *self, const career_goal *goal) {
    static const struct {
        const char *goal;
        bool (*adviser)(advice_search *);
    } advisers[] = {{"tier", advise_tier},        {"tier", advise_upgrade},
                    {"tier", advise_patience},    {"landing", advise_story},
                    {"task", advise_story},       {"route", advise_open_route},
                    {"trade", advise_open_route}, {"research", advise_research},
                    {"research", advise_science}, {"pantry", advise_pantry},
                    {"loan", advise_loan},        {"crates", advise_unsold_crates}};
    item_id good = good_of_goal(self, goal, "shelf:");
    if (good != NO_ID) {
        return ladder_good_is_open(self->data, self->captain, good)
                   ? advise_toward_level(self, shelf_find(&self->captain->kitchen, good))
                   : advise_story(self);
    }
    good = good_of_goal(self, goal, "design:");
    if (good != NO_ID) {
        return advise_design(self, good);
    }
    good = good_of_goal(self, goal, "delivery:");
    for (int i = 0; good != NO_ID && i < self->next->delivery_count; i++) {
        if (self->next->delivery[i].item == good) {
            return advise_toward_delivery(self, self->next->delivery[i]);
        }
    }
    for (int i = 0; i < COUNT_OF(advisers); i++) {
        if (text_equal(goal->name, advisers[i].goal) && advisers[i].adviser(self)) {
            return true;
        }
    }
    return false;
}

// With no one step to take, it leads to where the goal's progress shows.
static void advise_goal_itself(advice_search *self, const career_goal *goal) {
    game_screen screen = SCREEN_KITCHEN;
    for (game_screen other = 0; other < SCREEN_COUNT; other++) {
        screen = text_equal(screens[other].name, goal->screen) ? other : screen;
    }
    reason title, progress, why;
    escape_placeholders(title.text, sizeof title.text, goal->title);
    escape_placeholders(progress.text, sizeof progress.text, goal->progress ?: "");
    escape_placeholders(why.text, sizeof why.text, goal->why);
    advise(self, "pursue_goal", screen, why.text, "%s%s%s.", title.text, goal->progress ? ", " : "",
           progress.text);
    self->given.product = good_of_goal(self, goal, "delivery:");
    advice_is_about(self, goal->page, name_of(self, self->given.product));
}

static const career_goal *unmet_goal(session *asker, const char *name) {
    career_goal_list goals = name && *name ? goals_of(asker) : (career_goal_list){0};
    for (int i = 0; i < goals.count; i++) {
        if (!goals.rows[i].met && text_equal(goals.rows[i].name, name)) {
            return &goals.rows[i];
        }
    }
    return NULL;
}

static advice next_step(const session *asker, const career_goal *goal, json_t *to_send) {
    static bool (*const advisers[])(advice_search *) = {
        advise_pirates, advise_perk,     advise_tier,    advise_debts,         advise_loan,
        advise_opening, advise_upgrade,  advise_storage, advise_power,         advise_boost,
        advise_pantry,  advise_research, advise_story,   advise_first_shelves, advise_crates,
        advise_shelves, advise_science,  advise_fleets};
    const world *game = asker->game;
    const player *captain = session_player(asker);
    const content *data = game->content;
    advice_search self = {game,
                          data,
                          captain,
                          &data->tiers[captain->kitchen.tier],
                          ladder_next(data, captain),
                          funds_of(game, captain),
                          .messages = to_send,
                          .may_start_run = session_hosts_runs(asker, NULL),
                          .is_asked_for = goal};
    if (goal) {
        if (!advise_pirates(&self) && !advise_on_goal(&self, goal) && !advise_wish(&self)) {
            advise_goal_itself(&self, goal);
        }
        return self.given;
    }
    // While the ship is in flight, anything that can be done meanwhile beats waiting for it.
    advice in_flight = {0};
    for (int i = 0; i < COUNT_OF(advisers); i++) {
        if (advisers[i](&self)) {
            if (self.given.step != waiting) {
                return self.given;
            }
            in_flight = self.given;
        }
    }
    if (in_flight.step) {
        return in_flight;
    }
    if (!advise_wish(&self) && !advise_next_upgrade(&self)) {
        advise_patience(&self);
    }
    return self.given;
}

static bool screen_is_useful(const world *game, const player *captain, game_screen screen) {
    const content *data = game->content;
    const place_def *home = &data->places[data->career.home];
    money means = data->career.cash;
    for (trade_kind trade = 0; trade < TRADE_COUNT; trade++) {
        means += MAX(wealth_earned(captain, trade), 0);
    }
    int percent = screens[screen].useful_percent;
    return screen == SCREEN_KITCHEN || captain->kitchen.tier > 0 || captain->runs.past ||
           home->plot_count == 0 || player_has_met(captain, screens[screen].useful_after) ||
           (percent && means >= home->plots[0].price * percent / 100) ||
           (screen == SCREEN_MAP && captain->voyages) ||
           (screen == SCREEN_FLEET && captain->ships_bought > 1) ||
           (screen == SCREEN_BANK && LENGTH(captain->bank_accounts));
}

static const char *key_text(const session *self, game_screen screen) {
    return session_format(self, "%s", ui_key_name(usual_key(screens[screen].action)).text);
}

static void answer_next_step(session *self, const request *asked) {
    const player *captain = session_player(self);
    json_t *to_send = json_array();
    advice next = next_step(self, unmet_goal(self, asked->text), to_send);
    career_next_step step = {
        .step = next.step,
        .text = session_format(self, "%s", with_usual_keys(next.text).text),
        .detail = session_format(self, "%s", with_usual_keys(next.detail).text),
        .location = place_name(self->game->content, next.place),
        .plot = next.plot,
        .has_plot = next.plot != 0,
        .subject = next.subject,
        .product = item_name(self->game->content, next.product),
        .lines = next.lines,
        .page = next.page,
        .screen = screens[next.screen].name,
        .key = key_text(self, next.screen),
        .text_template = next.text,
        .detail_template = next.detail,
        .face = self->game->content->tiers[captain->kitchen.tier].guide,
        .messages = to_send,
    };
    for (game_screen screen = 0; screen < SCREEN_PLAYERS; screen++) {
        *ADD_ROW(self->scratch, step.screens) = (screen_row){
            .screen = screens[screen].name,
            .key = key_text(self, screen),
            .note = screens[screen].note,
            .useful = screen == next.screen || screen_is_useful(self->game, captain, screen),
        };
    }
    EMIT(self, career_next_step, step);
}

#define MESSAGE_LIST "protocol/messages/guide.def"
#include "protocol/message_group.inc"
const message_group guide_messages = {"Guidance", messages, events};
