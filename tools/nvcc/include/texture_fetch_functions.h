// Older clangs include this header, which CUDA 13 has dropped.
#if __has_include_next(<texture_fetch_functions.h>)
#include_next <texture_fetch_functions.h>
#endif
