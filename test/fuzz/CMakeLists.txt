# A shared library, so that the generator's short names cannot clash with those of the pass or the simulator.
file(GLOB generator_sources CONFIGURE_DEPENDS generator/*.c)
add_library(shadowopt_fuzz_generator SHARED ${generator_sources} launches.c model.c)
target_link_libraries(shadowopt_fuzz_generator PRIVATE shadowopt_support)

add_library(shadowopt_fuzz_driver OBJECT campaign.c compare.c main.c modules.c ownership.c trial.c)
target_link_libraries(shadowopt_fuzz_driver PUBLIC shadowopt_fuzz_generator shadowopt_check shadowopt_support LLVM)

add_executable(shadowopt-fuzz)
target_link_libraries(shadowopt-fuzz PRIVATE shadowopt_fuzz_driver shadowopt_core)

add_executable(shadowopt-fuzz-without-pairs without_pairs.c)
target_link_libraries(shadowopt-fuzz-without-pairs PRIVATE shadowopt_fuzz_driver shadowopt_core)
target_link_options(shadowopt-fuzz-without-pairs PRIVATE LINKER:--wrap=threads_apart)

add_executable(shadowopt-judge judge.c modules.c)
target_link_libraries(shadowopt-judge PRIVATE shadowopt_check shadowopt_core shadowopt_support LLVM)

configure_file(shadowopt-fuzz-blind.in ${PROJECT_BINARY_DIR}/shadowopt-fuzz-blind @ONLY
               FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
