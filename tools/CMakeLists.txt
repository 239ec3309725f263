add_subdirectory(time)
add_subdirectory(command)
add_subdirectory(warp)
add_subdirectory(nvcc)
