cmake_minimum_required(VERSION 3.25)
project(starjar VERSION 0.1.0 LANGUAGES C)

option(STARJAR_TESTS "Build the tests" OFF)
option(STARJAR_BENCH "Build the benchmarks" OFF)
option(STARJAR_WINDOW "Build starjar-window, which needs SDL2" ON)
option(STARJAR_SEALED "Make floating point in the rules a compile error" OFF)
set(STARJAR_SOURCES "" CACHE PATH "Compile the libraries from this folder: see scripts/fetch-sources")

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

if(NOT STARJAR_SOURCES)
  find_package(PkgConfig REQUIRED)
endif()
if(NOT STARJAR_BROWSER)
  find_package(Threads REQUIRED)
endif()
include(GNUInstallDirs)
include(cmake/Layer.cmake)

add_compile_definitions(_GNU_SOURCE $<$<BOOL:${WIN32}>:_WIN32_WINNT=0x0A00>)
add_compile_options(
  -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wno-format-nonliteral -Wvla -Wundef
  -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wimplicit-fallthrough
  -Wno-missing-field-initializers)
# Constants are named with `enum { N = 3 }`. In C they are ints; only C++ objects to 0.5 * N.
add_compile_options($<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>)
if(STARJAR_PORT STREQUAL standalone)
  enable_language(CXX) # for HarfBuzz and Hunspell
endif()
if(STARJAR_SOURCES)
  add_subdirectory(cmake/libraries)
endif()
if(WIN32)
  add_compile_options("$<$<COMPILE_LANGUAGE:C>:SHELL:-include ${PROJECT_SOURCE_DIR}/src/platform/windows/posix.h>")
endif()

# A folder may include only from those before it.
set(layers base platform energy content ratio factory layout generator challenge solver packtools world
           protocol store net host bot widgets scenes ui art sound terminal window server cli)
if(STARJAR_BROWSER)
  list(REMOVE_ITEM layers packtools terminal window server cli)
  list(APPEND layers browser)
else()
  add_link_options(LINKER:--as-needed)
endif()
if(STARJAR_PORT STREQUAL standalone)
  list(REMOVE_ITEM layers server)
endif()
foreach(layer IN LISTS layers)
  add_subdirectory(src/${layer})
endforeach()
if(STARJAR_BROWSER)
  add_subdirectory(tests/browser)
  return()
endif()
# The programs look for their content beside themselves.
file(CREATE_LINK ${CMAKE_SOURCE_DIR}/content ${CMAKE_BINARY_DIR}/content SYMBOLIC)
if(STARJAR_PORT STREQUAL standalone)
  add_subdirectory(src/standalone)
  return()
endif()
add_subdirectory(packaging)

if(STARJAR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(STARJAR_BENCH)
  add_subdirectory(bench)
endif()
