// The game's side of a ranked career: a save made from the state that its server holds, and the
// uploader, which sends the journal a step at a time, so that no frame waits.
//
// Only what is safely in the save is sent: a crash must not leave the server ahead of it. Only the
// server's verdict unranks a career, and even that is asked for again each time the career is
// opened, for as long as the save has the commands.
#pragma once

#include "host/host.h"
#include "net/account.h"
#include "protocol/lobby.h"

bool ranked_save_holds(const char *path, const net_account *owner, const json_t *described);
// The save in the player's folder that holds this career, if one does and can be read.
bool ranked_save_find(const net_account *owner, const json_t *described, file_path *out);

// Whatever was at `path` becomes a backup. The time since that state is owed, as time away.
bool ranked_save_write(const char *path, const net_account *owner, const json_t *described,
                       int64_t calendar_ms, reason *why);

typedef struct uploader uploader;

// NULL, which the rest accept, unless the career is ranked.
uploader *uploader_open(host *from, net_account *sender);
// After the host has closed, since its writer may still be working for this.
void uploader_close(uploader *self);

void uploader_step(uploader *self, int64_t uptime_ms);
void uploader_hurry(uploader *self);
ranked_status uploader_status(const uploader *self);
