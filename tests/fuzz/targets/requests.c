// One request to a server in this process: "METHOD TARGET", a line break, and the body. It is sent
// by a player who has a shared design, an entry and a career, whose ids stand in for @DESIGN,
// @ENTRY and @CAREER. Nothing may be answered with 5xx, and pages must escape what they quote.
#include "factory/share_code.h"
#include "fuzz/fuzz.h"
#include "server/area.h"
#include "server/fixture.h"

static server *host;
static test_token player;
static char *code;
static struct {
    const char *mark;
    char id[64];
} stand_ins[] = {{"@DESIGN"}, {"@ENTRY"}, {"@CAREER"}};

// The first row whose text is in a route's path gives what to put for its first {part}.
static const char *const parts[][2] = {{"challenges/", "hot-metal"},
                                       {"entries/", "@ENTRY"},
                                       {"gallery/", "@DESIGN"},
                                       {"/d/", "@DESIGN"},
                                       {"careers/", "@CAREER"},
                                       {"worlds/", "main"},
                                       {"tokens/", "7"},
                                       {"/", "Bo"}};

// The same for its body, where %s is a share code.
static const char *const bodies[][2] = {
    {"/solutions", "{\"blueprint\":\"%s\"}"},
    {"/vote", "{}"},
    {"/gallery", "{\"blueprint\":\"%s\",\"title\":\"Hot <script>\",\"description\":\"2 belts\","
                 "\"tags\":[\"iron\"]}"},
    {"/journal", "{\"sequence\":0,\"history\":\"0\",\"tick\":60,\"commands\":[{\"tick\":1,"
                 "\"message\":{\"event\":\"action.kitchen.click\"}}]}"},
    {"/messages", "{\"event\":\"action.kitchen.click\",\"count\":2,\"id\":1}"},
    {"/batch", "{\"messages\":[{\"event\":\"query.user.info\",\"id\":2}]}"},
    {"/careers", "{\"name\":\"Ada\"}"},
    {"/", "{\"username\":\"Cy\",\"password\":\"short\",\"new_password\":\"brief\"}"}};

static const char query[] = "?metric=cost&limit=5&offset=0&page=1&sort=new&q=iron&tag=iron";

static const char *choose(const char *const rows[][2], const char *path) {
    while (!strstr(path, (*rows)[0])) {
        rows++;
    }
    return (*rows)[1];
}

static void seed_route(const route *def) {
    char text[4096];
    int before = (int)strcspn(def->path, "{");
    text_format(text, sizeof text, "%s %.*s", def->method, before, def->path);
    if (def->path[before]) {
        const char *rest = strchr(def->path, '}') + 1;
        text_append(text, sizeof text, "%s%.*s%s", choose(parts, def->path),
                    (int)strcspn(rest, "{"), rest, strchr(rest, '{') ? "design.json" : "");
    }
    if (text_equal(def->method, "POST")) {
        text_append(text, sizeof text, "\n");
        text_append(text, sizeof text, choose(bodies, def->path), code);
    } else if (text_equal(def->method, "GET")) {
        fuzz_seed(text);
        text_append(text, sizeof text, "%s", query);
    }
    fuzz_seed(text);
}

static void post(const char *target, char id[64]) {
    char body[4096];
    text_format(body, sizeof body, choose(bodies, target), code);
    server_answer answer = server_call(host, (server_question){"POST", target, player.text, body});
    const json_t *given = json_object_get(answer.json, "id");
    if (json_is_string(given)) {
        text_copy(id, 64, json_string_value(given));
    } else if (given) {
        text_format(id, 64, "%lld", json_integer_value(given));
    }
    REQUIRE(*id, "POST %s gave no id: %s", target, answer.body);
    server_answer_free(&answer);
}

// Whenever a request has logged the last one out or removed something of theirs.
static void bring_new_player(void) {
    static int count;
    char name[32];
    text_format(name, sizeof name, "Ada%d", count++);
    player = test_account(host, name);
    post("/api/v1/gallery", stand_ins[0].id);
    post("/api/v1/challenges/hot-metal/solutions", stand_ins[1].id);
    post("/api/v1/careers", stand_ins[2].id);
}

static void keep_code(const char *json) {
    code = share_code_encode(json);
}

static void stop_server(void) {
    test_server_stop(host);
}

void fuzz_prepare(void) {
    fuzz_each_file("tests/solutions/hot-metal/compact.json", keep_code);
    host = test_server_start("account-rate", "0", "checking-time", "0", NULL);
    atexit(stop_server);
    test_account(host, "Bo");
    bring_new_player();
    for (const server_area *const *area = server_areas; *area; area++) {
        for (const route *def = (*area)->routes; def && def->method; def++) {
            seed_route(def);
        }
    }
}

static void put_ids(char *out, size_t size, const char *target) {
    text_copy(out, size, target);
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        const char *mark = strstr(target, stand_ins[i].mark);
        if (mark) {
            text_format(out, size, "%.*s%s%s", (int)(mark - target), target, stand_ins[i].id,
                        mark + strlen(stand_ins[i].mark));
        }
    }
}

static void check_answer(const server_answer *answer, const char *target) {
    REQUIRE(answer->status < 500, "The answer was %d: %s", answer->status, answer->body);
    if (answer->status >= 400 && text_starts_with(target, "/api/") && answer->size) {
        fuzz_refused(json_string_value(json_object_get(answer->json, "error")) ?: "");
    }
    REQUIRE(*answer->body != '<' || !strstr(answer->body, "<script>"), "A page has a script.");
}

bool fuzz_try(const char *input, size_t size) {
    size_t line_size = strcspn(input, "\n");
    char *line = strndup(input, line_size), *rest = line, target[2 * REQUEST_MAX_TARGET];
    const char *method = strsep(&rest, " ");
    put_ids(target, sizeof target, rest ?: "/");
    server_question question = {method, target, player.text};
    if (line_size + 1 < size) {
        question.body = input + line_size + 1;
        question.body_size = size - line_size - 1;
    }
    server_answer answer = server_call(host, question);
    check_answer(&answer, target);
    bool accepted = answer.status < 400;
    bool lost = text_equal(method, "DELETE") ? strchr(input, '@') && !strstr(input, "/vote")
                                             : strstr(target, "logout") != NULL;
    if (answer.status == 401 ? text_equal(method, "GET") : accepted && lost) {
        bring_new_player();
    }
    server_answer_free(&answer);
    free(line);
    return accepted;
}
