// What a server answers, as the game's screens are given it. Each input is tried as every answer.
#include "fuzz/fuzz.h"
#include "ui/community/fetch.h"

static const value_type *const types[] = {
    &api_board_type,   &api_board_versions_type, &api_challenges_type, &api_design_type,
    &api_friends_type, &api_gallery_type,        &api_histograms_type, &api_info_type,
    &api_player_type,  &api_tags_type,           &api_wealth_type,     &api_worlds_type};

// With every member given, and one row in each list.
// NOLINTNEXTLINE(misc-no-recursion): no record holds itself
static json_t *sample_of(const value_type *type) {
    if (type->kind != VALUE_RECORD) {
        return type->kind == VALUE_INT    ? json_integer(7)
               : type->kind == VALUE_BOOL ? json_true()
               : type->kind == VALUE_REAL ? json_real(0.5)
                                          : json_string(type->kind == VALUE_TEXT ? "Pip\a" : "12");
    }
    json_t *record = json_object();
    for (const record_member *member = type->members(); member->name; member++) {
        json_t *value = sample_of(member->type);
        if (member->shape == MEMBER_INLINE || member->shape == MEMBER_OPTIONAL_INLINE) {
            json_object_update_new(record, value);
        } else {
            json_object_set_new(record, member->name,
                                member->shape == MEMBER_LIST  ? json_pack("[o]", value)
                                : member->shape == MEMBER_MAP ? json_pack("{so}", "key", value)
                                                              : value);
        }
    }
    return record;
}

void fuzz_prepare(void) {
    for (int i = 0; i < COUNT_OF(types); i++) {
        fuzz_seed_json(sample_of(types[i]));
    }
}

// A blueprint is left as it came, for its own reader.
// NOLINTNEXTLINE(misc-no-recursion): cleaning has cut the depth
static void check_texts(json_t *value) {
    for (const char *at = json_string_value(value); at && *at; at++) {
        REQUIRE((unsigned char)*at >= ' ', "A screen is given the control character %d.", *at);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        check_texts(json_array_get(value, i));
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        if (!text_equal(json_object_iter_key(at), "blueprint")) {
            check_texts(json_object_iter_value(at));
        }
    }
}

bool fuzz_try(const char *input, size_t size) {
    json_t *body = json_loadb(input, size, JSON_REJECT_DUPLICATES, NULL);
    if (!body) {
        return false;
    }
    fetch_sanitize(body);
    check_texts(body);
    arena pool = {0};
    for (int i = 0; i < COUNT_OF(types); i++) {
        REQUIRE(record_decode(&pool, types[i], body), "A screen is given no %s.", types[i]->tag);
    }
    arena_free(&pool);
    json_decref(body);
    return true;
}
