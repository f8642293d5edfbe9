#include "net/account.h"

#include "base/hash.h"
#include "base/memory.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "protocol/api.h"
#include "protocol/wire.h"

enum { MAX_FILE_BYTES = 16384 };
static const char current_file[] = "servers/current";

// It goes into a header, so nothing else may pass for one.
static bool is_token(const char *text) {
    size_t length = 0;
    while (text[length] > ' ' && text[length] <= '~') {
        length++;
    }
    return length && length <= NET_MAX_TOKEN_BYTES && !text[length];
}

bool account_file(const net_account *self, const char *name, file_path *out, reason *why) {
    char relative[256];
    text_format(relative, sizeof relative, "servers/%s/%s",
                hash_format(hash_text(0, self->peer.address.url)).text, name);
    return file_of_player(relative, out, why);
}

static json_t *read_kept(const net_account *self) {
    file_path path;
    char *text = account_file(self, "account.json", &path, NULL)
                     ? file_read_text(path.text, MAX_FILE_BYTES, NULL)
                     : NULL;
    json_t *kept = text ? json_loads(text, 0, NULL) : NULL;
    free(text);
    // The folder's name is only a hash, and a token must never go to another server.
    if (!text_equal(wire_text(kept, "server"), self->peer.address.url)) {
        json_decref(kept);
        return NULL;
    }
    return kept;
}

static void turn_to(net_account *self, const net_address *address) {
    account_sign_in_cancel(self);
    self->peer = (net_peer){.address = *address};
    json_t *kept = read_kept(self);
    const char *token = wire_text(kept, "token");
    text_copy(self->peer.token, sizeof self->peer.token, is_token(token) ? token : "");
    text_copy(self->peer.ca_file, sizeof self->peer.ca_file, wire_text(kept, "ca_file"));
    text_printable(self->username, NAME_SIZE, wire_text(kept, "username"));
    text_printable(self->display_name, NAME_SIZE, wire_text(kept, "display_name"));
    json_decref(kept);
    self->changes++;
}

static bool keep(const net_account *self, reason *why) {
    json_t *kept = json_object();
    wire_put_text(kept, "server", self->peer.address.url);
    wire_put_text(kept, "ca_file", self->peer.ca_file);
    wire_put_text(kept, "username", self->username);
    wire_put_text(kept, "display_name", self->display_name);
    wire_put_text(kept, "token", self->peer.token);
    char *text = json_dumps(kept, JSON_INDENT(2));
    file_path path;
    bool written =
        account_file(self, "account.json", &path, why) && file_write_private(path.text, text, why);
    free(text);
    json_decref(kept);
    return written;
}

net_account *account_open(void) {
    net_account *self = NEW(net_account);
    self->client = net_client_open();
    file_path path;
    char *url = file_of_player(current_file, &path, NULL)
                    ? file_read_text(path.text, MAX_FILE_BYTES, NULL)
                    : NULL;
    net_address address;
    if (url && net_address_parse(&address, url, NULL)) {
        turn_to(self, &address);
    }
    free(url);
    return self;
}

void account_close(net_account *self) {
    if (self) {
        net_call_close(self->signing_in);
        net_call_close(self->signing_out);
        net_client_close(self->client);
        free(self);
    }
}

bool account_use_server(net_account *self, const char *address, const char *ca_file, reason *why) {
    net_address parsed;
    if (!net_address_parse(&parsed, address, why)) {
        return false;
    }
    file_path full = file_behind_links(ca_file ? ca_file : "");
    if (*full.text && !file_is_ordinary(full.text)) {
        return REFUSE(why, "There is no CA file at %s.", ca_file);
    }
    if (!text_equal(parsed.url, self->peer.address.url)) {
        turn_to(self, &parsed);
    }
    // Without a place to keep these, the server can still be used until the game is closed.
    if (ca_file && !text_equal(full.text, self->peer.ca_file)) {
        text_copy(self->peer.ca_file, sizeof self->peer.ca_file, full.text);
        self->changes++;
        (void)keep(self, NULL);
    }
    file_path path;
    if (file_of_player(current_file, &path, NULL)) {
        (void)file_write_private(path.text, parsed.url, NULL);
    }
    return true;
}

bool account_has_server(const net_account *self) {
    return *self->peer.address.url;
}

bool account_signed_in(const net_account *self) {
    return *self->peer.token && *self->username;
}

bool account_expired(const net_account *self) {
    return !*self->peer.token && *self->username;
}

net_call *account_call(net_account *self, net_request request) {
    return net_call_start(self->client, &self->peer, request);
}

const net_answer *account_poll(net_account *self, net_call *call) {
    const net_answer *answer = net_call_poll(call);
    if (answer && answer->outcome == NET_SIGNED_OUT && *self->peer.token &&
        text_equal(net_call_peer(call)->token, self->peer.token)) {
        self->peer.token[0] = '\0';
        self->changes++;
        (void)keep(self, NULL); // at worst, the next start learns it again
    }
    return answer;
}

void account_sign_in(net_account *self, const char *username, const char *password, bool is_new) {
    account_sign_in_cancel(self);
    text_printable(self->asked_name, NAME_SIZE, username);
    json_t *body = json_pack("{ss ss}", "username", username, "password", password);
    net_peer stranger = self->peer;
    stranger.token[0] = '\0';
    net_request request = {.path = is_new ? "/api/v1/accounts" : "/api/v1/login", .body = body};
    self->signing_in = net_call_start(self->client, &stranger, request);
    json_decref(body);
}

static bool take_sign_in(net_account *self, const net_answer *answer, reason *why) {
    if (answer->outcome != NET_OK) {
        return REFUSE(why, "%s", answer->why.text);
    }
    arena memory = {0};
    api_session session = *DECODE(&memory, api_session, answer->body);
    arena_free(&memory);
    if (!is_token(session.token)) {
        return REFUSE(why, "What answered is not a Starjar server: it gave no token.");
    }
    // The server's spelling, since names are the same in any case.
    const char *username = session.player.username, *shown = session.player.display_name;
    text_printable(self->username, NAME_SIZE, *username ? username : self->asked_name);
    text_printable(self->display_name, NAME_SIZE, *shown ? shown : self->username);
    text_copy(self->peer.token, sizeof self->peer.token, session.token);
    self->changes++;
    (void)keep(self, NULL); // then the sign-in lasts until the game is closed
    return true;
}

sign_in_progress account_sign_in_poll(net_account *self, reason *why) {
    if (!self->signing_in) {
        return SIGN_IN_IDLE;
    }
    const net_answer *answer = net_call_poll(self->signing_in);
    if (!answer) {
        return SIGN_IN_WAITING;
    }
    bool done = take_sign_in(self, answer, why);
    account_sign_in_cancel(self);
    return done ? SIGN_IN_DONE : SIGN_IN_FAILED;
}

void account_sign_in_cancel(net_account *self) {
    net_call_close(self->signing_in);
    self->signing_in = NULL;
}

bool account_sign_out(net_account *self, reason *why) {
    if (*self->peer.token) {
        net_call_close(self->signing_out);
        self->signing_out = account_call(self, (net_request){"POST", "/api/v1/logout"});
    }
    self->peer.token[0] = self->username[0] = self->display_name[0] = '\0';
    self->changes++;
    return keep(self, why);
}

void account_note_display_name(net_account *self, const char *name) {
    text_printable(self->display_name, NAME_SIZE, name);
    (void)keep(self, NULL); // the server has it
}
