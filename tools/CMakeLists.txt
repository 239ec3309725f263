find_path(JANSSON_INCLUDE_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)

# The name `shadowopt` belongs to the library's target.
add_executable(shadowopt_command command/arguments.c command/errors.c command/input.c command/json_report.c
                                 command/main.c command/output.c command/ptx.c)
set_target_properties(shadowopt_command PROPERTIES OUTPUT_NAME shadowopt)
target_include_directories(shadowopt_command SYSTEM PRIVATE ${JANSSON_INCLUDE_DIR})
target_link_libraries(shadowopt_command PRIVATE shadowopt_check shadowopt_core shadowopt_support LLVM
                                                ${JANSSON_LIBRARY})
