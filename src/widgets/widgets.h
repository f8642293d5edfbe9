// Everything that a screen is written with.
#pragma once

#include "widgets/bindings.h"
#include "widgets/clipboard.h"
#include "widgets/controls.h"
#include "widgets/figures.h"
#include "widgets/focus.h"
#include "widgets/forms.h"
#include "widgets/panels.h"
#include "widgets/preferences.h"
#include "widgets/scenes/battle_scene.h"
#include "widgets/scenes/floor_scene.h"
#include "widgets/scenes/floor_thumbnail.h"
#include "widgets/scenes/jar_scene.h"
#include "widgets/scenes/orbit_scene.h"
#include "widgets/sounds.h"
#include "widgets/table.h"
#include "widgets/ui.h"
