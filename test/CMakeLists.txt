# The tests run under lit: `cmake --build build --target check` runs all, `build/lit test/NAME` some.
set(SHADOWOPT_ENZYME "" CACHE FILEPATH "Enzyme's clang plugin for this LLVM, to test beside it")
set(SHADOWOPT_CLAD "" CACHE PATH "Prefix where Clad for this LLVM is installed, to test beside it")
set(SHADOWOPT_CUDA "" CACHE PATH "A CUDA toolkit that this LLVM's clang supports, to test whole programs")

find_package(Python3 COMPONENTS Interpreter)
find_file(SHADOWOPT_LIT NAMES lit.py lit llvm-lit NO_DEFAULT_PATH
          PATHS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit)
find_program(SHADOWOPT_LIT NAMES lit llvm-lit)
if(NOT SHADOWOPT_LIT OR NOT Python3_FOUND)
  message(STATUS "No tests: they need python3 and lit (Debian: llvm-${LLVM_VERSION_MAJOR}-tools)")
  return()
endif()

# The installed toolkit serves if this clang can read its headers: clang 19 cannot read those of CUDA 13.
if(NOT SHADOWOPT_CUDA AND NOT DEFINED SHADOWOPT_CUDA_PROBE AND EXISTS /usr/local/cuda/bin/fatbinary)
  execute_process(COMMAND ${LLVM_TOOLS_BINARY_DIR}/clang++ -x cuda /dev/null -fsyntax-only --cuda-device-only
                          --offload-arch=sm_90 --cuda-path=/usr/local/cuda
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  set(SHADOWOPT_CUDA_PROBE "${status}" CACHE INTERNAL "How clang took the installed toolkit")
  if(status EQUAL 0)
    set_property(CACHE SHADOWOPT_CUDA PROPERTY VALUE /usr/local/cuda)
  endif()
endif()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
configure_file(lit.in ${PROJECT_BINARY_DIR}/lit @ONLY
               FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# A folder that builds test programs has its own CMakeLists.txt. They land in the build folder, which is on
# the tests' PATH.
file(GLOB test_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS test_lists)
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()

add_custom_target(check
  COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR}
  COMMAND ${PROJECT_BINARY_DIR}/lit -s ${CMAKE_CURRENT_SOURCE_DIR}
  USES_TERMINAL)
