add_library(shadowopt_time STATIC bundle.c flags.c job.c options_file.c trial.c tune.c)
target_include_directories(shadowopt_time PUBLIC ..)
target_link_libraries(shadowopt_time PUBLIC shadowopt_gpu)

# The program of a bundle. It is not installed: the command carries it within itself.
add_executable(shadowopt-time main.c ../command/output.c ../command/progress.c
                              ${PROJECT_SOURCE_DIR}/lib/driver/words.c)
target_link_libraries(shadowopt-time PRIVATE shadowopt_time shadowopt_portable)
# A generator expression keeps the name of the configuration out of the path.
set_target_properties(shadowopt-time PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bundle>)
