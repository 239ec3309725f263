find_package(Threads REQUIRED)
add_executable(library-test library/library_test.c)
target_link_libraries(library-test PRIVATE ShadowOpt::library Threads::Threads)
