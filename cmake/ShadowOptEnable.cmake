# shadowopt_enable(TARGET [REMARKS] [OPTIONS WORD...])
#
# Runs the pass on TARGET's CUDA sources, and on its C++ sources where clang compiles those (as it does under
# -x cuda). Lets TARGET include <shadowopt/promises.cuh>. REMARKS prints what was done and what was missed.
function(shadowopt_enable target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "REMARKS" "" "OPTIONS")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "shadowopt_enable: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()

  # Clang would refuse or crash on a plugin of another LLVM, with a far less helpful message.
  get_target_property(llvm ShadowOpt::plugin SHADOWOPT_LLVM_MAJOR)
  set(languages "")
  foreach(language CUDA CXX)
    if(CMAKE_${language}_COMPILER_ID STREQUAL "Clang" AND CMAKE_${language}_COMPILER_VERSION MATCHES "^${llvm}\\.")
      list(APPEND languages ${language})
    elseif(CMAKE_${language}_COMPILER_ID AND NOT languages)
      message(FATAL_ERROR "shadowopt_enable(${target}): this ShadowOpt needs Clang ${llvm}, but the ${language} "
                          "compiler is ${CMAKE_${language}_COMPILER_ID} ${CMAKE_${language}_COMPILER_VERSION}. "
                          "Set CMAKE_${language}_COMPILER to clang++-${llvm}.")
    endif()
  endforeach()
  if(NOT languages)
    message(FATAL_ERROR "shadowopt_enable(${target}): enable the CUDA or the CXX language first.")
  endif()

  set(plugin $<TARGET_FILE:ShadowOpt::plugin>)
  set(flags -fpass-plugin=${plugin})
  if(arg_OPTIONS)
    # -fplugin loads the plugin early enough for clang to know its option, and -Xclang keeps that option from
    # the assembler and the linker, which do not.
    list(JOIN arg_OPTIONS "$<COMMA>" words)
    list(APPEND flags -fplugin=${plugin} "SHELL:-Xclang -mllvm -Xclang -shadowopt-options=${words}")
  endif()
  if(arg_REMARKS)
    list(APPEND flags -Rpass=shadowopt -Rpass-missed=shadowopt)
  endif()
  list(JOIN languages "," languages)
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:${languages}>:${flags}>")
  target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:ShadowOpt::promises,INTERFACE_INCLUDE_DIRECTORIES>)
  add_dependencies(${target} ShadowOpt::plugin)
endfunction()
