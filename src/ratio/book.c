#include "ratio/book.h"

#include "base/text.h"

static const char *keep(ratio_book *book, const char *name) {
    return arena_text(&book->pool, name, strlen(name));
}

static int not_found(const char *kind, const text_guess *guess, reason *why) {
    reason_set(why, "No %s is called %s.", kind, guess->typed);
    if (why && guess->best) {
        reason_set(why, "%s Did you mean %s?", why->text, guess->best);
    }
    return NO_ID;
}

int ratio_find_item(const ratio_book *book, const char *name, reason *why) {
    for (int i = 0; i < LENGTH(book->items); i++) {
        if (text_same_name(book->items[i], name)) {
            return i;
        }
    }
    text_guess guess = {.typed = name};
    for (int i = 0; why && i < LENGTH(book->items); i++) {
        text_guess_offer(&guess, book->items[i]);
    }
    return not_found("item", &guess, why);
}

int ratio_find_machine(const ratio_book *book, const char *name, reason *why) {
    for (int i = 0; i < LENGTH(book->machines); i++) {
        if (text_same_name(book->machines[i].name, name)) {
            return i;
        }
    }
    text_guess guess = {.typed = name};
    for (int i = 0; why && i < LENGTH(book->machines); i++) {
        text_guess_offer(&guess, book->machines[i].name);
    }
    return not_found("machine", &guess, why);
}

static bool matches(const char *pattern, const char *name) {
    const char *star = strchr(pattern, '*');
    if (!star) {
        return text_same_name(pattern, name);
    }
    char before[RATIO_MAX_NAME_BYTES + 1], start[RATIO_MAX_NAME_BYTES + 1];
    text_format(before, sizeof before, "%.*s", (int)(star - pattern), pattern);
    bool begun = false;
    for (int cut = 0, length = (int)strlen(name); cut <= length; cut++) {
        text_format(start, sizeof start, "%.*s", cut, name);
        begun |= text_same_name(before, start);
        if (begun && text_same_name(star + 1, name + cut)) {
            return true;
        }
    }
    return false;
}

bool ratio_mark_recipes(const ratio_book *book, const char *pattern, bool *marks, reason *why) {
    bool found = false;
    for (int i = 0; i < LENGTH(book->recipes); i++) {
        if (matches(pattern, book->recipes[i].name)) {
            found = marks[i] = true;
        }
    }
    text_guess guess = {.typed = pattern};
    for (int i = 0; !found && i < LENGTH(book->recipes); i++) {
        text_guess_offer(&guess, book->recipes[i].name);
    }
    return found || not_found("recipe", &guess, why) != NO_ID;
}

ratio_amount *ratio_recipe_amount(ratio_recipe *recipe, int item) {
    for (int i = 0; i < LENGTH(recipe->amounts); i++) {
        if (recipe->amounts[i].item == item) {
            return &recipe->amounts[i];
        }
    }
    arrput(recipe->amounts, ((ratio_amount){item, {0, 1}, {0, 1}}));
    return &arrlast(recipe->amounts);
}

static void add_machine(ratio_book *book, const machine_def *machine) {
    ratio_machine added = {.name = keep(book, machine->name),
                           .speed = {machine->speed_numerator, machine->speed_denominator},
                           .batch = machine->batch,
                           .power = {machine->power, 1},
                           .runs = machine->runs};
    arrput(book->machines, added);
    if (machine->kind == PART_BELT) {
        arrput(book->belts, ((ratio_belt){added.name, {TICKS_PER_MINUTE, machine->period_ticks}}));
    }
}

static void add_recipe(ratio_book *book, const content *data, const recipe_def *recipe,
                       bool mines) {
    ratio_recipe added = {.name = keep(book, recipe->name),
                          .machine = recipe->machine,
                          .seconds = {recipe->ticks, TICKS_PER_SECOND},
                          .mines = mines};
    for (int i = 0; i < recipe->input_count; i++) {
        const item_count *input = &recipe->inputs[i];
        ratio_amount *amount = ratio_recipe_amount(&added, input->item);
        amount->taken.numerator += input->count;
        amount->primed = recipe->primed && data->items[input->item].half_made;
    }
    for (int i = 0; i < recipe->output_count; i++) {
        const item_count *output = &recipe->outputs[i];
        ratio_recipe_amount(&added, output->item)->given.numerator += output->count;
    }
    arrput(book->recipes, added);
}

void ratio_book_add_content(ratio_book *book, const content *data) {
    assert(!book->items && !book->machines); // so that the content's ids hold in the book
    for (int i = 0; i < data->item_count; i++) {
        arrput(book->items, keep(book, data->items[i].name));
    }
    for (int i = 0; i < data->machine_count; i++) {
        add_machine(book, &data->machines[i]);
    }
    for (int i = 0; i < data->recipe_count; i++) {
        part_kind kind = data->machines[data->recipes[i].machine].kind;
        if (kind != PART_GENERATOR) {
            add_recipe(book, data, &data->recipes[i], kind == PART_MINER);
        }
    }
}

void ratio_book_free(ratio_book *book) {
    for (int i = 0; i < LENGTH(book->recipes); i++) {
        arrfree(book->recipes[i].amounts);
    }
    arrfree(book->items);
    arrfree(book->machines);
    arrfree(book->recipes);
    arrfree(book->belts);
    arrfree(book->raws);
    arena_free(&book->pool);
}
