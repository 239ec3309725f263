# Finds the LLVM to build against. A plugin loads only into the LLVM it was built for, so without LLVM_DIR
# that of the project's clang comes first, and then the supported ones where Debian puts them.
set(llvm_prefixes 19 22 21 20 18)
list(TRANSFORM llvm_prefixes PREPEND /usr/lib/llvm-)
foreach(language CXX CUDA)
  if(CMAKE_${language}_COMPILER_ID STREQUAL "Clang" AND CMAKE_${language}_COMPILER_VERSION VERSION_GREATER_EQUAL 18)
    file(REAL_PATH ${CMAKE_${language}_COMPILER} clang)
    get_filename_component(prefix ${clang}/../.. ABSOLUTE)
    list(PREPEND llvm_prefixes ${prefix})
  endif()
endforeach()
find_package(LLVM REQUIRED CONFIG HINTS ${llvm_prefixes})

if(LLVM_VERSION_MAJOR LESS 18)
  message(FATAL_ERROR "ShadowOpt needs LLVM 18 to 22, but ${LLVM_DIR} is LLVM ${LLVM_PACKAGE_VERSION}. "
                      "Name another with -DLLVM_DIR=PREFIX/lib/cmake/llvm.")
elseif(LLVM_VERSION_MAJOR GREATER 22)
  message(WARNING "ShadowOpt is tested with LLVM 18 to 22, not with ${LLVM_PACKAGE_VERSION}.")
endif()
if(NOT TARGET LLVM OR NOT "NVPTX" IN_LIST LLVM_TARGETS_TO_BUILD)
  message(FATAL_ERROR "ShadowOpt needs an LLVM with the shared libLLVM and the NVPTX target, unlike ${LLVM_DIR}.")
endif()
set(SHADOWOPT_LLVM_MAJOR ${LLVM_VERSION_MAJOR} CACHE INTERNAL "For the scripts")
message(STATUS "ShadowOpt: LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")

# Type information names that of LLVM's classes, which a host that was built without it lacks.
set(SHADOWOPT_RTTI "" CACHE STRING "C++ type information: as LLVM has it if empty, or OFF for hosts such as rustc")
set(has_rtti ${LLVM_ENABLE_RTTI})
if(NOT SHADOWOPT_RTTI STREQUAL "")
  set(has_rtti ${SHADOWOPT_RTTI})
endif()
if(has_rtti AND NOT LLVM_ENABLE_RTTI)
  message(FATAL_ERROR "SHADOWOPT_RTTI is on, but the LLVM in ${LLVM_DIR} was built without RTTI.")
endif()
