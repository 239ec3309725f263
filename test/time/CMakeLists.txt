# A stand-in for the CUDA driver, in a folder of its own.
add_library(mock_driver SHARED Inputs/driver.c)
target_link_libraries(mock_driver PRIVATE shadowopt_launch)
set_target_properties(mock_driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1 C_VISIBILITY_PRESET default
                                             LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/mock-driver>)
