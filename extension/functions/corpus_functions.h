// The functions that write to a corpus. Each does its work in memory and temporary files, then
// stores the result through Corpus::Publish.
#pragma once

#include "extension/call.h"
#include "extension/json.h"

namespace scales {

Value TrainCorpus(Call& call);
Value DiscoverScales(Call& call);
Value ImportFile(Call& call);

// The summary that scale_info and the writers return.
Json DescribeCorpus(const Corpus& corpus);

// sql/patterns.sql, run on the connection.
std::vector<Pattern> DefaultPatterns(sqlite3* db);
// The rows of a user's table or view.
std::vector<Pattern> PatternsFromTable(sqlite3* db, std::string_view name);

// Copies another database's corpus into this one. Call it inside Publish.
Json MergeShard(Corpus& corpus, const std::string& path, Monitor& monitor);

}  // namespace scales
