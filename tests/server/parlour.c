#include "parlour.h"

#include "base/hash.h"

int64_t parlour_cpu_step_ns;

static int64_t read_cpu(void) {
    static int64_t now_ns;
    return now_ns += parlour_cpu_step_ns;
}

content *parlour_content(const char *pack) {
    reason why;
    file_path own = scratch_path("owner.yaml");
    assert_true(file_write(own.text, pack, strlen(pack), &why));
    const char *packs[] = {SOURCE_ROOT "/tests/careers/steady.yaml", own.text};
    content *data = realm_load_content(packs, *pack ? 2 : 1, &why);
    if (!data) {
        fail_msg("%s", why.text);
    }
    return data;
}

parlour *parlour_open(const char *pack) {
    parlour *self = NEW(parlour);
    *self = (parlour){.fence = 1, .journal = json_array(), .lent = json_array()};
    content *data = parlour_content(pack);
    realm_create(&self->state, data);
    content_free(data);
    self->state.game->seed = UINT64_C(0x5EED0123456789AB);
    self->checkpoint = realm_checkpoint(&self->state);
    self->hall = hall_open(&self->state, self->fence, read_cpu);
    parlour_cpu_step_ns = 0;
    return self;
}

static void shut(parlour *self) {
    envelope *returned = hall_close(self->hall);
    envelopes_free(&returned);
    realm_free(&self->state);
}

void parlour_crash(parlour *self) {
    shut(self);
    reason why;
    assert_true(realm_restore(&self->state, self->checkpoint, NULL, &why));
    for (size_t i = 0; i < json_array_size(self->journal); i++) {
        assert_true(realm_apply(&self->state, json_array_get(self->journal, i), &why));
    }
    self->hall = hall_open(&self->state, ++self->fence, read_cpu);
}

void parlour_close(parlour *self) {
    shut(self);
    envelopes_free(&self->received);
    json_decref(self->journal);
    json_decref(self->lent);
    free(self->checkpoint);
    free(self);
}

static int64_t post_list(parlour *self, envelope_kind kind, const char *who, const char *format,
                         va_list arguments) {
    json_t *filled = json_vsprintf(format, arguments);
    envelope sent = {kind,
                     1,
                     ++self->tickets,
                     .account = (int64_t)(hash_text(0, who) >> 20),
                     .text = memory_copy_text(json_string_value(filled)),
                     .size = json_string_length(filled)};
    json_decref(filled);
    for (char *mark = sent.text; (mark = strchr(mark, '\''));) {
        *mark = '"';
    }
    text_copy(sent.username, sizeof sent.username, who);
    arrput(self->arriving, sent);
    return sent.ticket;
}

int64_t parlour_post(parlour *self, envelope_kind kind, const char *who, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int64_t ticket = post_list(self, kind, who, format, arguments);
    va_end(arguments);
    return ticket;
}

int64_t parlour_watch(parlour *self, const char *who, int64_t after) {
    int64_t ticket = parlour_post(self, ENVELOPE_WATCH, who, "-");
    arrlast(self->arriving).after = after;
    parlour_round(self, 0);
    return ticket;
}

bool parlour_round(parlour *self, int64_t ms) {
    self->now_ms += ms;
    hall_round round =
        hall_run(self->hall, self->arriving, self->now_ms * TICKS_PER_SECOND / 1000, self->now_ms);
    self->arriving = NULL;
    json_array_extend(self->journal, round.journal);
    json_decref(round.journal);
    for (int i = 0; i < LENGTH(round.outbox); i++) {
        arrput(self->received, round.outbox[i]);
    }
    arrfree(round.outbox);
    return round.wait_ms == 0;
}

static const envelope *latest(const parlour *self, int64_t ticket, envelope_kind kind) {
    static const envelope none;
    for (int i = LENGTH(self->received) - 1; i >= 0; i--) {
        if (self->received[i].ticket == ticket && self->received[i].kind == kind) {
            return &self->received[i];
        }
    }
    return &none;
}

static json_t *lend(parlour *self, json_t *value) {
    assert_non_null(value);
    json_array_append_new(self->lent, value);
    return value;
}

int parlour_status(const parlour *self, int64_t ticket) {
    return (int)latest(self, ticket, ENVELOPE_ANSWER)->number;
}

const json_t *parlour_answer(parlour *self, int64_t ticket) {
    return lend(self, json_loads(latest(self, ticket, ENVELOPE_ANSWER)->text, 0, NULL));
}

const json_t *parlour_heard(parlour *self, int64_t ticket, const char *name) {
    json_t *found = lend(self, json_array());
    for (const envelope *sent = self->received; sent < self->received + LENGTH(self->received);
         sent++) {
        if (sent->ticket == ticket && sent->kind == ENVELOPE_NOTICE) {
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

int64_t parlour_last_id(const parlour *self, int64_t ticket) {
    return latest(self, ticket, ENVELOPE_NOTICE)->number;
}

const json_t *parlour_say(parlour *self, const char *who, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int64_t ticket = post_list(self, ENVELOPE_MESSAGE, who, format, arguments);
    va_end(arguments);
    parlour_round(self, 0);
    const json_t *answer = parlour_answer(self, ticket);
    assert_events_are_as_documented(answer);
    return answer;
}

const json_t *parlour_ask(parlour *self, const char *who, const char *topic) {
    const json_t *answer = parlour_say(self, who, "{'event':'query.%s'}", topic);
    assert_ok(answer);
    return wire_row(answer, "events", 0);
}

const json_t *parlour_trade(parlour *self, const char *who, const char *good, int64_t quantity) {
    return parlour_say(self, who,
                       "{'event':'action.user.order','order':{'location':'%s','commodity':'%s',"
                       "'buy':%s,'hold_quantity':%" PRId64 "}}",
                       wire_text(parlour_ask(self, who, "user.info"), "location"), good,
                       quantity < 0 ? "false" : "true", imaxabs(quantity));
}
