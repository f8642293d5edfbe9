#include "challenge/custom/custom.h"

#include "base/array.h"
#include "base/text.h"
#include "factory/blueprint.h"
#include "factory/fields.h"
#include "factory/share_code.h"

#include <sodium/crypto_hash_sha256.h>
#include <sodium/utils.h>

enum { ID_BYTES = 12, ID_DIGITS = 2 * ID_BYTES };

bool custom_is_id(const char *id) {
    const char *digits = text_starts_with(id, CUSTOM_PREFIX) ? id + strlen(CUSTOM_PREFIX) : "";
    return strspn(digits, "0123456789abcdef") == ID_DIGITS && !digits[ID_DIGITS];
}

// Writing. Ids are hashed from this JSON, so what it holds for a challenge must never change.

static json_t *deposits_to_json(const content *data, const plot_def *map) {
    json_t *list = json_array();
    for (int i = 0; i < map->deposit_count; i++) {
        const deposit_def *ore = &map->deposits[i];
        json_array_append_new(list, json_pack("{ss si si si si}", "item",
                                              data->items[ore->item].name, "x", ore->x, "y", ore->y,
                                              "width", ore->width, "height", ore->height));
    }
    return list;
}

static json_t *to_json(const content *data, const puzzle_def *puzzle, const factory_part *proof,
                       int proof_count) {
    json_t *targets = json_object(), *limits = json_object();
    json_t *parts = json_array(), *entities = json_array();
    for (int i = 0; i < puzzle->target_count; i++) {
        field_put_int(targets, data->items[puzzle->targets[i].item].name, puzzle->targets[i].count);
    }
    for (score_kind kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        field_put_int(limits, score_name(kind), puzzle->limits[kind]);
    }
    for (int i = 0; i < puzzle->part_count; i++) {
        json_array_append_new(parts, json_string(data->machines[puzzle->parts[i]].name));
    }
    for (int i = 0; i < proof_count; i++) {
        json_array_append_new(entities, part_to_json(data, &proof[i]));
    }
    factory_design start = puzzle_start(puzzle);
    json_t *root = design_to_json(data, &start);
    design_free(&start);
    json_object_set_new(root, "description",
                        json_stringn(puzzle->brief, strcspn(puzzle->brief, "\n")));
    json_object_set_new(root, "terms",
                        json_pack("{si si so so so so so}", "width", puzzle->map.width, "height",
                                  puzzle->map.height, "deposits",
                                  deposits_to_json(data, &puzzle->map), "targets", targets,
                                  "limits", limits, "parts", parts, "proof", entities));
    return root;
}

static char *code_of(const json_t *root) {
    char *json = json_dumps(root, JSON_COMPACT), *code = share_code_encode(json);
    free(json);
    return code;
}

char *custom_write(const content *data, const puzzle_def *puzzle, const factory_part *proof,
                   int proof_count) {
    json_t *root = to_json(data, puzzle, proof, proof_count);
    char *code = code_of(root);
    json_decref(root);
    return code;
}

static void set_id_and_code(const content *data, custom_challenge *self) {
    int fixed = self->puzzle.fixed_count;
    json_t *root =
        to_json(data, &self->puzzle, self->proof.parts + fixed, LENGTH(self->proof.parts) - fixed);
    char *json = json_dumps(root, JSON_COMPACT | JSON_SORT_KEYS), *code = code_of(root);
    uint8_t hash[crypto_hash_sha256_BYTES];
    char digits[ID_DIGITS + 1];
    crypto_hash_sha256(hash, (const uint8_t *)json, strlen(json));
    self->puzzle.id = arena_format(&self->pool, CUSTOM_PREFIX "%s",
                                   sodium_bin2hex(digits, sizeof digits, hash, ID_BYTES));
    self->code = arena_format(&self->pool, "%s", code);
    free(code);
    free(json);
    json_decref(root);
}

// Reading.

static json_t *parse(const char *text, reason *why) {
    if (strlen(text) > CUSTOM_MAX_BYTES) {
        reason_set(why, "The challenge is too large: the limit is %d MB.", CUSTOM_MAX_BYTES >> 20);
        return NULL;
    }
    return blueprint_parse(text, CUSTOM_MAX_BYTES, why);
}

bool custom_is_in(const char *text, size_t max_bytes) {
    design_document document;
    bool meant = blueprint_open(&document, text, max_bytes, NULL) &&
                 json_is_object(json_object_get(document.root, "terms"));
    design_document_close(&document);
    return meant;
}

static bool is_given(const json_t *object, const char *key, reason *why) {
    return field_get(object, key) || REFUSE(why, "\"%s\" is missing.", key);
}

static bool read_whole(const json_t *object, const char *key, int low, int high, int32_t *out,
                       reason *why) {
    return is_given(object, key, why) && field_int(object, key, low, high, out, why);
}

// Gives it without the spaces around it, or NULL.
static const char *read_line(arena *pool, const json_t *root, const char *key, const char *noun,
                             reason *why) {
    const char *text = "";
    if (!field_text(root, key, &text, why)) {
        return NULL;
    }
    text += strspn(text, " ");
    size_t size = strlen(text);
    while (size && text[size - 1] == ' ') {
        size--;
    }
    char *line = arena_text(pool, text, size), *shown = ARENA_ARRAY(pool, char, size + 8);
    text_printable(shown, size + 8, line);
    if (!text_equal(shown, line)) {
        reason_set(why, "The %s can't hold line breaks or control characters.", noun);
        return NULL;
    }
    return line;
}

static bool read_words(custom_challenge *self, const json_t *root, reason *why) {
    const char *title = read_line(&self->pool, root, "name", "title", why);
    const char *brief = title ? read_line(&self->pool, root, "description", "brief", why) : NULL;
    if (!brief) {
        return false;
    }
    int characters = 0;
    for (const char *at = title; *at; at++) {
        characters += (*at & 0xC0) != 0x80;
    }
    if (!characters || characters > CUSTOM_MAX_TITLE) {
        return REFUSE(why, "A title needs 1 to %d characters, and this has %d.", CUSTOM_MAX_TITLE,
                      characters);
    }
    self->puzzle.title = title;
    self->puzzle.brief = arena_format(&self->pool, "%s\n", brief);
    return strlen(brief) <= CUSTOM_MAX_BRIEF_BYTES ||
           REFUSE(why, "A brief may take up to %d bytes, and this takes %zu.",
                  CUSTOM_MAX_BRIEF_BYTES, strlen(brief));
}

static bool read_deposit(const content *data, const json_t *json, const plot_def *map,
                         deposit_def *out, reason *why) {
    static const char *const keys[] = {"item", "x", "y", "width", "height", NULL};
    return field_only(json, "A deposit", keys, why) && is_given(json, "item", why) &&
           field_item(data, json, "item", &out->item, why) &&
           read_whole(json, "x", 0, map->width - 1, &out->x, why) &&
           read_whole(json, "y", 0, map->height - 1, &out->y, why) &&
           read_whole(json, "width", 1, map->width - out->x, &out->width, why) &&
           read_whole(json, "height", 1, map->height - out->y, &out->height, why);
}

static bool read_map(const content *data, custom_challenge *self, const json_t *terms,
                     reason *why) {
    plot_def *map = &self->puzzle.map;
    const json_t *list = NULL;
    if (!read_whole(terms, "width", 1, CUSTOM_MAX_SIDE, &map->width, why) ||
        !read_whole(terms, "height", 1, CUSTOM_MAX_SIDE, &map->height, why) ||
        !field_array(terms, "deposits", CUSTOM_MAX_DEPOSITS, &list, why)) {
        return false;
    }
    map->deposit_count = (int)json_array_size(list);
    deposit_def *deposits = ARENA_ARRAY(&self->pool, deposit_def, map->deposit_count);
    map->deposits = deposits;
    for (int i = 0; i < map->deposit_count; i++) {
        reason cause;
        if (!read_deposit(data, json_array_get(list, (size_t)i), map, &deposits[i], &cause)) {
            return REFUSE(why, "Deposit %d: %s", i + 1, cause.text);
        }
    }
    return true;
}

static bool read_targets(const content *data, puzzle_def *puzzle, const json_t *terms,
                         reason *why) {
    item_count *targets = NULL;
    bool read = field_counts(data, terms, "targets", &targets, why) &&
                ((targets && LENGTH(targets) <= PUZZLE_MAX_TARGETS) ||
                 REFUSE(why, "A challenge needs 1 to %d targets.", PUZZLE_MAX_TARGETS));
    for (int i = 0; read && i < LENGTH(targets); i++) {
        item_count target = targets[i];
        const char *title = data->items[target.item].title;
        read = ((target.count > 0 && target.count <= CUSTOM_MAX_RATE) ||
                REFUSE(why, "The target for %s must be from 1 to %d.", title, CUSTOM_MAX_RATE)) &&
               (FIND(first, targets, first->item == target.item) == &targets[i] ||
                REFUSE(why, "%s has two targets.", title));
        puzzle->targets[puzzle->target_count++] = target;
    }
    arrfree(targets);
    return read;
}

static bool read_limits(puzzle_def *puzzle, const json_t *terms, reason *why) {
    static const char *const keys[] = {"cost", "footprint", "power", NULL};
    const json_t *limits = field_get(terms, "limits");
    bool read = is_given(terms, "limits", why) && field_only(limits, "\"limits\"", keys, why);
    for (score_kind kind = SCORE_COST; read && kind < SCORE_BALANCED; kind++) {
        read =
            (field_get(limits, score_name(kind)) ||
             REFUSE(why, "A challenge needs a limit on %s.", score_name(kind))) &&
            field_int64(limits, score_name(kind), 1, CUSTOM_MAX_LIMIT, &puzzle->limits[kind], why);
    }
    return read;
}

static bool read_offer(const content *data, custom_challenge *self, const json_t *terms,
                       reason *why) {
    const json_t *names = NULL;
    if (!field_names(terms, "parts", data->machine_count, &names, why)) {
        return false;
    }
    machine_id *parts = ARENA_ARRAY(&self->pool, machine_id, json_array_size(names));
    self->puzzle.parts = parts;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        machine_id type = content_find_machine(data, name, why);
        if (type == NO_ID) {
            return false;
        }
        if (data->machines[type].kind == PART_SUPPLY) {
            return REFUSE(why, "A supply can't be on offer. It must be a fixed part.");
        }
        if (!puzzle_offers_part(&self->puzzle, type)) {
            parts[self->puzzle.part_count++] = type;
        }
    }
    return self->puzzle.part_count || REFUSE(why, "A challenge must offer at least one part.");
}

// The fixed parts and the proof's are read as one design, so that none can overlap.
static bool read_parts(const content *data, custom_challenge *self, const json_t *root,
                       reason *why) {
    const json_t *fixed = NULL, *own = NULL;
    if (!field_array(root, "entities", CUSTOM_MAX_PARTS, &fixed, why) ||
        !field_array(field_get(root, "terms"), "proof", CUSTOM_MAX_PARTS, &own, why)) {
        return false;
    }
    if (!json_array_size(fixed)) {
        return REFUSE(why, "A challenge needs at least one fixed part, such as its chest.");
    }
    if (!json_array_size(own)) {
        return REFUSE(why, "The challenge has no proof: a solution with parts that are not fixed.");
    }
    size_t count = json_array_size(fixed) + json_array_size(own);
    if (count > CUSTOM_MAX_PARTS) {
        return REFUSE(why, "A challenge may have up to %d parts with its proof, and this has %zu.",
                      CUSTOM_MAX_PARTS, count);
    }
    json_t *whole = json_copy((json_t *)root), *entities = json_copy((json_t *)fixed);
    json_array_extend(entities, (json_t *)own);
    json_object_set_new(whole, "entities", entities);
    bool read = design_from_json(data, whole, &self->proof, why);
    json_decref(whole);
    self->puzzle.fixed = self->proof.parts;
    self->puzzle.fixed_count = (int)json_array_size(fixed);
    self->puzzle.caps = self->proof.caps;
    self->puzzle.map.rules = self->proof.caps.rules;
    return read;
}

// The judge takes fixed parts on trust, so it can't be left to find these.
static bool check_places(const content *data, custom_challenge *self, reason *why) {
    const plot_def *map = &self->puzzle.map;
    EACH(part, self->proof.parts) {
        reason cause;
        if (!part_fit_miner(data, map, part, &cause) || !part_fits_plot(data, map, part, &cause)) {
            return REFUSE(why, "The %s at %d,%d can't stand there. %s",
                          data->machines[part->type].name, part->x, part->y, cause.text);
        }
    }
    return true;
}

// By how many recipes the proof runs, which is a fair guide to how much there is to plan.
static int difficulty_of(const content *data, const factory_design *proof) {
    int recipes = 0;
    for (recipe_id id = 0; id < data->recipe_count; id++) {
        recipes += FIND(part, proof->parts, part->recipe == id) != NULL;
    }
    return MIN(1 + recipes / 2, 5);
}

static bool read_challenge(const content *data, custom_challenge *self, const json_t *root,
                           reason *why) {
    static const char *const keys[] = {"format",   "name",  "description", "caps",
                                       "entities", "terms", NULL};
    static const char *const term_keys[] = {"width",  "height", "deposits", "targets",
                                            "limits", "parts",  "proof",    NULL};
    const json_t *terms = field_get(root, "terms");
    if (!terms) {
        return REFUSE(why, "That is a design, not a challenge: it has no \"terms\".");
    }
    return field_only(root, "A challenge", keys, why) &&
           field_only(terms, "\"terms\"", term_keys, why) && read_words(self, root, why) &&
           read_map(data, self, terms, why) && read_targets(data, &self->puzzle, terms, why) &&
           read_limits(&self->puzzle, terms, why) && read_offer(data, self, terms, why) &&
           read_parts(data, self, root, why) && check_places(data, self, why);
}

custom_challenge *custom_read(const content *data, const char *text, reason *why) {
    custom_challenge *self = NEW(custom_challenge);
    self->puzzle = (puzzle_def){.lesson = "", .challenge = true};
    json_t *root = parse(text, why);
    bool read = root && read_challenge(data, self, root, why);
    json_decref(root);
    if (!read) {
        custom_free(self);
        return NULL;
    }
    self->puzzle.difficulty = difficulty_of(data, &self->proof);
    set_id_and_code(data, self);
    return self;
}

void custom_free(custom_challenge *self) {
    if (self) {
        design_free(&self->proof);
        arena_free(&self->pool);
        free(self);
    }
}

bool custom_accept(const content *data, custom_challenge *self, const puzzle_verdict *verdict,
                   reason *why) {
    if (!verdict->valid) {
        return REFUSE(why, "The challenge's proof does not solve it. %s", verdict->faults[0].text);
    }
    blueprint plan = {self->proof};
    text_copy(plan.challenge, sizeof plan.challenge, self->puzzle.id);
    char *code = blueprint_to_code(data, &plan);
    puzzle_par *par = ARENA_ARRAY(&self->pool, puzzle_par, 1);
    *par = (puzzle_par){"Maker's", verdict->scores, arena_format(&self->pool, "%s", code)};
    free(code);
    self->puzzle.pars = par;
    self->puzzle.par_count = 1;
    return true;
}

bool custom_prove(const content *data, custom_challenge *self, reason *why) {
    puzzle_verdict verdict;
    (void)judge_design(data, &self->puzzle, &self->proof,
                       (analysis_options){ENGINE_FAST, .rates_only = true}, &verdict);
    bool proven = custom_accept(data, self, &verdict, why);
    verdict_free(&verdict);
    return proven;
}
