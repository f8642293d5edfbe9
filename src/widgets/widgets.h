// Everything that a screen is written with.
#pragma once

#include "widgets/bindings.h"
#include "widgets/clipboard.h"
#include "widgets/compact.h"
#include "widgets/controls.h"
#include "widgets/figures.h"
#include "widgets/floating.h"
#include "widgets/forms.h"
#include "widgets/panels.h"
#include "widgets/preferences.h"
#include "widgets/sounds.h"
#include "widgets/table.h"
#include "widgets/tiles.h"
#include "widgets/tree.h"
#include "widgets/ui.h"
