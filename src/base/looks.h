// The names by which content picks a picture. Each list ends in NULL, and is in alphabetical order.
#pragma once

#include "base/base.h"

extern const char *const looks_of_items[];
extern const char *const looks_of_machines[];
extern const char *const looks_of_grounds[];
extern const char *const looks_of_ships[];
extern const char *const looks_of_worlds[];
extern const char *const looks_of_jars[];
extern const char *const looks_of_ports[];
extern const char *const looks_of_faces[]; // each person, and then their expressions
extern const char *const looks_of_visitors[];
