#include "tools/train_parser/wordnet.h"

#include <fstream>
#include <set>
#include <sstream>

#include "core/base/error.h"

namespace scales {
namespace {

enum PartIndex { kNouns, kVerbs, kAdjectives, kAdverbs };

struct Inflection {
  size_t part;
  std::string_view ending, base_ending;
};

constexpr Inflection kInflections[] = {
    {kNouns, "s", ""},        {kNouns, "es", ""},       {kNouns, "ies", "y"},
    {kVerbs, "s", ""},        {kVerbs, "es", ""},       {kVerbs, "ies", "y"},
    {kVerbs, "ed", ""},       {kVerbs, "ed", "e"},      {kVerbs, "ing", ""},
    {kVerbs, "ing", "e"},     {kAdjectives, "er", ""},  {kAdjectives, "er", "e"},
    {kAdjectives, "est", ""}, {kAdjectives, "est", "e"}};

// The first three fields of each line, skipping the indented licence.
std::vector<std::array<std::string, 3>> ReadFields(const std::filesystem::path& path) {
  std::ifstream in(path);
  if (!in) throw Error("cannot read ", path.string(), "; install WordNet (wordnet-base)");
  std::vector<std::array<std::string, 3>> rows;
  for (std::string line; std::getline(in, line);) {
    if (line.starts_with(' ')) continue;
    std::istringstream fields(line);
    for (std::string& field : rows.emplace_back()) fields >> field;
  }
  return rows;
}

}  // namespace

WordNet::WordNet(const std::filesystem::path& folder) {
  const std::string names[] = {"noun", "verb", "adj", "adv"};
  for (size_t i = 0; i < parts_.size(); ++i) {
    for (const auto& [word, letter, senses] : ReadFields(folder / ("index." + names[i]))) {
      parts_[i].weights[word] = std::stoi(senses);
    }
    for (const auto& row : ReadFields(folder / (names[i] + ".exc"))) {
      parts_[i].irregular_bases.emplace(row[0], row[1]);
    }
  }
  for (const auto& [key, sense, count] : ReadFields(folder / "cntlist.rev")) {
    const size_t mark = key.find('%');
    const size_t part = key.at(mark + 1) == '5' ? size_t{kAdjectives} : key[mark + 1] - '1';
    std::map<std::string, int>& weights = parts_.at(part).weights;
    if (const auto found = weights.find(key.substr(0, mark)); found != weights.end()) {
      found->second += std::stoi(count);
    }
  }
}

int WordNet::Weight(size_t part, const std::string& word) const {
  int weight = 0;
  const auto consider = [&](const std::string& base, int divisor) {
    const auto found = parts_[part].weights.find(base);
    if (found != parts_[part].weights.end()) weight = std::max(weight, 1 + found->second / divisor);
  };
  // One inflected form takes only a share of its base's uses.
  constexpr int kForms = 4;
  consider(word, 1);
  for (auto [it, end] = parts_[part].irregular_bases.equal_range(word); it != end; ++it) {
    consider(it->second, kForms);
  }
  for (const Inflection& rule : kInflections) {
    if (rule.part != part || word.size() < rule.ending.size() + 2) continue;
    if (!word.ends_with(rule.ending)) continue;
    consider(word.substr(0, word.size() - rule.ending.size()).append(rule.base_ending), kForms);
  }
  return weight;
}

void WordNet::Describe(const std::string& word, WordProfile& facts) const {
  std::array<int, 4> weights{};
  int total = 0;
  for (size_t part = 0; part < parts_.size(); ++part) total += weights[part] = Weight(part, word);
  for (size_t part = 0; part < parts_.size(); ++part) {
    if (weights[part] > 0) facts.uses |= 1 << part;
    if (5 * weights[part] > 3 * total) facts.main_use = 1 << part;
  }
}

std::vector<std::string> WordNet::AdjectivesAndAdverbs() const {
  std::set<std::string> words;
  for (const size_t part : {kAdjectives, kAdverbs}) {
    for (const auto& [word, weight] : parts_[part].weights) {
      if (word.find('_') == std::string::npos) words.insert(word);
    }
  }
  return {words.begin(), words.end()};
}

}  // namespace scales
