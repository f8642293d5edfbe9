# Tests that are built for another system, when they are named, and run under Wine or qemu.
include(pinned.cmake)
add_pinned_career("${PROJECT_SOURCE_DIR}")
