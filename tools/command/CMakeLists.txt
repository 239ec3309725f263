find_path(JANSSON_INCLUDE_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)

# The name `shadowopt` belongs to the library's target.
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS *.c)
add_executable(shadowopt_command ${command_sources})
target_include_directories(shadowopt_command PRIVATE ..)
set_target_properties(shadowopt_command PROPERTIES OUTPUT_NAME shadowopt)
target_include_directories(shadowopt_command SYSTEM PRIVATE ${JANSSON_INCLUDE_DIR})
target_link_libraries(shadowopt_command PRIVATE shadowopt_time shadowopt_check shadowopt_locate shadowopt_core
                                                shadowopt_support LLVM ${JANSSON_LIBRARY})

# The command carries a bundle's program within itself, so it can write a bundle wherever it is copied.
set(bundle_program ${PROJECT_BINARY_DIR}/bundle/shadowopt-time)
add_dependencies(shadowopt_command shadowopt-time)
set_source_files_properties(time/command.c PROPERTIES OBJECT_DEPENDS ${bundle_program}
                            COMPILE_DEFINITIONS BUNDLE_PROGRAM_PATH="${bundle_program}")
