# The game's libraries, compiled from Debian's source packages, for a target that has no packages
# of its own. scripts/fetch-sources puts those in STARJAR_SOURCES. Each library is a list of files,
# with no configuration step, so this serves any compiler. Only those that are linked get built.
set(sources ${STARJAR_SOURCES})
set(generated ${CMAKE_CURRENT_BINARY_DIR}/include)
set_directory_properties(PROPERTIES COMPILE_OPTIONS -w EXCLUDE_FROM_ALL ON)
include(CheckTypeSize)
check_type_size(long LONG_BYTES)

# library(MODULE PACKAGE FILES glob... [EXCEPT regex] HEADERS folder... [DEFINE...] [USES module...])
#
# Makes the target from_source::MODULE, named as pkg-config names it. Paths start in the package.
function(library module package)
  cmake_parse_arguments(arg "" "EXCEPT" "FILES;HEADERS;DEFINE;USES" ${ARGN})
  list(TRANSFORM arg_FILES PREPEND ${sources}/${package}/)
  list(TRANSFORM arg_HEADERS PREPEND ${sources}/${package}/)
  list(TRANSFORM arg_USES PREPEND from_source::)
  file(GLOB files ${arg_FILES})
  if(arg_EXCEPT)
    list(FILTER files EXCLUDE REGEX ${arg_EXCEPT})
  endif()
  add_library(${package} STATIC ${files})
  add_library(from_source::${module} ALIAS ${package})
  target_include_directories(${package} SYSTEM PUBLIC ${arg_HEADERS} include ${generated})
  target_compile_definitions(${package} PRIVATE ${arg_DEFINE})
  target_link_libraries(${package} PUBLIC ${arg_USES})
endfunction()

# The version of a package, from the top of its changelog, as a list of numbers.
function(read_version package out)
  file(STRINGS ${sources}/${package}/debian/changelog line LIMIT_COUNT 1)
  string(REGEX MATCH "\\(([0-9]+)\\.([0-9]+)\\.([0-9]+)" line "${line}")
  set(${out} ${CMAKE_MATCH_1} ${CMAKE_MATCH_2} ${CMAKE_MATCH_3} PARENT_SCOPE)
endfunction()

# At -O2 it takes over twice as long to compile, and a save spends little of its time here.
library(sqlite3 sqlite3 FILES whole/sqlite3.c HEADERS whole
        DEFINE SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED SQLITE_OMIT_SHARED_CACHE
               SQLITE_OMIT_JSON SQLITE_DEFAULT_MEMSTATUS=0
               $<$<BOOL:${STARJAR_BROWSER}>:SQLITE_THREADSAFE=0>)
target_compile_options(sqlite3 PRIVATE -Oz)

read_version(libyaml version)
list(POP_FRONT version major minor patch)
library(yaml-0.1 libyaml FILES src/*.c HEADERS include
        DEFINE YAML_VERSION_MAJOR=${major} YAML_VERSION_MINOR=${minor} YAML_VERSION_PATCH=${patch}
               YAML_VERSION_STRING="${major}.${minor}.${patch}")
target_compile_definitions(libyaml PUBLIC YAML_DECLARE_STATIC)

set(json_inline inline)
foreach(feature long_long localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 1)
endforeach()
configure_file(${sources}/jansson/src/jansson_config.h.in ${generated}/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT ${generated}/jansson_private_config.h CONTENT "")
library(jansson jansson FILES src/*.c HEADERS src
        DEFINE HAVE_STDINT_H HAVE_UNISTD_H HAVE_SYS_TYPES_H HAVE_SYS_TIME_H HAVE_GETTIMEOFDAY
               HAVE_GETPID HAVE_ATOMIC_BUILTINS HAVE_SCHED_H)

library(libxxhash xxhash FILES xxhash.c HEADERS .)
library(libutf8proc utf8proc FILES utf8proc.c HEADERS .)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
library(zlib zlib FILES *.c EXCEPT /gz[a-z]+\\.c$ HEADERS .)

library(gmp gmp FILES mini-gmp/mini-*.c HEADERS mini-gmp)
set_source_files_properties(${sources}/gmp/mini-gmp/mini-mpq.c PROPERTIES
                            COMPILE_DEFINITIONS "GMP_LIMB_MAX=(~(mp_limb_t)0)")

library(libsodium libsodium FILES src/libsodium/sodium/codecs.c
        src/libsodium/crypto_hash/sha256/cp/hash_sha256_cp.c
        HEADERS src/libsodium/include src/libsodium/include/sodium DEFINE CONFIGURED=1)
target_sources(libsodium PRIVATE sodium_support.c)
target_compile_definitions(libsodium PUBLIC SODIUM_STATIC)

configure_file(${sources}/libpng1.6/scripts/pnglibconf.h.prebuilt ${generated}/pnglibconf.h COPYONLY)
library(libpng libpng1.6 FILES png*.c EXCEPT pngtest HEADERS . DEFINE PNG_ARM_NEON_OPT=0 USES zlib)

foreach(part major minor micro)
  file(STRINGS ${sources}/pixman/configure.ac line REGEX "m4_define..pixman_${part}")
  string(TOUPPER ${part} part)
  string(REGEX REPLACE ".* ([0-9]+)\\)" "\\1" PIXMAN_VERSION_${part} "${line}")
endforeach()
configure_file(${sources}/pixman/pixman/pixman-version.h.in ${generated}/pixman-version.h @ONLY)
if(STARJAR_BROWSER)
  library(pixman-1 pixman FILES pixman/pixman*.c HEADERS pixman
          EXCEPT "pixman-(arm-|mips-|mmx|x86|ssse3|vmx|region\\.c)"
          DEFINE PACKAGE=pixman PIXMAN_NO_TLS USE_SSE2 __SSE__ __SSE2__)
  target_sources(pixman PRIVATE pixman_wasm.c)
else()
  library(pixman-1 pixman FILES pixman/pixman*.c HEADERS pixman
          EXCEPT "pixman-(arm-|mips-|mmx|sse2|ssse3|vmx|region\\.c)"
          DEFINE PACKAGE=pixman TLS=__thread)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_sources(pixman PRIVATE ${sources}/pixman/pixman/pixman-sse2.c)
    target_compile_definitions(pixman PRIVATE USE_SSE2)
  endif()
endif()

file(READ ${sources}/cairo/src/Makefile.sources text)
string(REGEX MATCH "\ncairo_sources = [^$]*" text "${text}")
string(REGEX MATCHALL "cairo[a-z0-9-]*\\.c" files "${text}")
list(APPEND files cairo-png.c cairo-svg-surface.c cairo-*-subset.c cairo-scaled-font-subsets.c
     cairo-type1-fallback.c cairo-type1-glyph-names.c cairo-type3-glyph-surface.c
     cairo-pdf-operators.c cairo-pdf-shading.c)
list(TRANSFORM files PREPEND src/)
configure_file(${sources}/cairo/cairo-version.h ${generated}/cairo-version.h COPYONLY)
library(cairo-svg cairo FILES ${files} HEADERS src USES pixman-1 libpng
        DEFINE HAVE_STDINT_H HAVE_UINT64_T HAVE_CXX11_ATOMIC_PRIMITIVES SIZEOF_INT=4
               SIZEOF_VOID_P=${CMAKE_SIZEOF_VOID_P} SIZEOF_LONG=${LONG_BYTES} SIZEOF_LONG_LONG=8
               $<IF:$<BOOL:${STARJAR_BROWSER}>,CAIRO_NO_MUTEX,CAIRO_HAS_PTHREAD>)
target_compile_definitions(cairo PUBLIC CAIRO_WIN32_STATIC_BUILD)

library(cmocka cmocka FILES src/cmocka.c HEADERS include
        DEFINE HAVE_SIGNAL_H HAVE_INTTYPES_H HAVE_STRINGS_H HAVE_MALLOC_H)
target_compile_definitions(cmocka PUBLIC _UINTPTR_T)
target_compile_options(cmocka PUBLIC "SHELL:-include stdint.h")

if(NOT STARJAR_BROWSER)
  include(desktop.cmake)
endif()

# stb_ds is one header, which serves any target. The rest of /usr/include must stay out of sight.
find_file(STB_DS stb/stb_ds.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${STB_DS} ${generated}/stb/stb_ds.h COPYONLY)
