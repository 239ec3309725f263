# Installs the Python package, with a link to the plugin where a wheel has the plugin itself.
if(NOT is_top_level)
  return()
endif()
include(GNUInstallDirs)
set(SHADOWOPT_INSTALL_PYTHONDIR lib/python3/dist-packages CACHE STRING
    "Where the Python package is installed, relative to the prefix")

set(package ${SHADOWOPT_INSTALL_PYTHONDIR}/shadowopt/warp)
cmake_path(ABSOLUTE_PATH package BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE full_package)
file(RELATIVE_PATH plugin ${full_package} ${CMAKE_INSTALL_FULL_LIBDIR}/libShadowOpt.so)
file(CREATE_LINK ${plugin} ${CMAKE_CURRENT_BINARY_DIR}/libShadowOpt.so SYMBOLIC)

install(DIRECTORY shadowopt DESTINATION ${SHADOWOPT_INSTALL_PYTHONDIR} PATTERN __pycache__ EXCLUDE)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/libShadowOpt.so DESTINATION ${package})
