# The libraries that a browser has no use for, since it does their work itself.

library(cgif cgif FILES src/*.c HEADERS inc)

# Text, in place of Pango: see src/standalone/art/lettering.c.
library(harfbuzz harfbuzz FILES src/harfbuzz.cc HEADERS src
        DEFINE HB_MINI HB_NO_MT HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY HB_NO_MATH HB_NO_META
               HB_NO_NAME HB_NO_LAYOUT_COLLECT_GLYPHS HB_NO_GETENV HB_NO_SETLOCALE
               $<$<BOOL:${UNIX}>:HAVE_MMAP HAVE_SYS_MMAN_H HAVE_UNISTD_H>)
target_compile_options(harfbuzz PRIVATE -Og -fno-exceptions -fno-rtti -fno-threadsafe-statics)
library(fribidi fribidi FILES lib/fribidi-bidi*.c lib/fribidi-run.c lib/fribidi-brackets.c HEADERS lib
        DEFINE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
target_compile_definitions(fribidi PUBLIC DONT_HAVE_FRIBIDI_CONFIG_H FRIBIDI_LIB_STATIC)

library(hunspell hunspell FILES src/hunspell/*.cxx HEADERS src/hunspell)
target_compile_definitions(hunspell PUBLIC HUNSPELL_STATIC)
target_compile_options(hunspell PRIVATE -Og)

# SDL, with only what the game uses: a window without a GPU, input, and sound.
set(parts . atomic audio audio/disk audio/dummy cpuinfo events file libm render render/software
          stdlib thread timer video video/yuv2rgb)
set(sdl_config ${generated}/starjar_sdl_config.h)
if(WIN32)
  list(APPEND parts audio/wasapi audio/winmm core/windows loadso/windows thread/windows timer/windows
       video/windows)
  set(more src/thread/generic/SDL_syscond.c)
  set(system_libraries winmm imm32 ole32 oleaut32 version setupapi uuid gdi32)
  set(base "#include \"SDL_config_windows.h\"")
  set(off AUDIO_DRIVER_DSOUND VIDEO_DRIVER_DUMMY VIDEO_OPENGL VIDEO_OPENGL_WGL VIDEO_OPENGL_EGL
          VIDEO_OPENGL_ES2 VIDEO_VULKAN VIDEO_RENDER_OGL VIDEO_RENDER_OGL_ES2 VIDEO_RENDER_D3D
          VIDEO_RENDER_D3D11 VIDEO_RENDER_D3D12)
  list(TRANSFORM off REPLACE ".+" "#undef SDL_\\0")
  list(JOIN off "\n" off)
else()
  # X11, which Wayland's desktops offer too. It and the sound systems are loaded when wanted.
  list(APPEND parts audio/alsa audio/pulseaudio core/unix loadso/dlopen misc misc/unix thread/pthread timer/unix
       video/x11)
  set(more src/core/linux/SDL_threadprio.c)
  set(system_libraries ${CMAKE_DL_LIBS} m)
  foreach(name GCC_ATOMICS LIBC ALLOCA_H CTYPE_H FLOAT_H ICONV_H INTTYPES_H LIMITS_H MATH_H SIGNAL_H
          STDARG_H STDINT_H STDIO_H STDLIB_H STRINGS_H STRING_H SYS_TYPES_H WCHAR_H DLOPEN MALLOC
          GETENV SETENV UNSETENV QSORT MEMSET MEMCPY MEMMOVE MEMCMP STRLEN STRTOD VSSCANF VSNPRINTF
          M_PI CEIL FLOOR SQRT POW SIN COS FSEEKO SIGACTION SETJMP NANOSLEEP SYSCONF CLOCK_GETTIME
          ICONV SEM_TIMEDWAIT GETAUXVAL POLL O_CLOEXEC)
    set(HAVE_${name} 1)
  endforeach()
  foreach(name AUDIO_DRIVER_ALSA AUDIO_DRIVER_PULSEAUDIO AUDIO_DRIVER_DISK AUDIO_DRIVER_DUMMY
          LOADSO_DLOPEN THREAD_PTHREAD THREAD_PTHREAD_RECURSIVE_MUTEX TIMER_UNIX VIDEO_DRIVER_X11
          VIDEO_DRIVER_X11_XCURSOR VIDEO_DRIVER_X11_XRANDR VIDEO_DRIVER_X11_SUPPORTS_GENERIC_EVENTS
          VIDEO_DRIVER_X11_HAS_XKBKEYCODETOKEYSYM)
    set(SDL_${name} 1)
  endforeach()
  set(STDC_HEADERS 1)
  set(SDL_DEFAULT_ASSERT_LEVEL_CONFIGURED 0)
  set(SDL_AUDIO_DRIVER_ALSA_DYNAMIC \"libasound.so.2\")
  set(SDL_AUDIO_DRIVER_PULSEAUDIO_DYNAMIC \"libpulse-simple.so.0\")
  set(SDL_VIDEO_DRIVER_X11_DYNAMIC \"libX11.so.6\")
  set(SDL_VIDEO_DRIVER_X11_DYNAMIC_XEXT \"libXext.so.6\")
  set(SDL_VIDEO_DRIVER_X11_DYNAMIC_XCURSOR \"libXcursor.so.1\")
  set(SDL_VIDEO_DRIVER_X11_DYNAMIC_XRANDR \"libXrandr.so.2\")
  configure_file(${sources}/libsdl2/include/SDL_config.h.cmake ${generated}/SDL_config_linux.h)
  set(base "#include \"SDL_config_linux.h\"")
  set(off "")
endif()
file(CONFIGURE OUTPUT ${sdl_config} CONTENT "${base}\n${off}
#define SDL_JOYSTICK_DISABLED 1\n#define SDL_HAPTIC_DISABLED 1\n#define SDL_SENSOR_DISABLED 1
#define SDL_MAIN_HANDLED\n")
list(TRANSFORM parts REPLACE ".+" "src/\\0/*.c")
library(sdl2 libsdl2 FILES ${parts} ${more} HEADERS include DEFINE SDL_dynapi_h_ SDL_DYNAMIC_API=0)
target_compile_options(libsdl2 PUBLIC "SHELL:-include ${sdl_config}" PRIVATE -O1)
target_compile_definitions(libsdl2 PUBLIC DECLSPEC=)
target_link_libraries(libsdl2 PUBLIC ${system_libraries})

set(INCLUDE_INTTYPES_H 1)
set(INCLUDE_STDINT_H 1)
set(INCLUDE_SYS_TYPES_H 1)
foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file(${sources}/libogg/include/ogg/config_types.h.in ${generated}/ogg/config_types.h @ONLY)
library(ogg libogg FILES src/*.c HEADERS include)
library(opus opus FILES celt/*.c silk/*.c src/opus.c src/opus_multistream.c src/*_decoder.c
        EXCEPT "demo|silk/(HP_|enc|control_|NSQ|stereo_LR)|projection|encoder" HEADERS include
        DEFINE OPUS_BUILD VAR_ARRAYS HAVE_LRINTF)
target_include_directories(opus PRIVATE ${sources}/opus/celt ${sources}/opus/silk)
library(opusfile opusfile FILES src/*.c EXCEPT "http|wincerts" HEADERS include USES opus ogg)
library(SDL2_mixer libsdl2-mixer FILES src/*.c src/codecs/*.c HEADERS include src src/codecs
        DEFINE MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_MP3_DRMP3 MUSIC_FLAC_DRFLAC MUSIC_OPUS
               OPUSFILE_HEADER=<opusfile.h>
        USES sdl2 opusfile)

# HTTPS trusts the certificates that the system does.
library(libcurl curl FILES lib/*.c lib/*/*.c EXCEPT dllmain HEADERS include
        DEFINE BUILDING_LIBCURL HTTP_ONLY USE_IPV6 CURL_DISABLE_COOKIES CURL_DISABLE_DOH
               CURL_DISABLE_NETRC CURL_DISABLE_NTLM)
target_include_directories(curl PRIVATE ${sources}/curl/lib)
target_compile_definitions(curl PUBLIC CURL_STATICLIB)
target_compile_options(curl PRIVATE -O1)
if(WIN32)
  target_compile_definitions(curl PRIVATE USE_SCHANNEL USE_WINDOWS_SSPI)
  target_link_libraries(curl PUBLIC ws2_32 crypt32 bcrypt secur32 iphlpapi)
else()
  library(mbedtls mbedtls FILES library/*.c HEADERS include)
  target_link_libraries(curl PUBLIC mbedtls)
  target_compile_definitions(curl PRIVATE HAVE_CONFIG_H)
endif()

if(WIN32)
  # What src/platform/windows/posix.h declares, and fnmatch.
  file(CONFIGURE OUTPUT ${generated}/locale_impl.h CONTENT "")
  configure_file(${sources}/musl/include/fnmatch.h ${generated}/fnmatch.h COPYONLY)
  library(musl musl FILES src/regex/fnmatch.c src/string/strsep.c src/string/strverscmp.c
          src/string/memmem.c src/string/explicit_bzero.c)
else()
  # Much of its source is written by its own configuration. Terminals are described by the system.
  include(ExternalProject)
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/ncurses)
  file(MAKE_DIRECTORY ${prefix}/include)
  ExternalProject_Add(ncurses_build SOURCE_DIR ${sources}/ncurses PREFIX ${prefix}
    CONFIGURE_COMMAND <SOURCE_DIR>/configure --quiet --host=${STARJAR_TARGET} --prefix=${prefix}
      --enable-widec --enable-overwrite --without-debug --without-cxx --without-ada --without-progs
      --without-tests --without-manpages --without-gpm --disable-db-install --with-build-cc=cc
      --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo
      "CFLAGS=${CMAKE_C_FLAGS} -fPIE"
    BUILD_COMMAND make -C include COMMAND make -C ncurses libs
    INSTALL_COMMAND make -C include install COMMAND make -C ncurses install
    BUILD_BYPRODUCTS ${prefix}/lib/libncursesw.a
    LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON)
  add_library(ncurses INTERFACE)
  add_library(from_source::ncursesw ALIAS ncurses)
  add_dependencies(ncurses ncurses_build)
  target_include_directories(ncurses SYSTEM INTERFACE ${prefix}/include)
  target_link_libraries(ncurses INTERFACE ${prefix}/lib/libncursesw.a)
endif()
