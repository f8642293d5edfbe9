// The reference page, written from the message table.
#pragma once

#include "base/base.h"

void reference_write(FILE *out);
