# Instruments everything with AddressSanitizer and UBSan. The runtime is the shared one, because the tests
# must preload it into opt and clang before those can load the plugin.
option(SHADOWOPT_SANITIZE "Build with AddressSanitizer and UBSan (needs GCC)" OFF)
if(SHADOWOPT_SANITIZE)
  if(NOT CMAKE_C_COMPILER_ID STREQUAL "GNU")
    message(FATAL_ERROR "SHADOWOPT_SANITIZE needs GCC, whose sanitizer runtime is a shared library")
  endif()
  # The vptr check needs type information, which LLVM's classes may lack.
  add_compile_options(-fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -O1 -g1 -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libasan.so
                  OUTPUT_VARIABLE SHADOWOPT_SANITIZER_RUNTIME OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
