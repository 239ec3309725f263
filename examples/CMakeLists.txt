# A project that uses ShadowOpt. Copy this folder anywhere and configure it with ShadowOpt's version of clang:
#
#   cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_PREFIX_PATH=WHERE-SHADOWOPT-IS-INSTALLED
#   cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-19 -DSHADOWOPT_GIT=URL-OF-SHADOWOPT
#
# Add -DCMAKE_CUDA_COMPILER=clang++-19 for the whole program, which needs a CUDA toolkit. CUDA 13 needs clang 22.
cmake_minimum_required(VERSION 3.20)
set(CMAKE_CUDA_ARCHITECTURES 80 90 CACHE STRING "The GPUs to compile for")
project(ShadowOptExamples LANGUAGES C CXX)

if(SHADOWOPT_GIT)
  include(FetchContent)
  FetchContent_Declare(ShadowOpt GIT_REPOSITORY ${SHADOWOPT_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(ShadowOpt)
else()
  find_package(ShadowOpt 0.1 REQUIRED)
endif()

# A CUDA program. Without optimisation clang marks every function optnone, and the pass changes nothing.
if(CMAKE_CUDA_COMPILER)
  shadowopt_enable_cuda()
  add_executable(fit fit.cu)
  target_compile_options(fit PRIVATE -O3)
  shadowopt_enable(fit REMARKS)
endif()

# The kernel alone as PTX, for the driver API. This needs no toolkit; the object file holds the PTX.
add_library(gradient_ptx OBJECT gradient.cuh)
set_source_files_properties(gradient.cuh PROPERTIES LANGUAGE CXX)
target_compile_options(gradient_ptx PRIVATE "SHELL:-x cuda" --cuda-device-only --offload-arch=sm_90
                                            --cuda-feature=+ptx81 -nocudainc -nocudalib -O3 -S)
shadowopt_enable(gradient_ptx REMARKS OPTIONS always-plain)

# A program that calls the C library.
add_executable(embed embed.c)
target_link_libraries(embed PRIVATE ShadowOpt::library)
