# Each file in targets/ is a program: with libFuzzer in the fuzz preset, and otherwise a test that
# tries the target's past findings and a fixed run of changed seeds.
add_library(fuzz_support STATIC fuzz.c mutate.c worlds.c)
target_link_libraries(fuzz_support PUBLIC test_careers)
foreach(driver libfuzzer seeded)
  add_library(fuzz_${driver} OBJECT ${driver}.c)
  target_link_libraries(fuzz_${driver} PUBLIC fuzz_support)
endforeach()

if(STARJAR_LIBFUZZER)
  target_compile_definitions(factory PRIVATE STARJAR_LIBFUZZER)
endif()

# An abort is what makes the seeded driver print its input.
set(environment ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=abort_on_error=1
                LSAN_OPTIONS=suppressions=${CMAKE_SOURCE_DIR}/tests/art/library_leaks.txt)

function(fuzz_target name tries)
  add_executable(fuzz_${name} targets/${name}.c)
  if(STARJAR_LIBFUZZER)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_libfuzzer -fsanitize=fuzzer)
    return()
  endif()
  target_link_libraries(fuzz_${name} PRIVATE fuzz_seeded)
  file(GLOB findings CONFIGURE_DEPENDS findings/${name}/*)
  register_test(fuzz/${name} fuzz_${name} ${tries} ${findings})
  set_tests_properties(fuzz/${name} PROPERTIES
                       ENVIRONMENT "${environment}")
endfunction()

# About a second each.
fuzz_target(packs 60)
fuzz_target(designs 200)
fuzz_target(share_codes 2000)
fuzz_target(challenges 2000)
fuzz_target(messages 100)
fuzz_target(journals 200)
fuzz_target(saves 60)
fuzz_target(requests 200)
fuzz_target(player_files 100)
fuzz_target(answers 200)
target_link_libraries(fuzz_designs PRIVATE challenge)
target_link_libraries(fuzz_share_codes PRIVATE challenge)
target_link_libraries(fuzz_challenges PRIVATE challenge)
target_link_libraries(fuzz_journals PRIVATE server)
target_link_libraries(fuzz_requests PRIVATE server_test_helpers)
target_link_libraries(fuzz_player_files PRIVATE ui)
target_link_libraries(fuzz_answers PRIVATE ui)
