#include "core/patterns/pattern_set.h"
