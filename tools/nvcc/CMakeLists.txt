include(GNUInstallDirs)

# The installed program finds the plugin and its headers from its own folder.
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})

# Finding clang, the plugin and the toolkit is of use to other programs too.
add_library(shadowopt_locate STATIC locate.c process.c words.c)
target_include_directories(shadowopt_locate PUBLIC ..)
target_link_libraries(shadowopt_locate PUBLIC shadowopt_support)
target_compile_options(shadowopt_locate PUBLIC -Wno-missing-field-initializers)
target_compile_definitions(shadowopt_locate PRIVATE
  SHADOWOPT_BIN_TO_LIB="${bin_to_lib}"
  SHADOWOPT_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}" SHADOWOPT_PROCESSOR="${CMAKE_SYSTEM_PROCESSOR}")

add_executable(shadowopt_nvcc clang.c compile.c dependencies.c device_flags.c flags.c gpus.c host_flags.c
                              launches.c main.c messages.c real_nvcc.c request.c steps.c unit_id.c)
set_target_properties(shadowopt_nvcc PROPERTIES OUTPUT_NAME shadowopt-nvcc)
target_link_libraries(shadowopt_nvcc PRIVATE shadowopt_locate)

# The program's own files are in one folder: `nvcc-files` beside it in the build, `shadowopt/nvcc-files` beside the
# installed plugin.
set(files ${PROJECT_BINARY_DIR}/nvcc-files)

add_library(shadowopt_unrolling MODULE ${PROJECT_SOURCE_DIR}/passes/Unrolling.cpp)
target_link_libraries(shadowopt_unrolling PRIVATE shadowopt_common)
target_compile_options(shadowopt_unrolling PRIVATE $<TARGET_PROPERTY:shadowopt_objects,INTERFACE_COMPILE_OPTIONS>)
set_target_properties(shadowopt_unrolling PROPERTIES OUTPUT_NAME Unrolling LIBRARY_OUTPUT_DIRECTORY ${files})
add_dependencies(shadowopt_nvcc ShadowOpt shadowopt_unrolling)

file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} include/*)
foreach(header IN LISTS headers)
  configure_file(${header} ${files}/${header} COPYONLY)
endforeach()
# The prefix's own include folder may hold anything, so it stays off the include path.
configure_file(${PROJECT_SOURCE_DIR}/include/shadowopt/promises.cuh ${files}/include/shadowopt/promises.cuh COPYONLY)

if(is_top_level)
  install(TARGETS shadowopt_nvcc)
  install(DIRECTORY ${files} DESTINATION ${CMAKE_INSTALL_LIBDIR}/shadowopt)
endif()
