// The content of the world being played, for screens that run a copy of a floor.
#pragma once

#include "content/content.h"
#include "ui/core/stage.h"

// NULL until the world has sent it, and for good once `unreadable` is set. The caller frees it.
content *world_content_load(stage *on, reason *unreadable);
