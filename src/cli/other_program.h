// What needs SDL, Cairo or a database server is in programs beside `starjar`, which starts them.
#pragma once

// Replaces this program with that one, given the same arguments and `extra`, which may be NULL.
// It returns only on failure, with the exit status.
int launch_other_program(const char *name, int argc, char **argv, const char *extra);
