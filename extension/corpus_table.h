#pragma once

#include "extension/sqlite.h"

namespace scales {

// Adds the scale_corpus module.
void RegisterCorpusTable(sqlite3* db);

}  // namespace scales
