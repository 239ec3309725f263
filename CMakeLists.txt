cmake_minimum_required(VERSION 3.20)
project(ShadowOpt VERSION 0.1.0 LANGUAGES C CXX)

find_package(LLVM REQUIRED CONFIG)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra)
include(cmake/Sanitizers.cmake)

# What all of the project's code compiles with.
add_library(shadowopt_common INTERFACE)
target_include_directories(shadowopt_common INTERFACE include lib)
target_include_directories(shadowopt_common SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_definitions(shadowopt_common INTERFACE SHADOWOPT_VERSION="${PROJECT_VERSION}")

add_subdirectory(lib)
add_subdirectory(bench)
add_subdirectory(test)
