# Tests that are built for another system, when they are named, and run under Wine or qemu.
file(GLOB career_sources CONFIGURE_DEPENDS ../careers/*.c)
add_library(test_careers STATIC ${career_sources} ../support/support.c)
target_include_directories(test_careers PUBLIC ..)
target_compile_definitions(test_careers PUBLIC SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_careers PUBLIC host bot from_source::cmocka)

add_executable(pinned ../host/test_pinned.c)
target_link_libraries(pinned PRIVATE test_careers)
