file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(shadowopt_support STATIC ${support_sources})
target_link_libraries(shadowopt_support PUBLIC shadowopt_common)
add_subdirectory(launch)
