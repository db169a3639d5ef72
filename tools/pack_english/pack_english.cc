// pack_english DATABASE LEXICON_DIR OUT
//
// Makes the image of built-in English. The lexicon that scripts/english fitted is the prior, and
// the corpus `english` in DATABASE moves it just as a user's corpus would.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "core/base/image.h"
#include "core/base/split.h"
#include "core/scales/discovery.h"
#include "core/vectors/vector_file.h"
#include "extension/model_store.h"
#include "extension/scales.h"

namespace scales {
namespace {

namespace fs = std::filesystem;

// These keep the image under its share of 25 MB.
constexpr size_t kKeptWords = 15'000;
constexpr size_t kKeptContexts = 14'000;
constexpr int64_t kLeastNounContextCount = 130;
constexpr int64_t kLeastWordCount = 10;
constexpr double kLeastKinship = -3;

template <typename Take>
void ReadFields(const fs::path& path, const Take& take) {
  std::ifstream in(path);
  if (!in) throw Error("cannot read ", path);
  for (std::string line; std::getline(in, line);) take(Split(line, "\t"));
}

VectorTable ReadVectors(const fs::path& path, Monitor& monitor) {
  std::ifstream in(path, std::ios::binary);
  return ReadVectorFile(in, monitor);
}

Dictionary ReadDictionary(const fs::path& path, const Vocabulary& words) {
  Dictionary dictionary;
  std::map<std::string, std::vector<WordLink>, std::less<>> links;
  ReadFields(path, [&](const std::vector<std::string_view>& fields) {
    const auto word = [&](size_t field) { return words.Find(fields[field]).value(); };
    WordLink& link = links[std::string(fields[0])].emplace_back();
    if (fields[0] == "attribute") {
      link = {static_cast<uint32_t>(std::stoul(std::string(fields[1]))),
              dictionary.nouns.Add(fields[2])};
    } else {
      link = {fields[0] == "adjective" ? dictionary.nouns.Add(fields[1]) : word(1), word(2)};
    }
  });
  dictionary.synonyms = WordIndex(links["synonym"]);
  dictionary.antonyms = WordIndex(links["antonym"]);
  dictionary.attributes = WordIndex(links["attribute"]);
  dictionary.adjectives = WordIndex(links["adjective"]);
  return dictionary;
}

Model ReadPrior(const fs::path& folder, Monitor& monitor) {
  Model prior;
  Lexicon& lexicon = prior.lexicon;
  ReadFields(folder / "words.tsv", [&](const std::vector<std::string_view>& fields) {
    lexicon.words.Add(fields[0]);
    WordFacts& facts = lexicon.facts.Edit().emplace_back();
    size_t field = 0;
    for (float* value : {&facts.strength_from[kPriorSource], &facts.familiarity, &facts.gradability,
                         &facts.polarity, &facts.valence, &facts.degree, &facts.adjective_share}) {
      *value = std::stof(std::string(fields[++field]));
    }
    facts.approval = facts.valence;
    facts.is_adverb = fields.back() == "ADV" ? 1 : 0;
  });
  const VectorTable senses = ReadVectors(folder / "scale.vec", monitor);
  std::vector<WordId> word_of_row;
  for (uint32_t row = 0; row < senses.names.size(); ++row) {
    word_of_row.push_back(lexicon.words.Find(Split(senses.names[row], "#")[0]).value());
  }
  lexicon.SetSenses(word_of_row);
  lexicon.scale_vectors = PackedMatrix(senses.vectors);
  lexicon.side_vectors = PackedMatrix(ReadVectors(folder / "side.vec", monitor).vectors);
  lexicon.kinship_threshold = 0.5F;
  prior.dictionary = ReadDictionary(folder / "links.tsv", lexicon.words);
  return prior;
}

template <typename Keep>
VectorTable KeepRows(const VectorTable& table, const Keep& keep) {
  VectorTable kept;
  for (uint32_t row = 0; row < table.names.size(); ++row) {
    if (!keep(row)) continue;
    kept.names.Add(table.names[row]);
    kept.vectors.Append(table.vectors[row]);
  }
  return kept;
}

// Leaves what speaks of the lexicon's words, and no sentence of the corpus.
void Trim(const Lexicon& lexicon, Learned& learned) {
  const auto are_near = [&](std::string_view x, std::string_view y, double least) {
    const auto a = lexicon.words.Find(x);
    const auto b = lexicon.words.Find(y);
    return a && b && lexicon.Kinship(*a, *b) > least;
  };
  Counts counts;
  for (const CountRow& row : learned.counts.Rows()) {
    bool keep = row.kind == kTotalCount || lexicon.words.Find(row.first);
    if (row.kind >= kFirstPatternCount) {
      const Pattern& pattern = learned.patterns[row.kind - kFirstPatternCount];
      const bool abundant =
          pattern.kind == PatternKind::kOrientation || pattern.source == "sheinman";
      keep = are_near(row.first, row.second, abundant ? kLeastKinship : -100);
    }
    if (keep) counts.Add(row);
  }
  learned.counts = std::move(counts);
  std::erase_if(learned.exemplars, [&](const FoundExemplar& exemplar) {
    const bool abundant = learned.patterns[exemplar.pattern].source != "de-melo";
    return !are_near(exemplar.words[0], exemplar.words[1], abundant ? 0 : -100);
  });
  for (FoundExemplar& one : learned.exemplars)
    one = {0, one.pattern, 0, 0, one.words, one.contexts, ""};

  const auto& [words, contexts] = learned.embedding;
  learned.embedding = {
      KeepRows(words,
               [&, &table = words](uint32_t row) {
                 return row < kKeptWords || (table.counts[row] >= kLeastWordCount &&
                                             lexicon.words.Find(table.names[row]));
               }),
      KeepRows(contexts, [&table = contexts](uint32_t row) {
        const bool picks_senses =
            table.names[row].starts_with("amod<") || table.names[row].starts_with("nsubj>");
        return row < kKeptContexts || (picks_senses && table.counts[row] >= kLeastNounContextCount);
      })};
}

void Pack(sqlite3* db, const fs::path& folder, const fs::path& out) {
  Monitor monitor;
  const Model prior = ReadPrior(folder, monitor);
  const Corpus corpus = Corpus::Find(db, "english");
  Learned learned = ReadLearned(corpus);
  learned.exemplars = ReadExemplars(corpus, learned.patterns.size());
  Trim(prior.lexicon, learned);
  Model english = BuildModel(learned, &prior, monitor);
  english.prior = nullptr;
  english.dictionary = prior.dictionary;
  WorkerPool pool(0, monitor);
  english.scales = ScaleBook(Discover(english, {}, pool).scales);
  ImageWriter writer;
  writer(english);
  std::ofstream file(out, std::ios::binary);
  if (!(file << writer.bytes() << std::flush)) throw Error("cannot write ", out);
  std::cout << english.lexicon.words.size() << " words, " << english.scales.size() << " scales, "
            << writer.bytes().size() << " bytes\n";
}

}  // namespace
}  // namespace scales

// This program links SQLite itself, and must call it once directly to get the table of routines.
#undef sqlite3_auto_extension
#undef sqlite3_open_v2

int main(int argc, char** argv) try {
  if (argc != 4) throw scales::Error("usage: pack_english DATABASE LEXICON_DIR OUT");
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(sqlite3_scales_init));
  sqlite3* db = nullptr;
  const int code = sqlite3_open_v2(argv[1], &db, SQLITE_OPEN_READONLY, nullptr);
  if (code != SQLITE_OK) throw scales::Error("cannot open ", argv[1]);
  scales::Pack(db, argv[2], argv[3]);
  return sqlite3_close(db);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
