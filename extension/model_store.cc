#include "extension/model_store.h"

#include <bit>
#include <cmath>
#include <cstring>

#include "core/vectors/kernels.h"

namespace scales {
namespace {

static_assert(std::endian::native == std::endian::little, "floats are stored little-endian");

constexpr int64_t kMaxCount = 1'000'000'000'000'000'000;

constexpr std::string_view kExemplarColumns =
    "SELECT document, pattern, first_byte, end_byte, x, y, x_contexts, y_contexts, words "
    "FROM {exemplars} ";

int64_t IntegerIn(const Statement& row, int column, int64_t least, int64_t most) {
  const bool is_integer = row.Type(column) == SQLITE_INTEGER;
  const int64_t value = row.Integer(column);
  if (is_integer && value >= least && value <= most) return value;
  throw Corrupt("a stored ", sqlite3_column_name(row.get(), column), " is out of range");
}

float RealWithin(const Statement& row, int column, double bound) {
  const double value = row.Type(column) == SQLITE_FLOAT ? row.Real(column).value_or(NAN) : NAN;
  if (std::abs(value) <= bound) return static_cast<float>(value);
  throw Corrupt("a stored ", sqlite3_column_name(row.get(), column), " is out of range");
}

bool CanStore(std::span<const float> floats) {
  // A short vector has no large value, and its length is the quicker to find.
  return Dot(floats, floats) <= kMaxVectorValue || std::ranges::all_of(floats, [](float value) {
           return std::abs(value) <= kMaxVectorValue;
         });
}

// What could not be read back must not be written.
Blob StoredFloats(std::span<const float> floats) {
  if (!CanStore(floats)) throw Error("training diverged; try fewer epochs");
  return FloatBytes(floats);
}

void DecodeFloats(std::string_view bytes, std::vector<float>& floats) {
  floats.resize(bytes.size() / sizeof(float));
  if (floats.empty() || bytes.size() % sizeof(float) != 0)
    throw Corrupt("stored floats are cut short");
  std::memcpy(floats.data(), bytes.data(), bytes.size());
  if (!CanStore(floats)) throw Corrupt("a stored float is out of range");
}

// Counting would read the whole table. The last id may be damaged, so there is a limit.
size_t LikelyRows(const Corpus& corpus, std::string_view table_name, size_t width) {
  constexpr int64_t kMaxReservedFloats = 64 << 20;
  Statement last = corpus.Prepare(Concat("SELECT max(id) FROM ", table_name));
  last.Step();
  return std::clamp<int64_t>(last.Integer(0), 0, kMaxReservedFloats / width) + 1;
}

VectorTable ReadVectorTable(const Corpus& corpus, std::string_view table_name) {
  Statement select =
      corpus.Prepare(Concat("SELECT id, name, count, vector FROM ", table_name, " ORDER BY id"));
  VectorTable table;
  std::vector<float> vector;
  while (select.Step()) {
    const uint32_t row = IntegerIn(select, 0, table.names.size(), table.names.size());
    DecodeFloats(select.Bytes(3), vector);
    if (vector.size() > kMaxDimensions || (row > 0 && vector.size() != table.vectors.width())) {
      throw Corrupt("stored vectors differ in width");
    }
    if (table.names.Add(select.Text(1)) != row) throw Corrupt("a vector is stored twice");
    table.counts.push_back(IntegerIn(select, 2, 0, int64_t{1} << 50));
    table.vectors.Append(vector);
    if (row == 0) table.vectors.Reserve(LikelyRows(corpus, table_name, vector.size()));
  }
  return table;
}

void WriteVectorTable(Corpus& corpus, std::string_view table_name, const VectorTable& table) {
  corpus.Prepare(Concat("DELETE FROM ", table_name)).Run();
  Statement insert = corpus.Prepare(Concat("INSERT INTO ", table_name, " VALUES (?, ?, ?, ?)"));
  for (uint32_t row = 0; row < table.names.size(); ++row) {
    insert.Run(row, table.names[row], table.counts[row], StoredFloats(table.vectors[row]));
  }
}

FoundExemplar ExemplarFrom(const Statement& row, size_t pattern_count) {
  const auto text = [&](int column) { return std::string(row.Text(column)); };
  const auto offset = [&](int column) {
    return static_cast<uint32_t>(IntegerIn(row, column, 0, UINT32_MAX));
  };
  return {row.Integer(0),
          static_cast<uint32_t>(IntegerIn(row, 1, 0, static_cast<int64_t>(pattern_count) - 1)),
          offset(2),
          offset(3),
          {text(4), text(5)},
          {text(6), text(7)},
          text(8)};
}

}  // namespace

std::vector<Pattern> ReadPatterns(const Corpus& corpus) {
  Statement select = corpus.Prepare("SELECT id, pattern, kind, source FROM {patterns} ORDER BY id");
  std::vector<Pattern> patterns;
  while (select.Step()) {
    const auto number = static_cast<int64_t>(patterns.size());
    IntegerIn(select, 0, number, std::min<int64_t>(number, kMaxStoredPatterns - 1));
    Pattern pattern{std::string(select.Text(1)), {}, std::string(select.Text(3))};
    try {
      pattern.kind = PatternKindNamed(select.Text(2));
    } catch (const Error& error) {
      throw Corrupt(error.what());
    }
    patterns.push_back(std::move(pattern));
  }
  return patterns;
}

void CheckStoredPatterns(const std::vector<Pattern>& patterns) {
  try {
    const PatternSet compiled(patterns);
  } catch (const Error& error) {
    throw Corrupt("a stored ", error.what());
  }
}

Counts ReadCounts(const Corpus& corpus, size_t pattern_count) {
  Statement select = corpus.Prepare("SELECT kind, first, second, count FROM {counts}");
  const auto last_kind = static_cast<int64_t>(kFirstPatternCount + pattern_count) - 1;
  Counts counts;
  while (select.Step()) {
    counts.Add({static_cast<uint16_t>(IntegerIn(select, 0, 0, last_kind)), select.Text(1),
                select.Text(2), IntegerIn(select, 3, 1, kMaxCount)});
  }
  return counts;
}

Learned ReadLearned(const Corpus& corpus) {
  Learned learned;
  learned.patterns = ReadPatterns(corpus);
  learned.counts = ReadCounts(corpus, learned.patterns.size());
  learned.embedding = {ReadVectorTable(corpus, "{vectors}"), ReadVectorTable(corpus, "{contexts}")};
  const size_t width = learned.embedding.words.vectors.width();
  const Matrix& contexts = learned.embedding.contexts.vectors;
  if (contexts.rows() > 0 && contexts.width() != width)
    throw Corrupt("stored vectors differ in width");
  Statement select = corpus.Prepare("SELECT name, weights FROM {networks}");
  while (select.Step()) {
    if (select.Text(0) == "pic") {
      DecodeFloats(select.Bytes(1), learned.pic);
      if (learned.pic.size() != width * (width + 1))
        throw Corrupt("the PIC matrix has the wrong size");
    } else {
      learned.context2vec = select.Bytes(1);
      if (learned.context2vec.empty()) throw Corrupt("a stored network is empty");
    }
  }
  return learned;
}

std::vector<FoundExemplar> ReadExemplars(const Corpus& corpus, size_t pattern_count) {
  Statement select = corpus.Prepare(kExemplarColumns);
  std::vector<FoundExemplar> exemplars;
  Counts seen;
  while (select.Step()) {
    const CountRow pair{static_cast<uint16_t>(select.Integer(1)), select.Text(4), select.Text(5),
                        1};
    if (seen.Get(pair.kind, pair.first, pair.second) == kExemplarsKept) continue;
    seen.Add(pair);
    exemplars.push_back(ExemplarFrom(select, pattern_count));
  }
  return exemplars;
}

ExemplarReader::ExemplarReader(const Corpus& corpus, size_t pattern_count)
    : select_(corpus.Prepare(Concat(kExemplarColumns, "WHERE document = ?"))),
      pattern_count_(pattern_count) {}

std::vector<FoundExemplar> ExemplarReader::Of(int64_t document) {
  std::vector<FoundExemplar> exemplars;
  select_.Bind(document);
  while (select_.Step()) exemplars.push_back(ExemplarFrom(select_, pattern_count_));
  return exemplars;
}

std::vector<NamedScale> ReadScales(const Corpus& corpus) {
  Statement select = corpus.Prepare(
      "SELECT scale, name, pos, consensus, word, rank, position, fit FROM {scales} ORDER BY id");
  std::vector<NamedScale> scales;
  while (select.Step()) {
    const auto count = static_cast<int64_t>(scales.size());
    if (IntegerIn(select, 0, std::max<int64_t>(1, count), count + 1) > count) {
      const auto pos = PosNamed(select.Text(2));
      if (!pos) throw Corrupt("a stored scale has no part of speech");
      scales.push_back({std::string(select.Text(1)), *pos, RealWithin(select, 3, 1e6), {}});
    }
    scales.back().members.push_back({std::string(select.Text(4)),
                                     static_cast<int>(IntegerIn(select, 5, 1, INT32_MAX)),
                                     RealWithin(select, 6, 1), RealWithin(select, 7, 1e6)});
  }
  return scales;
}

Json ReadSettings(const Corpus& corpus) {
  const std::string stored = corpus.GetText(kSettingsKey);
  Json settings = Json::object();
  try {
    if (!stored.empty()) settings = ParseJson(stored, "the stored settings");
  } catch (const Error& error) {
    throw Corrupt(error.what());
  }
  if (!settings.is_object()) throw Corrupt("the stored settings are not an object");
  return settings;
}

std::string ReadVector(const Corpus& corpus, uint32_t row) {
  Statement select = corpus.Prepare("SELECT vector FROM {vectors} WHERE id = ?");
  if (!select.Bind(row).Step()) throw Corrupt("a stored vector is missing");
  return std::string(select.Bytes(0));
}

Blob FloatBytes(std::span<const float> floats) {
  return {{reinterpret_cast<const char*>(floats.data()), floats.size_bytes()}};
}

void WritePatterns(Corpus& corpus, std::span<const Pattern> patterns) {
  corpus.Prepare("DELETE FROM {patterns}").Run();
  Statement insert = corpus.Prepare("INSERT INTO {patterns} VALUES (?, ?, ?, ?)");
  for (size_t i = 0; i < patterns.size(); ++i) {
    insert.Run(i, patterns[i].text, NameOf(patterns[i].kind), patterns[i].source);
  }
}

void AddCounts(Corpus& corpus, const Counts& changes) {
  Statement add = corpus.Prepare(
      "INSERT INTO {counts} VALUES (?, ?, ?, ?) "
      "ON CONFLICT (kind, first, second) DO UPDATE SET count = count + ?4 WHERE count + ?4 <= ?5");
  Statement prune =
      corpus.Prepare("DELETE FROM {counts} WHERE (kind, first, second, count) = (?, ?, ?, 0)");
  for (const CountRow& row : changes.Rows()) {
    add.Run(row.kind, row.first, row.second, row.count, kMaxCount);
    if (row.count > kMaxCount || sqlite3_changes(corpus.db()) == 0) {
      throw TooBig("the count of ", Quoted(row.first), " would be over 10^18");
    }
    if (row.count < 0) prune.Run(row.kind, row.first, row.second);
  }
}

void WriteEmbedding(Corpus& corpus, const Embedding& embedding) {
  WriteVectorTable(corpus, "{vectors}", embedding.words);
  WriteVectorTable(corpus, "{contexts}", embedding.contexts);
}

void WriteNetworks(Corpus& corpus, std::span<const float> pic, std::string_view context2vec) {
  corpus.Prepare("DELETE FROM {networks}").Run();
  Statement insert = corpus.Prepare("INSERT INTO {networks} VALUES (?, ?)");
  if (!pic.empty()) insert.Run("pic", StoredFloats(pic));
  if (!context2vec.empty()) insert.Run("context2vec", Blob{context2vec});
}

void WriteScales(Corpus& corpus, std::span<const NamedScale> scales) {
  corpus.Prepare("DELETE FROM {scales}").Run();
  Statement insert = corpus.Prepare("INSERT INTO {scales} VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (size_t i = 0; i < scales.size(); ++i) {
    const NamedScale& scale = scales[i];
    for (const NamedScale::Member& member : scale.members) {
      insert.Run(i + 1, scale.name, NameOf(scale.pos), scale.consensus, member.word, member.rank,
                 member.position, member.fit);
    }
  }
}

}  // namespace scales
