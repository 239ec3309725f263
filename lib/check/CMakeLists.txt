add_library(shadowopt_check STATIC buffers.c compare.c)
target_link_libraries(shadowopt_check PUBLIC shadowopt_sim)
