if(NOT STARJAR_WINDOW)
  return()
endif()
starjar_layer(sound USES widgets PACKAGES SDL2_mixer)
# The synthesiser must keep ahead of the sound card in every kind of build.
target_compile_options(sound PRIVATE -O2)

# The scores go into the program, so that it has its music wherever it is installed.
file(GLOB scores CONFIGURE_DEPENDS ${CMAKE_SOURCE_DIR}/assets/tunes/*.score)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scores})
set(texts "")
foreach(score IN LISTS scores)
  file(READ ${score} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${bytes})
  string(APPEND texts "\"${bytes}\",\n")
endforeach()
file(CONFIGURE OUTPUT score_texts.inc CONTENT "@texts@" @ONLY)
target_include_directories(sound PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
