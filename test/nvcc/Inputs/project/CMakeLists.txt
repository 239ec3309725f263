cmake_minimum_required(VERSION 3.20)
project(fit LANGUAGES CXX CUDA)

add_executable(fit main.cpp forward/kernels.cu backward/kernels.cu)
target_include_directories(fit PRIVATE . ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
target_compile_definitions(fit PRIVATE TITLE="sum")
set_target_properties(fit PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
