// Words for what is under the cursor or in hand: its state, its rates and its ideal neighbours.
#include "ui/core/rule_notes.h"
#include "ui/editor/internal.h"

#include <ctype.h>

enum { CHANGES_NAMED = 2 };

static const char *joined(ui_context *ui, const char *first, const char *second) {
    return ui_format(ui, "%s%s%s", first, *first && *second ? " " : "", second);
}

const char *editor_goods_text(const floor_editor *editor, const item_id *goods) {
    const char *text = "";
    for (int i = 0; i < LENGTH(goods); i++) {
        text = ui_format(editor->ui, "%s%s%s", text,
                         i == 0                  ? ""
                         : i + 1 < LENGTH(goods) ? ", "
                                                 : " and ",
                         editor->data->items[goods[i]].title);
    }
    return text;
}

static const char *describe_standstill(const floor_editor *self, const floor_stop *stop) {
    const char *how_long = duration_text(self->ui, stop->ticks / TICKS_PER_SECOND);
    if (stop->cause == STOP_NO_POWER) {
        return ui_format(self->ui, "has had no power for %s", how_long);
    }
    item_id *goods = editor_goods_lacking(self, stop->line);
    const char *wanted = stop->item == NO_ID ? "the next shift"
                         : goods             ? editor_goods_text(self, goods)
                                             : self->data->items[stop->item].title;
    arrfree(goods);
    return ui_format(self->ui, "has waited %s for %s", how_long, wanted);
}

const char *tip_stop(const floor_editor *self, const floor_stop *stop) {
    ui_context *ui = self->ui;
    floor_tile at = stop->at;
    if (stop_is_of_whole_line(stop)) {
        return ui_format(ui, "The line at %d,%d %s", at.x, at.y, describe_standstill(self, stop));
    }
    const factory_part *part = &self->design.parts[editor_part_at(self, at)];
    const char *name = ui_format(ui, "%s at %d,%d", editor_type(self, part)->title, at.x, at.y);
    const char *item = self->data->items[stop->item].title;
    return stop->cause == STOP_RAN_OUT ? ui_format(ui, "%s has run out of %s", name, item)
                                       : ui_format(ui, "%s is shut until %s is %s %s", name, item,
                                                   part->condition.over ? "over" : "under",
                                                   count_text(ui, part->condition.amount));
}

static fraction flat_out(const content *data, machine_id type, recipe_id recipe, int count) {
    return fraction_of((int64_t)TICKS_PER_MINUTE * count * data->machines[type].batch,
                       part_craft_ticks(data, type, recipe));
}

// "1.5 × Smelter": the machines that would make, or use up, this much of an item. NULL for none.
static const char *neighbours_for(const floor_editor *self, item_id item, fraction rate,
                                  bool makers) {
    const content *data = self->data;
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        const recipe_def *recipe = &data->recipes[id];
        const item_count *items = makers ? recipe->outputs : recipe->inputs;
        for (int i = 0; i < (makers ? recipe->output_count : recipe->input_count); i++) {
            if (items[i].item != item ||
                (recipe->rule != NO_ID && !plot_has_rule(editor_rules(self), recipe->rule))) {
                continue;
            }
            fraction each = flat_out(data, recipe->machine, id, items[i].count);
            fraction count = fraction_divide(rate, each);
            const char *machine = data->machines[recipe->machine].title;
            if (recipe->rule != NO_ID) { // a world's own machine is named for its work
                return count.numerator < count.denominator
                           ? ui_format(self->ui, "%d%% of one %s", percent_of(count), machine)
                           : ui_format(self->ui, "%s × %s", fraction_decimal(count).text, machine);
            }
            factory_part neighbour = {.recipe = id};
            return ui_format(self->ui, "%s × %s (%s)", fraction_decimal(count).text, machine,
                             data->items[part_product(data, &neighbour)].title);
        }
    }
    return NULL;
}

// What it takes or makes flat out, and the neighbours that would match that.
static const char *describe_side(const floor_editor *self, const factory_part *part, bool inputs,
                                 int yield) {
    const recipe_def *recipe = &self->data->recipes[part->recipe];
    const item_count *items = inputs ? recipe->inputs : recipe->outputs;
    const char *text = "";
    for (int i = 0; i < (inputs ? recipe->input_count : recipe->output_count); i++) {
        fraction rate = flat_out(self->data, part->type, part->recipe, items[i].count);
        rate = fraction_multiply(rate, fraction_of(yield, FULL_YIELD));
        const char *ideal = neighbours_for(self, items[i].item, rate, inputs);
        text =
            ui_format(self->ui, "%s%s %s %s / min%s%s.\n", text, inputs ? "Can take" : "Can make",
                      rate_text(self->ui, rate), self->data->items[items[i].item].title,
                      !ideal   ? ""
                      : inputs ? ", from "
                               : ", for ",
                      ideal ? ideal : "");
    }
    return text;
}

static const char *describe_recipe(const floor_editor *self, const factory_part *part,
                                   const part_effect *effect) {
    return ui_format(self->ui, "%s%s", describe_side(self, part, true, FULL_YIELD),
                     describe_side(self, part, false, effect_yield(effect)));
}

static const char *above(ui_context *ui, const char *first, const char *second) {
    return ui_format(ui, "%s%s%s", first, *first ? "\n" : "", second);
}

static const char *describe_effect(const floor_editor *self, machine_id type,
                                   const part_effect *effect) {
    return ui_format(self->ui, "%s",
                     effect_describe(self->data, editor_rules(self), type, effect).text);
}

static const char *describe_gate(const floor_editor *self, const part_view *live) {
    const part_condition *level = &live->part.condition;
    return ui_format(self->ui, "Passes while the buffer beside it holds %s than %s.%s",
                     level->over ? "more" : "fewer", count_text(self->ui, level->amount),
                     !live->effect.serves ? ""
                     : live->resting      ? " It is shut now."
                                          : " It is open now.");
}

static const char *describe_flow(const floor_editor *self, const part_report *report) {
    const char *text = "";
    for (int i = 0; report && i < LENGTH(report->rates); i++) {
        text = ui_format(self->ui, "%s%s%s %s", text, i ? ", " : "",
                         rate_text(self->ui, report->rates[i].rate),
                         self->data->items[report->rates[i].item].title);
    }
    return *text ? ui_format(self->ui, "%s / min", text) : "";
}

static const char *describe_train(const floor_editor *self, const factory_part *part) {
    static const char *const states[] = {"Bound for station %d", "At station %d",
                                         "It has no schedule: {floor_edit} gives it one",
                                         "No track joins it to all of its stations"};
    for (int i = 0; i < floor_train_count(self->site.floor); i++) {
        train_view train = floor_view_train(self->site.floor, i);
        if (train.home.x == part->x && train.home.y == part->y) {
            const char *state =
                ui_format(self->ui, states[train.status],
                          part->stop_count ? part->schedule[train.stop].station : 0);
            return train.cargo.count
                       ? ui_format(self->ui, "%s. It carries %d.\n", state, train.cargo.count)
                       : ui_format(self->ui, "%s. It is empty.\n", state);
        }
    }
    return "";
}

static const char *describe_duty(const floor_editor *self, const part_view *live) {
    const factory_part *part = &live->part;
    const machine_def *type = editor_type(self, part);
    if (part->recipe != NO_ID) {
        return describe_recipe(self, part, &live->effect);
    }
    const part_traits *traits = &part_kinds[type->kind];
    if (traits->settings & HAS_LEVEL) {
        return describe_gate(self, live);
    }
    if (traits->settings & HAS_SCHEDULE) {
        return describe_train(self, part);
    }
    if (part_kind_has_recipe(type->kind) && traits->takes) {
        return "Point a belt into it and it picks a recipe, or choose one with {floor_edit}.";
    }
    switch (traits->role) {
    case ROLE_BUFFER:
    case ROLE_STATION:
        return ui_format(self->ui, "Holds %d of %d.", live->stored, type->capacity);
    case ROLE_SUPPLY:
        return part->item == NO_ID ? type->about
                                   : ui_format(self->ui, "Brings %s from the warehouse.",
                                               self->data->items[part->item].title);
    case ROLE_CHEST:
        if (self->site.warning) {
            return "What the warehouse can't take is scrapped. The Market ({career_market}) "
                   "sells goods and sets caps.";
        }
        return self->site.charged
                   ? "Fills the warehouse. Sell from there in the Market ({career_market})."
                   : type->about;
    default:
        return type->about;
    }
}

const char *tip_duty(const floor_editor *self, int index) {
    part_view live = floor_view_part(self->site.floor, index);
    return above(self->ui, describe_effect(self, live.part.type, &live.effect),
                 describe_duty(self, &live));
}

// Why the part does less than it could just now, or NULL.
static const char *hold_up(const floor_editor *self, const part_view *live,
                           const part_report *possible) {
    ui_context *ui = self->ui;
    const floor_stop *stop = activity_stop_at(self, part_tile(&live->part, 0));
    if (stop && stop_is_of_whole_line(stop)) {
        return ui_format(ui, "Its line %s.", describe_standstill(self, stop));
    }
    if (!possible || !editor_is_held_up(self, possible)) {
        return NULL;
    }
    return stop ? ui_format(ui, "%s.", tip_stop(self, stop))
                : "A stop at the other end of its railway holds it up.";
}

static scene_tip tip_for_part(const floor_editor *self, int index) {
    ui_context *ui = self->ui;
    part_view live = floor_view_part(self->site.floor, index);
    const machine_def *type = editor_type(self, &live.part);
    const part_report *possible = editor_report(self, &live.part);
    scene_tip tip = {type->title, tip_duty(self, index)};
    if (live.part.station) {
        tip.title = ui_format(ui, "%s %d", tip.title, live.part.station);
    }
    bool only_serves = type->kind == PART_BED || type->kind == PART_COOLER;
    if (possible && possible->line != NO_ID && !only_serves) {
        part_report now = editor_part_now(self, possible);
        bool crafts = part_kind_has_recipe(type->kind);
        const char *flow = describe_flow(self, &now);
        if (possible->rates && editor_is_held_up(self, possible)) {
            flow = ui_format(ui, "%s%scould be %s", flow, *flow ? ", " : "",
                             describe_flow(self, possible));
        }
        tip.title = ui_format(ui, "%s: %s%s%d%% used%s%s", tip.title,
                              crafts ? machine_status_name(now.status) : "", crafts ? ", " : "",
                              percent_of(now.use), *flow ? ", " : "", flow);
    }
    if (editor_is_fixed(self, &live.part)) {
        tip.title = joined(ui, "Bolted down.", tip.title);
    }
    const char *why = hold_up(self, &live, possible);
    int rank = editor_bottleneck_at(self, self->cursor);
    if (why) {
        tip.tone = UI_WARNING;
        tip.detail = ui_format(ui, "%s\n%s", why, tip.detail);
    } else if (rank != NO_ID) {
        tip.tone = rank == self->advice.chosen ? readout_limit_tone(self) : UI_WARNING;
        const char *fix = advice_text(self, rank);
        // Ratios are no help to a machine that does nothing at all.
        bool is_stuck = live.part.recipe != NO_ID && possible && !possible->use.numerator;
        tip.detail = is_stuck ? fix : above(ui, fix, tip.detail);
    }
    return tip;
}

// Where nothing is paid, the parts' own prices still count toward a score.
static const char *price_note(const floor_editor *self, const edit_verdict *verdict) {
    if (verdict->quote.cost == 0 && self->hand != HAND_PART) {
        return "";
    }
    money price = verdict->quote.cost == 0 ? floor_price(self->site.floor, self->held.type)
                  : self->site.charged     ? verdict->cost
                                           : verdict->quote.cost;
    return ui_format(self->ui, ", %s", price_text(self->ui, price));
}

// "Hive at 3,4: 40% → 55%.", for the first few built machines whose yield would change.
static const char *describe_changes(const floor_editor *self, const hand_preview *hand) {
    const char *text = "";
    for (int i = 0; i < MIN(LENGTH(hand->changes), CHANGES_NAMED); i++) {
        const yield_change *change = &hand->changes[i];
        const factory_part *part = &self->design.parts[change->part];
        text = ui_format(self->ui, "%s %s at %d,%d: %d%% → %d%%.", text,
                         editor_type(self, part)->title, part->x, part->y, change->before,
                         change->after);
    }
    int more = LENGTH(hand->changes) - CHANGES_NAMED;
    return more > 0 ? ui_format(self->ui, "%s And %d more.", text + 1, more) : text + (*text != 0);
}

// Whether the exit in hand would have an entrance, which pairs with the nearest end that faces its
// way.
static const char *describe_pairing(const floor_editor *self) {
    const machine_def *type = editor_type(self, &self->held);
    floor_tile tile = self->cursor;
    for (int gap = 0; gap <= type->capacity; gap++) {
        tile = tile_toward(tile, part_dir_turned(self->held.dir, 2));
        int index = editor_part_at(self, tile);
        const factory_part *end = index == NO_ID ? NULL : &self->design.parts[index];
        if (end && end->dir == self->held.dir && part_kinds[editor_type(self, end)->kind].tunnel) {
            if (editor_type(self, end)->kind == PART_TUNNEL_IN) {
                return ui_format(self->ui, "Joins the entrance at %d,%d.", tile.x, tile.y);
            }
            break;
        }
    }
    return ui_format(self->ui, "No entrance is behind it, with at most %d tiles between.",
                     type->capacity);
}

// What the rules would do to what is in hand, and to its neighbours.
static const char *describe_prospects(const floor_editor *self, const hand_preview *hand) {
    const char *text = "";
    if (self->hand == HAND_PART && hand->ghosts) {
        text = joined(
            self->ui,
            editor_type(self, &self->held)->kind == PART_TUNNEL_OUT ? describe_pairing(self) : "",
            describe_effect(self, self->held.type, &hand->ghosts[0].effect));
    }
    return joined(self->ui, text, describe_changes(self, hand));
}

static const char *describe_held(const floor_editor *self, const hand_preview *hand) {
    ui_context *ui = self->ui;
    const machine_def *type = editor_type(self, &self->held);
    ghost_part ghost = hand->ghosts ? hand->ghosts[0] : (ghost_part){self->held};
    // A miner's recipe comes with each tile that it passes over, and would crowd out what it is
    // for.
    bool shows_rates =
        ghost.part.recipe != NO_ID && (self->held.recipe != NO_ID || type->kind == PART_CRAFTER);
    const char *duty =
        shows_rates ? describe_recipe(self, &ghost.part, &ghost.effect) : type->about;
    if (part_kinds[type->kind].flat) {
        duty = joined(ui, duty, "Drag, or press {floor_build} and steer with the arrows.");
    }
    return ui_format(ui, "%s%s%s", duty, shows_rates ? "" : "\n", hotbar_hint(self));
}

static scene_tip tip_for_move(const floor_editor *self, const hand_preview *hand) {
    ui_context *ui = self->ui;
    bool fits = hand->verdict.allowed;
    return (scene_tip){ui_format(ui, "Moving %s, for free",
                                 counted_text(ui, LENGTH(self->moving.parts.parts), "part")),
                       fits ? "{floor_rotate} turns it, {floor_flip} flips it and Esc puts it back."
                            : ui_format(ui, "Can't go there: %s", hand->verdict.why.text),
                       fits ? UI_BODY : UI_BAD};
}

static scene_tip tip_for_crossing(const floor_editor *self, const hand_preview *hand) {
    if (self->crossing.may_join && hand->verdict.allowed) {
        return (scene_tip){ui_format(self->ui, "Laying: %s", editor_type(self, &self->held)->title),
                           "Stop to lead into what lies ahead, or go on to tunnel under it."};
    }
    return (scene_tip){ui_format(self->ui, "Tunnelling %s", part_dir_name(self->crossing.dir)),
                       hand->verdict.allowed ? "Turn to go on by belt, or stop to come up here."
                       : hand->edits         ? ui_format(self->ui, "%s", hand->verdict.why.text)
                                             : "Go on to a free tile, where it can come up."};
}

static scene_tip tip_for_misfits(const floor_editor *self, const hand_preview *hand) {
    ui_context *ui = self->ui;
    return (scene_tip){ui_format(ui, "%d of %s %s fit %s%s", hand->misfit_count,
                                 counted_text(ui, LENGTH(hand->ghosts), "part"),
                                 hand->misfit_count == 1 ? "doesn't" : "don't",
                                 hand->is_foreign ? "this world" : "here",
                                 ghosts_fit_in_part(hand)
                                     ? ui_with_page_keys(ui, ". {floor_edit} builds the rest")
                                     : ""),
                       ui_format(ui, "Can't build: %s",
                                 *hand->misfit.text ? hand->misfit.text : hand->verdict.why.text),
                       UI_BAD};
}

static const char *first_sentence(ui_context *ui, const char *text) {
    const char *end = strstr(text, ". ");
    return end ? ui_format(ui, "%.*s.", (int)(end - text), text) : text;
}

static scene_tip tip_for_hand(const floor_editor *self, const hand_preview *hand) {
    ui_context *ui = self->ui;
    const floor_edit *preview = hand->edits;
    const edit_verdict *verdict = &hand->verdict;
    const machine_def *type = editor_type(self, &self->held);
    scene_tip tip = {LENGTH(preview) ? ui_format(ui, "%s to place%s",
                                                 counted_text(ui, LENGTH(hand->ghosts), "part"),
                                                 price_note(self, verdict))
                                     : "Built here. Move on to build another",
                     "{floor_rotate} turns it and {floor_flip} flips it."};
    if (self->hand == HAND_PART) {
        tip.title = ui_format(
            ui, "%s%s%s%s", type->title,
            type->kind == PART_BED || type->kind == PART_COOLER
                ? ""
                : ui_format(ui, " facing %s", part_dir_name(building_held_here(self).dir)),
            price_note(self, verdict),
            part_power_draw(type) > 0 ? ui_format(ui, ", %d power", type->power) : "");
        tip.detail = describe_held(self, hand);
    }
    if (self->laying) {
        int index = editor_part_at(self, self->cursor);
        part_effect effect =
            index == NO_ID ? (part_effect){0} : floor_view_part(self->site.floor, index).effect;
        return (scene_tip){
            ui_format(ui, "Laying: %s", type->title),
            above(ui, effect.foam_tile ? describe_effect(self, self->held.type, &effect) : "",
                  "The arrows lay it, round corners too. {floor_build} stops.")};
    }
    if (!verdict->allowed) {
        tip.tone = UI_BAD;
        tip.at_cursor = self->hand == HAND_PART && hand->misfit_count;
        tip.detail = ui_format(ui, "Can't build: %s", verdict->why.text);
    } else if (verdict->for_bots) {
        tip.tone = UI_INFO;
        tip.detail = joined(ui, verdict->why.text, "The bots would build it as money comes in.");
    } else if (verdict->quote.overloads) {
        tip.tone = UI_WARNING;
        tip.detail = ui_format(ui,
                               "Power would be short, at %" PRId64 " of %" PRId64
                               ", and a line would stop. {floor_power} builds more.",
                               verdict->quote.power_wanted, verdict->quote.power_supplied);
    }
    const char *prospects = verdict->allowed ? describe_prospects(self, hand) : "";
    tip.detail = above(ui, prospects, tip.detail);
    tip.label = first_sentence(ui, prospects);
    tip.tone = *prospects && !tip.tone ? UI_INFO : tip.tone;
    return tip;
}

const char *tip_miner(const floor_editor *self) {
    machine_id type = hotbar_miner(self);
    if (type == NO_ID) {
        return NULL;
    }
    const char *title = self->data->machines[type].title;
    return ui_format(self->ui, "%s %c%s ({floor_miner})", strchr("AEIOU", *title) ? "an" : "a",
                     tolower((unsigned char)*title), title + 1);
}

static scene_tip tip_for_ground(const floor_editor *self) {
    ground_kind ground = plot_ground_at(editor_rules(self), self->cursor.x, self->cursor.y);
    const rule_def *rule =
        plot_rule_of_kind(self->data, editor_rules(self), ground_rule_kind(ground));
    switch (ground) {
    case GROUND_OPEN:
        return (scene_tip){"", ""};
    case GROUND_PAD:
        return (scene_tip){"Landing pad", "Chests and supplies ({floor_chest}) stand here."};
    case GROUND_ROCK:
        return (scene_tip){"No ground to build on",
                           "A belt that is dragged across it goes by tunnel."};
    default:
        return (scene_tip){ground == GROUND_VACUUM ? "Vacuum"
                           : ground == GROUND_GAP  ? "Gap"
                                                   : "Hedge",
                           rule ? rule_details(self->ui, self->data, rule) : ""};
    }
}

scene_tip tip_at_cursor(const floor_editor *self, const hand_preview *hand) {
    if (self->crossing.open) {
        return tip_for_crossing(self, hand);
    }
    if (self->hand == HAND_MOVE) {
        return tip_for_move(self, hand);
    }
    if (self->hand == HAND_PASTE && hand->misfit_count) {
        return tip_for_misfits(self, hand);
    }
    if ((self->hand == HAND_PART && (self->laying || !building_hides_ghost(self))) ||
        self->hand == HAND_PASTE) {
        return tip_for_hand(self, hand);
    }
    if (editor_has_selection(self)) {
        ui_rect box = editor_selection(self);
        return (scene_tip){ui_format(self->ui, "Selected %d by %d", box.width, box.height),
                           self->boxed ? "Drag it, or press {floor_pick}, to move it for free. "
                                         "Enter copies and {floor_remove} cuts."
                                       : "Drag a box, or stretch it with the arrows. {floor_pick} "
                                         "moves and Enter copies."};
    }
    int index = editor_part_at(self, self->cursor);
    item_id ore = plot_deposit_at(self->site.plot, self->cursor.x, self->cursor.y);
    if (index != NO_ID) {
        return tip_for_part(self, index);
    }
    for (int i = 0; i < LENGTH(bots_waiting(self)); i++) {
        const factory_part *part = &bots_waiting(self)[i];
        if (ui_contains(part_bounds(self->data, part), self->cursor)) {
            return (scene_tip){ui_format(self->ui, "%s: planned", editor_type(self, part)->title),
                               "The bots will build it as money comes in. {floor_remove} drops it, "
                               "and {floor_stop_bots} all of the plan."};
        }
    }
    if (ore != NO_ID) {
        return (scene_tip){
            ui_format(self->ui, "%s deposit", self->data->items[ore].title),
            tip_miner(self)
                ? ui_format(self->ui, "Put %s on it, and a belt ({floor_belt}) that leads away.",
                            tip_miner(self))
                : ""};
    }
    return tip_for_ground(self);
}
