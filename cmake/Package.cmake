# What users of ShadowOpt see: the same targets through find_package and FetchContent, and the installed files.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
include(cmake/ShadowOptCuda.cmake)
include(cmake/ShadowOptEnable.cmake)

add_library(shadowopt_promises INTERFACE)
foreach(target shadowopt shadowopt_promises)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

# The library takes modules of the very libLLVM that it was linked with, so its users get that one by path.
get_target_property(llvm_library LLVM LOCATION)
target_include_directories(shadowopt SYSTEM INTERFACE "$<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS}>")
target_link_libraries(shadowopt INTERFACE ${llvm_library})

set_target_properties(ShadowOpt PROPERTIES EXPORT_NAME plugin SHADOWOPT_LLVM_MAJOR ${LLVM_VERSION_MAJOR}
                                           EXPORT_PROPERTIES SHADOWOPT_LLVM_MAJOR)
set_target_properties(shadowopt PROPERTIES EXPORT_NAME library VERSION ${PROJECT_VERSION}
                                           SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(shadowopt_promises PROPERTIES EXPORT_NAME promises)
set_target_properties(shadowopt_command PROPERTIES EXPORT_NAME command)
add_library(ShadowOpt::plugin ALIAS ShadowOpt)
add_library(ShadowOpt::library ALIAS shadowopt)
add_library(ShadowOpt::promises ALIAS shadowopt_promises)
add_executable(ShadowOpt::command ALIAS shadowopt_command)

if(NOT is_top_level)
  return()
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ShadowOpt)
set(generated ${PROJECT_BINARY_DIR}/package)
set_target_properties(ShadowOpt shadowopt shadowopt_command PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ShadowOpt shadowopt shadowopt_promises shadowopt_command EXPORT ShadowOptTargets
        LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY include/shadowopt TYPE INCLUDE)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

configure_file(cmake/ShadowOptConfig.cmake.in ${generated}/ShadowOptConfig.cmake @ONLY)
write_basic_package_version_file(${generated}/ShadowOptConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT ShadowOptTargets NAMESPACE ShadowOpt:: DESTINATION ${package_dir})
install(FILES ${generated}/ShadowOptConfig.cmake ${generated}/ShadowOptConfigVersion.cmake
              cmake/ShadowOptCuda.cmake cmake/ShadowOptEnable.cmake DESTINATION ${package_dir})

# Paths relative to the .pc file keep an unpacked archive usable wherever it lands.
file(RELATIVE_PATH pkgconfig_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
get_target_property(library_name shadowopt OUTPUT_NAME)
list(JOIN LLVM_INCLUDE_DIRS " -I" llvm_include)
configure_file(cmake/shadowopt.pc.in ${generated}/shadowopt.pc @ONLY)
install(FILES ${generated}/shadowopt.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME shadowopt)
set(CPACK_PACKAGE_FILE_NAME shadowopt-${PROJECT_VERSION}-llvm${LLVM_VERSION_MAJOR}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_VENDOR "The ShadowOpt project")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libllvm${LLVM_VERSION_MAJOR}, libjansson4")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-${LLVM_VERSION_MAJOR}, llvm-${LLVM_VERSION_MAJOR}-dev")
include(CPack)
