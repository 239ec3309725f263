# Finds the LLVM to build against. A plugin loads only into the LLVM it was built for, so without LLVM_DIR
# that of the project's clang comes first, and then the supported ones where Debian puts them.
set(llvm_prefixes /usr/lib/llvm-19 /usr/lib/llvm-22)
foreach(language CXX CUDA)
  if(CMAKE_${language}_COMPILER_ID STREQUAL "Clang" AND CMAKE_${language}_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
    file(REAL_PATH ${CMAKE_${language}_COMPILER} clang)
    get_filename_component(prefix ${clang}/../.. ABSOLUTE)
    list(PREPEND llvm_prefixes ${prefix})
  endif()
endforeach()
find_package(LLVM REQUIRED CONFIG HINTS ${llvm_prefixes})

if(LLVM_VERSION_MAJOR LESS 19)
  message(FATAL_ERROR "ShadowOpt needs LLVM 19 or 22, but ${LLVM_DIR} is LLVM ${LLVM_PACKAGE_VERSION}. "
                      "Name another with -DLLVM_DIR=PREFIX/lib/cmake/llvm.")
elseif(NOT LLVM_VERSION_MAJOR MATCHES "^(19|22)$")
  message(WARNING "ShadowOpt is tested with LLVM 19 and 22, not with ${LLVM_PACKAGE_VERSION}.")
endif()
if(NOT TARGET LLVM OR NOT "NVPTX" IN_LIST LLVM_TARGETS_TO_BUILD)
  message(FATAL_ERROR "ShadowOpt needs an LLVM with the shared libLLVM and the NVPTX target, unlike ${LLVM_DIR}.")
endif()
message(STATUS "ShadowOpt: LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")
