# The self-contained command: the same objects, linked with static libraries, so that it needs only the C
# library. `--target standalone` builds it and packs it into an archive of its own.

# Appends to `found` the archives of the project's libraries that `target` links, however indirectly.
function(collect_archives target found)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  foreach(library IN LISTS libraries)
    if(TARGET ${library} AND NOT library IN_LIST ${found})
      get_target_property(type ${library} TYPE)
      if(type STREQUAL "STATIC_LIBRARY")
        list(APPEND ${found} ${library})
        collect_archives(${library} ${found})
      endif()
    endif()
  endforeach()
  set(${found} ${${found}} PARENT_SCOPE)
endfunction()

# CMake's targets for LLVM's components would bring the shared zlib, zstd and Z3 along.
execute_process(COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-config --link-static --libfiles
                        nvptx passes irreader bitwriter linker demangle
                OUTPUT_VARIABLE llvm_archives RESULT_VARIABLE status ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT status EQUAL 0)
  message(STATUS "ShadowOpt: no target 'standalone', as this LLVM has no static libraries")
  return()
endif()
separate_arguments(llvm_archives UNIX_COMMAND "${llvm_archives}")

set(system_archives -ljansson $<$<BOOL:${LLVM_ENABLE_ZLIB}>:-lz> $<$<BOOL:${LLVM_ENABLE_ZSTD}>:-lzstd>
                    $<$<BOOL:${LLVM_ENABLE_TERMINFO}>:-ltinfo>)
set(own_libraries "")
collect_archives(shadowopt_command own_libraries)
list(TRANSFORM own_libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE own_archives)

add_executable(shadowopt_standalone EXCLUDE_FROM_ALL $<TARGET_OBJECTS:shadowopt_command>
               tools/standalone/code_generator.c)
target_include_directories(shadowopt_standalone PRIVATE tools)
add_dependencies(shadowopt_standalone shadowopt_command)
target_link_libraries(shadowopt_standalone PRIVATE
  shadowopt_common -Wl,--start-group ${own_archives} ${llvm_archives} -Wl,--end-group
  -Wl,-Bstatic ${system_archives} -Wl,-Bdynamic -pthread ${CMAKE_DL_LIBS} m)
target_link_options(shadowopt_standalone PRIVATE -static-libstdc++ -static-libgcc -s LINKER:--gc-sections)
set_target_properties(shadowopt_standalone PROPERTIES OUTPUT_NAME shadowopt LINKER_LANGUAGE CXX SKIP_BUILD_RPATH ON
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/self-contained)

set(only_here COMPONENT standalone EXCLUDE_FROM_ALL)
install(TARGETS shadowopt_standalone ${only_here})
install(FILES README.md LICENSE TYPE DOC ${only_here})
install(DIRECTORY docs TYPE DOC ${only_here})
install(FILES include/shadowopt/promises.cuh DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/shadowopt ${only_here})
# The notices of what is linked in, where Debian keeps them.
foreach(package llvm-${LLVM_VERSION_MAJOR}-dev libjansson-dev zlib1g-dev libzstd-dev libtinfo6)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME ${package} OPTIONAL ${only_here})
endforeach()

configure_file(cmake/CPackStandalone.cmake.in CPackStandalone.cmake @ONLY)
add_custom_target(standalone COMMAND ${CMAKE_CPACK_COMMAND} -C $<CONFIG> --config CPackStandalone.cmake
                  DEPENDS shadowopt_standalone VERBATIM)
