# The toolchain for the browser. Emscripten's own Clang compiles, with the flags that emcc would
# give it, and emcc only links: starting emcc takes longer than compiling most files does.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(STARJAR_PORT browser)
set(STARJAR_BROWSER ON)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES EMSCRIPTEN_TOOLS EMSCRIPTEN_FLAGS)

if(NOT EMSCRIPTEN_TOOLS)
  execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE root
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  execute_process(
    COMMAND python3 -B -c "from tools.shared import *; print(CLANG_CC, LLVM_AR, LLVM_RANLIB, sep=';')"
    WORKING_DIRECTORY ${root} OUTPUT_VARIABLE tools
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND emcc --cflags OUTPUT_VARIABLE flags
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(EMSCRIPTEN_TOOLS "${tools}" CACHE INTERNAL "")
  set(EMSCRIPTEN_FLAGS "${flags}" CACHE INTERNAL "")
endif()
list(GET EMSCRIPTEN_TOOLS 0 CMAKE_C_COMPILER)
list(GET EMSCRIPTEN_TOOLS 1 CMAKE_AR)
list(GET EMSCRIPTEN_TOOLS 2 CMAKE_RANLIB)
set(CMAKE_C_FLAGS_INIT "${EMSCRIPTEN_FLAGS} -O2 -msimd128 -mnontrapping-fptoint -msign-ext")

# Beyond -O1, linking runs Binaryen for a minute. Debian's emcc needs Debian's modules for Node,
# even where the Node is another.
set(CMAKE_C_LINK_EXECUTABLE
    "NODE_PATH=/usr/share/nodejs emcc -O1 -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB \
-sINITIAL_MEMORY=32MB -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 \
-sASSERTIONS=0 <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
