// Doing to a save what a crash, a bad disk or a curious player would.
#pragma once

#include "support/support.h"

// With its write-ahead log, so a copy of an open save is what a crash would leave of it.
void copy_save(const char *from, const char *to);
void edit_save(const char *path, const char *sql);
int64_t count_rows(const char *path, const char *table);
// Of the file's bytes and its log's, to show that neither was touched.
uint64_t fingerprint(const char *path);
// Empty if the save passes `starjar verify`.
reason verify_save(const char *path);
