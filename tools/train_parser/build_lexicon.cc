#include "tools/train_parser/build_lexicon.h"

#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>
#include <numeric>
#include <sstream>

#include "core/text/normalize.h"
#include "core/text/segmenter.h"
#include "core/text/unicode.h"
#include "tools/train_parser/word_classes.h"
#include "tools/train_parser/xz_file.h"

namespace scales {
namespace {

constexpr std::pair<const char*, size_t> kSampleMegabytes[] = {
    {"hotels", 40}, {"imdb", 40},      {"wikipedia", 35},
    {"oanc", 40},   {"gutenberg", 20}, {"pubmed-abstracts", 10}};

constexpr uint32_t kCorpusWords = 90000;
constexpr uint32_t kFineClasses = 255;
constexpr uint32_t kCoarseClasses = 63;

struct WordCounts {
  uint32_t all = 0;
  uint32_t inside = 0;  // Not first in a sentence.
  uint32_t capitalised = 0;

  uint8_t CapitalsBand() const {
    if (inside == 0) return 0;
    const double share = static_cast<double>(capitalised) / inside;
    return 1 + (share > 0.05) + (share > 0.3) + (share > 0.7) + (share > 0.93);
  }
};

struct Sample {
  Vocabulary words;
  std::vector<WordCounts> counts;
  std::vector<uint32_t> text;  // Word ids, with the empty word after each sentence.

  WordCounts& Append(std::string_view word) {
    text.push_back(words.Add(word));
    counts.resize(words.size());
    ++counts[text.back()].all;
    return counts[text.back()];
  }

  void AddDocument(const std::string& document) {
    Monitor monitor;
    Segment(document, {}, monitor, [&](const Sentence& sentence) {
      for (const Token& token : sentence.tokens) {
        WordCounts& word = Append(token.word);
        if (&token == sentence.tokens.data()) continue;
        ++word.inside;
        word.capitalised += IsAsciiUpper(document[token.begin]);
      }
      Append("");
    });
  }
};

Sample ReadSample(const std::filesystem::path& corpora) {
  Sample sample;
  for (const auto& [name, megabytes] : kSampleMegabytes) {
    std::istringstream lines(ReadXz(corpora / (std::string(name) + ".jsonl.xz"), megabytes << 20));
    for (std::string line; std::getline(lines, line);) {
      sample.AddDocument(nlohmann::json::parse(line).at("text"));
    }
  }
  return sample;
}

}  // namespace

WordList BuildLexicon(const std::filesystem::path& corpora, const WordNet& wordnet) {
  Sample sample = ReadSample(corpora);
  std::vector<uint32_t> ranked(sample.words.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  std::erase_if(ranked, [&](uint32_t id) { return IsStretched(sample.words[id]); });
  std::ranges::stable_sort(ranked, std::greater(),
                           [&](uint32_t id) { return sample.counts[id].all; });
  ranked.resize(std::min<size_t>(ranked.size(), kCorpusWords));

  const uint32_t other_word = ranked.size();
  std::vector<uint32_t> ranks(sample.words.size(), other_word);
  for (uint32_t rank = 0; rank < ranked.size(); ++rank) ranks[ranked[rank]] = rank;
  for (uint32_t& id : sample.text) id = ranks[id];
  const std::vector<uint8_t> fine = FindWordClasses(sample.text, other_word + 1, kFineClasses);
  const std::vector<uint8_t> coarse = FindWordClasses(sample.text, other_word + 1, kCoarseClasses);

  WordList lexicon;
  std::vector<WordProfile>& facts = lexicon.facts.Edit();
  for (uint32_t rank = 0; rank < ranked.size(); ++rank) {
    const std::string_view word = sample.words[ranked[rank]];
    if (word.empty()) continue;
    const WordCounts& counts = sample.counts[ranked[rank]];
    lexicon.words.Add(word);
    facts.push_back({.fine_class = static_cast<uint8_t>(fine[rank] + 1),
                     .coarse_class = static_cast<uint8_t>(coarse[rank] + 1),
                     .capitals = counts.CapitalsBand(),
                     .frequency = static_cast<uint8_t>(std::bit_width(counts.all))});
  }
  for (const std::string& word : wordnet.AdjectivesAndAdverbs()) lexicon.words.Add(word);
  facts.resize(lexicon.words.size());
  for (uint32_t id = 0; id < facts.size(); ++id) {
    wordnet.Describe(std::string(lexicon.words[id]), facts[id]);
  }
  return lexicon;
}

}  // namespace scales
