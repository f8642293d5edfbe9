#include "server/worlds/login.h"

#include "protocol/wire.h"
#include "server/accounts/accounts.h"
#include "server/worlds/hosting.h"

bool login_has_password(const json_t *message) {
    return text_equal(wire_text(message, "event"), "action.user.login_attempt") &&
           json_object_get(message, "password");
}

static void fail(request *asked, int status, const char *error) {
    json_t *answer = json_pack("{s:b,s:s,s:[{s:s,s:s}]}", "ok", false, "error", error, "events",
                               "event", "user.login_failure", "msg", error);
    json_object_set(answer, "id", json_object_get(asked->json, "id"));
    reply_json(asked, status, answer);
}

// The password goes no further than here.
static void enter(request *asked, const account_session *granted) {
    const hosting *self = asked->state;
    asked->who = granted->who;
    json_object_del(asked->json, "password");
    wire_put_text(asked->json, "username", asked->who.username);
    char *text = json_dumps(asked->json, JSON_COMPACT);
    request_defer(asked);
    door_ask(self->way_in, asked, door_envelope(asked, ENVELOPE_MESSAGE, text, strlen(text)), true,
             granted->token);
    free(text);
}

void login_check(request *asked) {
    const char *username = wire_text(asked->json, "username");
    reason why;
    account named;
    if (asked->who.id && (account_by_name(asked->host->db, username, &named) != ACCOUNT_FOUND ||
                          named.id != asked->who.id)) {
        reason_set(&why, "You are logged in as %s. To change accounts, leave out the token.",
                   asked->who.username);
        fail(asked, 200, why.text);
        return;
    }
    account_session granted;
    int status =
        account_log_in(asked, username, wire_text(asked->json, "password"), &granted, &why);
    if (status == 200) {
        enter(asked, &granted);
    } else {
        fail(asked, status, why.text);
    }
}
