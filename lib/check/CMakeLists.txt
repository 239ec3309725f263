# check_main() also needs the optimiser and the command's input and output, which its caller links.
add_library(shadowopt_check STATIC command.c compare.c derivative.c findings.c session.c)
target_include_directories(shadowopt_check PRIVATE ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(shadowopt_check PUBLIC shadowopt_sim)
