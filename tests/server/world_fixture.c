#include "world_fixture.h"

#include "base/hash.h"

int64_t test_world_cpu_step_ns;

static int64_t read_cpu(void) {
    static int64_t now_ns;
    return now_ns += test_world_cpu_step_ns;
}

content *test_world_content(const char *pack) {
    reason why;
    file_path own = scratch_path("owner.yaml");
    assert_true(file_write(own.text, pack, strlen(pack), &why));
    const char *packs[] = {SOURCE_ROOT "/tests/careers/steady.yaml", own.text};
    content *data = shared_state_load_content(packs, *pack ? 2 : 1, &why);
    if (!data) {
        fail_msg("%s", why.text);
    }
    return data;
}

test_world *test_world_open(const char *pack) {
    test_world *self = NEW(test_world);
    *self = (test_world){.fence = 1, .journal = json_array(), .lent = json_array()};
    content *data = test_world_content(pack);
    shared_state_create(&self->state, data);
    content_free(data);
    self->state.game->seed = UINT64_C(0x5EED0123456789AB);
    self->checkpoint = shared_state_checkpoint(&self->state);
    self->instance = instance_open(&self->state, self->fence, read_cpu);
    test_world_cpu_step_ns = 0;
    return self;
}

static void shut(test_world *self) {
    envelope *returned = instance_close(self->instance);
    envelopes_free(&returned);
    shared_state_free(&self->state);
}

void test_world_crash(test_world *self) {
    shut(self);
    reason why;
    assert_true(shared_state_restore(&self->state, self->checkpoint, NULL, &why));
    for (size_t i = 0; i < json_array_size(self->journal); i++) {
        assert_true(shared_state_apply(&self->state, json_array_get(self->journal, i), &why));
    }
    self->instance = instance_open(&self->state, ++self->fence, read_cpu);
}

void test_world_close(test_world *self) {
    shut(self);
    envelopes_free(&self->received);
    json_decref(self->journal);
    json_decref(self->lent);
    free(self->checkpoint);
    free(self);
}

static int64_t post_list(test_world *self, envelope_kind kind, const char *who, const char *format,
                         va_list arguments) {
    json_t *filled = json_vsprintf(format, arguments);
    envelope sent = {kind,
                     1,
                     ++self->connections,
                     .account = (int64_t)(hash_text(0, who) >> 20),
                     .text = memory_copy_text(json_string_value(filled)),
                     .size = json_string_length(filled)};
    json_decref(filled);
    for (char *mark = sent.text; (mark = strchr(mark, '\''));) {
        *mark = '"';
    }
    text_copy(sent.username, sizeof sent.username, who);
    arrput(self->arriving, sent);
    return sent.connection;
}

int64_t test_world_post(test_world *self, envelope_kind kind, const char *who, const char *format,
                        ...) {
    va_list arguments;
    va_start(arguments, format);
    int64_t connection = post_list(self, kind, who, format, arguments);
    va_end(arguments);
    return connection;
}

int64_t test_world_watch(test_world *self, const char *who, int64_t after) {
    int64_t connection = test_world_post(self, ENVELOPE_WATCH, who, "-");
    arrlast(self->arriving).after = after;
    test_world_round(self, 0);
    return connection;
}

bool test_world_round(test_world *self, int64_t ms) {
    self->now_ms += ms;
    round_result round = instance_run(self->instance, self->arriving,
                                      self->now_ms * TICKS_PER_SECOND / 1000, self->now_ms);
    self->arriving = NULL;
    json_array_extend(self->journal, round.journal);
    json_decref(round.journal);
    for (int i = 0; i < LENGTH(round.outbox); i++) {
        arrput(self->received, round.outbox[i]);
    }
    arrfree(round.outbox);
    return round.wait_ms == 0;
}

static const envelope *latest(const test_world *self, int64_t connection, envelope_kind kind) {
    static const envelope none;
    for (int i = LENGTH(self->received) - 1; i >= 0; i--) {
        if (self->received[i].connection == connection && self->received[i].kind == kind) {
            return &self->received[i];
        }
    }
    return &none;
}

static json_t *lend(test_world *self, json_t *value) {
    assert_non_null(value);
    json_array_append_new(self->lent, value);
    return value;
}

int test_world_status(const test_world *self, int64_t connection) {
    return (int)latest(self, connection, ENVELOPE_ANSWER)->number;
}

const json_t *test_world_answer(test_world *self, int64_t connection) {
    return lend(self, json_loads(latest(self, connection, ENVELOPE_ANSWER)->text, 0, NULL));
}

const json_t *test_world_heard(test_world *self, int64_t connection, const char *name) {
    json_t *found = lend(self, json_array());
    for (const envelope *sent = self->received; sent < self->received + LENGTH(self->received);
         sent++) {
        if (sent->connection == connection && sent->kind == ENVELOPE_NOTICE) {
            const json_t *notice = lend(self, json_loads(sent->text, 0, NULL));
            assert_events_are_as_documented(notice);
            for (int i = 0; i < wire_count(notice, "events"); i++) {
                if (text_equal(wire_text(wire_row(notice, "events", i), "event"), name)) {
                    json_array_append(found, (json_t *)wire_row(notice, "events", i));
                }
            }
        }
    }
    return found;
}

int64_t test_world_last_id(const test_world *self, int64_t connection) {
    return latest(self, connection, ENVELOPE_NOTICE)->number;
}

const json_t *test_world_say(test_world *self, const char *who, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int64_t connection = post_list(self, ENVELOPE_MESSAGE, who, format, arguments);
    va_end(arguments);
    test_world_round(self, 0);
    const json_t *answer = test_world_answer(self, connection);
    assert_events_are_as_documented(answer);
    return answer;
}

const json_t *test_world_ask(test_world *self, const char *who, const char *topic) {
    const json_t *answer = test_world_say(self, who, "{'event':'query.%s'}", topic);
    assert_ok(answer);
    return wire_row(answer, "events", 0);
}

const json_t *test_world_trade(test_world *self, const char *who, const char *good,
                               int64_t quantity) {
    return test_world_say(self, who,
                          "{'event':'action.user.order','order':{'location':'%s','commodity':'%s',"
                          "'buy':%s,'hold_quantity':%" PRId64 "}}",
                          wire_text(test_world_ask(self, who, "user.info"), "location"), good,
                          quantity < 0 ? "false" : "true", imaxabs(quantity));
}

void envelopes_free(envelope **list) {
    for (int i = 0; i < LENGTH(*list); i++) {
        free((*list)[i].text);
    }
    arrfree(*list);
}
