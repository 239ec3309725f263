#include "../../lib/gpu/helpers.cu"
