file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.c)
add_executable(shadowopt-bench ${runner_sources})
target_link_libraries(shadowopt-bench PRIVATE shadowopt_portable)
