#include "challenge_fixture.h"

#include "factory/share_code.h"
#include "platform/threads.h"

static const char *body_of(json_t *design) {
    char *text = json_dumps(design, JSON_COMPACT);
    assert_non_null(text);
    const char *body = body_of_design(text);
    free(text);
    json_decref(design);
    return body;
}

const char *body_of_design(const char *design) {
    static char body[1 << 18];
    char *code = share_code_encode(design);
    text_format(body, sizeof body, "{\"blueprint\":\"%s\"}", code);
    free(code);
    return body;
}

static json_t *load_solution(const char *name) {
    file_path path;
    text_format(path.text, sizeof path.text, SOURCE_ROOT "/tests/solutions/first-gears/%s.json",
                name);
    return json_load_file(path.text, 0, NULL);
}

const char *body_of_solution(const char *name) {
    return body_of(load_solution(name));
}

const char *body_of_line(unsigned fast_belts) {
    json_t *design = load_solution("compact"), *parts = json_object_get(design, "entities");
    for (size_t i = 0; i < json_array_size(parts); i++) {
        json_t *type = json_object_get(json_array_get(parts, i), "type");
        if (text_equal(json_string_value(type), "belt")) {
            json_string_set(type, fast_belts & 1 ? "fast_belt" : "belt");
            fast_belts >>= 1;
        }
    }
    return body_of(design);
}

// A starved chain of even splitters counts in binary.
const char *body_of_endless(int splitter_count) {
    json_t *parts = json_pack("[{ss si si ss}]", "type", "miner", "x", 0, "y", 0, "recipe", "coal");
    for (int x = 1; x <= splitter_count; x++) {
        json_array_append_new(parts, json_pack("{ss si si}", "type", "splitter", "x", x, "y", 0));
        json_array_append_new(parts, json_pack("{ss si si}", "type", "chest", "x", x, "y", 1));
    }
    return body_of(json_pack("{si so}", "format", 1, "entities", parts));
}

static json_t *follow(const json_t *value, const char *path) {
    if (!value || !*path) {
        return json_deep_copy(value);
    }
    size_t length = strcspn(path, ".");
    const char *rest = path + length + (path[length] == '.');
    if (*path == '*') {
        json_t *all = json_array();
        for (size_t i = 0; i < json_array_size(value); i++) {
            json_array_append_new(all, follow(json_array_get(value, i), rest));
        }
        return all;
    }
    return follow(json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                       : json_object_getn(value, path, length),
                  rest);
}

const char *pick(const json_t *answer, const char *path) {
    static char picked[1 << 14];
    json_t *found = follow(answer, path);
    char *text = json_dumps(found, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    text_copy(picked, sizeof picked, text ? text : "none");
    for (char *quote = picked; (quote = strchr(quote, '"'));) {
        *quote = '\'';
    }
    free(text);
    json_decref(found);
    return picked;
}

void test_answers(server *host, server_question question, int status, const char *words) {
    server_answer answer = server_call(host, question);
    if (answer.status != status || !strstr(answer.body, words)) {
        fail_msg("%s %.100s gave %d %s, not %d with \"%s\"", question.method, question.target,
                 answer.status, answer.body, status, words);
    }
    server_answer_free(&answer);
}

void test_await_jobs(server *host) {
    while (db_number(host->db, "SELECT count(*) FROM jobs") > 0) {
        thread_sleep_ms(5);
    }
}
