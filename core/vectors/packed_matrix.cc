#include "core/vectors/packed_matrix.h"
