find_path(JANSSON_INCLUDE_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)

# The name `shadowopt` belongs to the library's target.
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS *.c)
add_executable(shadowopt_command ${command_sources})
target_include_directories(shadowopt_command PRIVATE ..)
set_target_properties(shadowopt_command PROPERTIES OUTPUT_NAME shadowopt)
target_include_directories(shadowopt_command SYSTEM PRIVATE ${JANSSON_INCLUDE_DIR})
target_link_libraries(shadowopt_command PRIVATE shadowopt_check shadowopt_core shadowopt_support LLVM
                                                ${JANSSON_LIBRARY})
