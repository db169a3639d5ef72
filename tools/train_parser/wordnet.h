#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/text/lexicon.h"

namespace scales {

// The parts of speech that WordNet 3.0 gives to words.
class WordNet {
 public:
  explicit WordNet(const std::filesystem::path& folder);

  // Sets `uses` and `main_use`, for a base form or an inflected one.
  void Describe(const std::string& word, WordProfile& facts) const;

  // In alphabetical order.
  std::vector<std::string> AdjectivesAndAdverbs() const;

 private:
  struct Part {
    std::map<std::string, int> weights;  // By base form: its senses plus their tagged uses.
    std::multimap<std::string, std::string> irregular_bases;
  };

  int Weight(size_t part, const std::string& word) const;

  std::array<Part, 4> parts_;  // In the order of WordProfile::Use.
};

}  // namespace scales
