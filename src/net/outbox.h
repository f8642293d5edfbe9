// What the player has sent and the server has yet to take. Each letter is a file in the server's
// folder, so it outlives the game, and it goes only with the token of the account that wrote it.
// The server must take the same letter twice without harm.
#pragma once

#include "net/account.h"

enum { OUTBOX_MAX_LETTERS = 200, OUTBOX_MAX_LETTER_BYTES = 1 << 20 };

typedef enum { LETTER_WAITING, LETTER_REFUSED, LETTER_DELIVERED } letter_state;

typedef struct {
    uint64_t subject; // a later letter on the same subject replaces it
    char owner[NAME_SIZE], title[256], path[256];
    json_t *body;
    int64_t written_ms; // by the calendar
    letter_state state;
    reason why;    // it was refused, or is still here
    json_t *reply; // once delivered; it is then listed only until the game is closed
    int64_t turn;  // when it was last tried, counted in tries
} letter;

typedef struct {
    net_account *account;
    letter **letters; // for the present server, oldest first; an stb_ds array
    int damaged;      // files that could not be read, and were left alone

    net_address server;
    int account_changes;
    letter *sending;
    net_call *call;
    int failures;
    int64_t turns, resume_at;
} outbox;

// The account must outlive it.
outbox *outbox_open(net_account *account);
void outbox_close(outbox *self);

// In the name of the present account, even if its token has expired. The body is copied.
bool outbox_post(outbox *self, uint64_t subject, const char *title, const char *path,
                 const json_t *body, reason *why);
// Never waits. Gives a letter that has just been delivered, refused, or first put off; or NULL.
const letter *outbox_step(outbox *self, int64_t now_ms);
// How soon to step again, or -1 if nothing can be sent.
int64_t outbox_due_in(const outbox *self, int64_t now_ms);

bool outbox_is_mine(const outbox *self, const letter *item);
int outbox_count(const outbox *self, letter_state state);        // of the present account's
const letter *outbox_find(const outbox *self, uint64_t subject); // the same; or NULL
// Ends the back-off. `item` may be NULL, or a refused letter that is to have another try.
void outbox_retry(outbox *self, letter *item);
void outbox_discard(outbox *self, letter *item);
