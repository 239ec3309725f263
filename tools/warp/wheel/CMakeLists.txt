# What pip builds: the plugin alone, for the LLVM that reads Warp's headers.
cmake_minimum_required(VERSION 3.20)
project(ShadowOptWheel LANGUAGES C CXX)

find_program(clang NAMES clang++-22 clang++)
if(clang)
  file(REAL_PATH ${clang} clang)
  get_filename_component(llvm_prefix ${clang}/../.. ABSOLUTE)
endif()
find_file(llvm_config lib/cmake/llvm/LLVMConfig.cmake PATHS ${llvm_prefix} NO_DEFAULT_PATH)
if(llvm_config AND NOT LLVM_DIR)
  get_filename_component(folder ${llvm_config} DIRECTORY)
  set(LLVM_DIR ${folder} CACHE PATH "The LLVM to build the plugin for")
endif()
find_package(LLVM CONFIG QUIET)
if(NOT LLVM_FOUND OR NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "Building ShadowOpt's plugin for Warp needs LLVM 22 with its development files. Either:\n"
                      " - run 'apt install clang-22 llvm-22-dev libjansson-dev', and try again\n"
                      " - name them: pip install -C cmake.define.LLVM_DIR=PREFIX/lib/cmake/llvm ...\n"
                      " - or leave the plugin out, if you have one: pip install -C wheel.cmake=false ...")
endif()

add_subdirectory(../../.. shadowopt EXCLUDE_FROM_ALL)
install(FILES $<TARGET_FILE:ShadowOpt::plugin> DESTINATION shadowopt/warp)
