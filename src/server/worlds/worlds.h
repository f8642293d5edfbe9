// What other areas may know of the shared worlds.
#pragma once

#include "server/http/request.h"

// Adds the world of that name, or all for "". Gives how many, or -1 if the database failed.
int worlds_list(request *asked, const char *name, api_world_list *out);
