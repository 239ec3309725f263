find_path(JANSSON_INCLUDE_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)

add_library(shadowopt_launch STATIC arguments.c data_file.c files.c fill.c launch.c npy.c number.c reader.c)
target_include_directories(shadowopt_launch SYSTEM PUBLIC ${JANSSON_INCLUDE_DIR})
target_link_libraries(shadowopt_launch PUBLIC shadowopt_support ${JANSSON_LIBRARY} m)
