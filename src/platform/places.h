// Where a system keeps things, for paths.c. Its places.c also has file_of_player and
// file_of_config.
#pragma once

#include "platform/paths.h"

extern const char place_program_ending[];

file_path place_of_program(void);  // the running one
const char *place_of_home(void);   // may be NULL
file_path place_of_pictures(void); // may be empty
file_path place_of_fonts(void);    // the system's
