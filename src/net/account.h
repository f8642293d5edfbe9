// The player's account on the server that they named. There is no default server: until one is
// named, nothing is contacted.
//
// Each server has a folder in the player's data, where the name and token are kept with mode 0600.
// The password is never kept.
#pragma once

#include "base/text.h"
#include "net/http.h"
#include "platform/files.h"

typedef struct {
    net_client *client;
    net_peer peer;            // its URL is empty until a server is named
    char username[NAME_SIZE]; // stays when the token expires, and goes on signing out
    char display_name[NAME_SIZE];
    int changes; // counts changes of server or sign-in, after which answers are stale

    net_call *signing_in, *signing_out;
    char asked_name[NAME_SIZE];
} net_account;

// As it was left the last time. Reads two small files, and starts nothing.
net_account *account_open(void);
void account_close(net_account *self);

// Turns to a server, and to the account kept for it. A NULL `ca_file` leaves that as it was.
bool account_use_server(net_account *self, const char *address, const char *ca_file, reason *why);
bool account_has_server(const net_account *self);
bool account_signed_in(const net_account *self);
bool account_expired(const net_account *self);
// A file in this server's folder.
bool account_file(const net_account *self, const char *name, file_path *out, reason *why);

// A call with the account's token, if it has one. End it with net_call_close.
net_call *account_call(net_account *self, net_request request);
// As net_call_poll, and drops the token if the server no longer takes it.
const net_answer *account_poll(net_account *self, net_call *call);

typedef enum { SIGN_IN_IDLE, SIGN_IN_WAITING, SIGN_IN_DONE, SIGN_IN_FAILED } sign_in_progress;
void account_sign_in(net_account *self, const char *username, const char *password, bool is_new);
// Tells how it ended once, and is idle after that.
sign_in_progress account_sign_in_poll(net_account *self, reason *why);
void account_sign_in_cancel(net_account *self);
// Forgets the token at once, and asks the server to revoke it.
bool account_sign_out(net_account *self, reason *why);
void account_note_display_name(net_account *self, const char *name);
