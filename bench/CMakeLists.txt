find_package(Threads REQUIRED)

file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.c)
add_executable(shadowopt-bench ${runner_sources})
target_link_libraries(shadowopt-bench PRIVATE shadowopt_launch Threads::Threads ${CMAKE_DL_LIBS})

# The runner is copied to GPU machines, so it takes jansson along where there is a static one.
find_library(JANSSON_ARCHIVE libjansson.a)
if(JANSSON_ARCHIVE)
  target_link_libraries(shadowopt-bench PRIVATE ${JANSSON_ARCHIVE})
  target_link_options(shadowopt-bench PRIVATE LINKER:--as-needed)
endif()
