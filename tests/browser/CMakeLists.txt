# The pinned career, built for the browser. test_rules.py runs it.
add_executable(pinned EXCLUDE_FROM_ALL ../host/test_pinned.c ../support/support.c)
file(GLOB career_sources CONFIGURE_DEPENDS ../careers/*.c)
add_library(test_careers STATIC EXCLUDE_FROM_ALL ${career_sources})
target_include_directories(test_careers PUBLIC ..)
target_compile_definitions(test_careers PUBLIC SOURCE_ROOT="/game")
target_link_libraries(test_careers PUBLIC host from_source::cmocka)
set_target_properties(pinned PROPERTIES SUFFIX .js)
target_link_libraries(pinned PRIVATE browser test_careers)
