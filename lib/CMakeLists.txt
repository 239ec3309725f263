file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(shadowopt_support STATIC ${support_sources})
target_link_libraries(shadowopt_support PUBLIC shadowopt_common)

# The optimiser, compiled once for the plugin, the C library and the command.
file(GLOB core_sources CONFIGURE_DEPENDS ir/*.c target/*.c algebra/*.c index/*.c memory/*.c guard/*.c
     stage/*.c stages/*/*.c driver/*.c)
set(bridge_sources Bridge.cpp Modules.cpp SourceNames.cpp Versions.cpp)
set(plugin_sources host.c Plugin.cpp Remarks.cpp)
list(TRANSFORM bridge_sources PREPEND ${PROJECT_SOURCE_DIR}/passes/)
list(TRANSFORM plugin_sources PREPEND ${PROJECT_SOURCE_DIR}/passes/)
add_library(shadowopt_objects OBJECT ${core_sources} ${bridge_sources})
target_compile_definitions(shadowopt_objects PRIVATE SHADOWOPT_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
target_link_libraries(shadowopt_objects PUBLIC shadowopt_support m)
target_compile_options(shadowopt_objects PUBLIC -Wno-missing-field-initializers
                       $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions $<$<NOT:$<BOOL:${has_rtti}>>:-fno-rtti>>)

add_library(shadowopt_core STATIC $<TARGET_OBJECTS:shadowopt_objects>)
target_link_libraries(shadowopt_core PUBLIC shadowopt_support LLVM m)
set_target_properties(shadowopt_core PROPERTIES LINKER_LANGUAGE CXX)

add_library(shadowopt SHARED)
target_link_libraries(shadowopt PRIVATE shadowopt_objects LLVM)
target_link_options(shadowopt PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(shadowopt PROPERTIES OUTPUT_NAME shadowopt-c)

# opt and clang supply LLVM's symbols. Functions are bound late, so that host.c runs even in an LLVM without them.
add_library(ShadowOpt MODULE ${plugin_sources})
target_link_options(ShadowOpt PRIVATE LINKER:-z,lazy)
target_link_libraries(ShadowOpt PRIVATE shadowopt_objects)

add_subdirectory(launch)
add_subdirectory(sim)
add_subdirectory(check)
add_subdirectory(gpu)
