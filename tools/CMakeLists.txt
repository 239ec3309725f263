add_subdirectory(command)
