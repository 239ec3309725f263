find_package(Threads REQUIRED)

# Runs launch files on a real GPU. It needs neither LLVM nor, until then, CUDA.
add_library(shadowopt_gpu STATIC driver.c gpu.c measure.c transfer.c worker.c workspace.c)
target_link_libraries(shadowopt_gpu PUBLIC shadowopt_launch Threads::Threads ${CMAKE_DL_LIBS})
set(helpers ${CMAKE_CURRENT_SOURCE_DIR}/helpers.ptx)
set_source_files_properties(gpu.c PROPERTIES OBJECT_DEPENDS ${helpers} COMPILE_DEFINITIONS HELPERS="${helpers}")

# For programs that are copied to GPU machines: they take jansson along where there is a static one.
add_library(shadowopt_portable INTERFACE)
target_link_libraries(shadowopt_portable INTERFACE shadowopt_gpu)
find_library(JANSSON_ARCHIVE libjansson.a)
if(JANSSON_ARCHIVE)
  target_link_options(shadowopt_portable INTERFACE
                      LINKER:--whole-archive,${JANSSON_ARCHIVE},--no-whole-archive,--as-needed)
endif()
