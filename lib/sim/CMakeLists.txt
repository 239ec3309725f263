file(GLOB sim_sources CONFIGURE_DEPENDS *.c)
add_library(shadowopt_sim STATIC ${sim_sources})
target_link_libraries(shadowopt_sim PUBLIC shadowopt_launch shadowopt_core LLVM) # the core has the reader of inline PTX
target_compile_options(shadowopt_sim PRIVATE -Wno-missing-field-initializers)
# The error of a sum is found by exact arithmetic, and some operations change the rounding mode.
set_source_files_properties(real.c math.c PROPERTIES COMPILE_OPTIONS "-ffp-contract=off;-frounding-math")
