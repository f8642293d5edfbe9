// The server's settings, each given as --NAME VALUE. Areas list their own.
#pragma once

#include "base/reason.h"

typedef struct {
    const char *name;
    const char *value; // what --help calls it, such as "N" or "FILE"; NULL for a switch
    const char *help;
    int64_t usual, least, most; // it is a number if `most` is set
} server_flag;

// Zeroed, every setting is as usual.
typedef struct {
    struct given_flag *given;
} server_flags;

// The value must outlive the flags, and is NULL for a switch.
bool flags_set(server_flags *flags, const char *name, const char *value, reason *why);
void flags_free(server_flags *flags);
// Every flag there is, as an stb_ds array for the caller to free.
const server_flag **flags_all(void);

// These search by name, so read a flag once if it is needed often.
int64_t flag_number(const server_flags *flags, const char *name);
bool flag_is_set(const server_flags *flags, const char *name);
const char *flag_text(const server_flags *flags, const char *name); // the last given, or NULL
// For one that may be repeated. NULL past the last.
const char *flag_text_at(const server_flags *flags, const char *name, int index);
