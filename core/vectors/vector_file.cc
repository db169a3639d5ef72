#include "core/vectors/vector_file.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/base/line_reader.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

constexpr size_t kMaxVectorNameBytes = 4096;

using Fields = std::vector<std::string_view>;

struct VectorHeader {
  uint64_t rows;
  uint64_t width;
};

void SplitAtBlanks(std::string_view line, Fields& fields) {
  fields.clear();
  size_t begin = 0;
  for (size_t i = 0; i <= line.size(); ++i) {
    if (i < line.size() && line[i] != ' ' && line[i] != '\t') continue;
    if (i > begin) fields.push_back(line.substr(begin, i - begin));
    begin = i + 1;
  }
}

// Moves to the next line that is not blank.
bool NextFields(LineReader& reader, std::string& line, Fields& fields) {
  while (reader.Next(line)) {
    SplitAtBlanks(line, fields);
    if (!fields.empty()) return true;
  }
  return false;
}

template <typename Number>
std::optional<Number> ParseField(std::string_view field) {
  if (field.starts_with('+')) field.remove_prefix(1);
  Number number = 0;
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), number);
  if (error != std::errc() || end != field.data() + field.size()) return std::nullopt;
  return number;
}

bool IsNumberField(std::string_view field) { return ParseField<double>(field).has_value(); }

// The numbers at the end of a line, whose first field is always a name.
size_t CountValues(const Fields& fields) {
  return std::find_if_not(fields.rbegin(), fields.rend() - 1, IsNumberField) - fields.rbegin();
}

std::optional<VectorHeader> ParseVectorHeader(const Fields& fields) {
  if (fields.size() != 2) return std::nullopt;
  const std::optional<uint64_t> rows = ParseField<uint64_t>(fields[0]);
  const std::optional<uint64_t> width = ParseField<uint64_t>(fields[1]);
  if (!rows || !width) return std::nullopt;
  return VectorHeader{*rows, *width};
}

// Collects entries. `unit` and a number name an entry's place in errors.
class VectorCollector {
 public:
  explicit VectorCollector(std::string_view unit) : unit_(unit) {}

  void Add(size_t place, std::string_view name, std::span<const float> values) {
    const auto fail = [&](const auto&... cause) { throw Error(unit_, " ", place, ": ", cause...); };
    if (!std::ranges::all_of(values,
                             [](float value) { return std::abs(value) <= kMaxVectorValue; })) {
      fail("a value is NaN, infinite or too large");
    }
    // word2vec cuts long words at a byte, which can be inside a character.
    size_t whole = name.size();
    for (; !IsUtf8(name.substr(0, whole)); --whole) {
      if (name.size() - whole == 3 || static_cast<uint8_t>(name[whole - 1]) < 0x80) {
        fail("the word is not UTF-8; save the file as UTF-8");
      }
    }
    std::string folded = Fold(name.substr(0, whole));
    if (whole < name.size()) folded += "\uFFFD";
    ++entries_;
    if (folded.empty() || table_.names.Add(folded) < table_.vectors.rows()) return;
    table_.vectors.Append(values);
    table_.counts.push_back(0);
  }

  size_t entries() const { return entries_; }
  VectorTable Finish() && { return std::move(table_); }

 private:
  std::string_view unit_;
  size_t entries_ = 0;
  VectorTable table_;
};

// Fills `values` from the last fields and returns the name before them, which may have spaces.
std::string_view ParseTextRow(const Fields& fields, const LineReader& reader,
                              std::span<float> values) {
  const auto fail_ragged = [&] {
    reader.Fail("expected a word and ", values.size(), " numbers, but found ", fields.size() - 1,
                " after ", Quoted(fields[0]));
  };
  if (fields.size() <= values.size()) fail_ragged();
  const size_t first = fields.size() - values.size();
  for (size_t i = 0; i < values.size(); ++i) {
    const std::optional<double> value = ParseField<double>(fields[first + i]);
    if (!value) reader.Fail(Quoted(fields[first + i]), " is not a number");
    values[i] = static_cast<float>(*value);
  }
  if (std::any_of(&fields[1], &fields[first], IsNumberField)) fail_ragged();
  return {fields[0].begin(), fields[first - 1].end()};
}

// Whether the first entry after a header is binary: not a row of text, nor text with a mistake.
bool StartsWithBinary(std::istream& in, size_t width) {
  const std::streampos start = in.tellg();
  std::string sample(kMaxVectorNameBytes + width * sizeof(float), '\0');
  sample.resize(in.rdbuf()->sgetn(sample.data(), sample.size()));
  if (!in.seekg(start)) throw Error("vectors must come from a file, not a pipe");
  sample.erase(0, sample.find_first_not_of(" \t\r\n"));
  const size_t space = sample.find(' ');
  if (space == std::string::npos) return false;
  Fields fields;
  SplitAtBlanks(std::string_view(sample).substr(0, sample.find_first_of("\r\n")), fields);
  if (CountValues(fields) >= width) return false;
  const std::string values = sample.substr(space + 1, width * sizeof(float));
  const auto is_control = [](uint8_t c) { return c < ' ' && c != '\t' && c != '\r' && c != '\n'; };
  return std::ranges::any_of(values, is_control) || !IsUtf8(values);
}

// Each entry is a word, a space and little-endian floats, with or without a line end.
VectorTable ReadBinaryEntries(std::streambuf& in, VectorHeader header, Monitor& monitor) {
  VectorCollector collector("entry");
  std::vector<float> values(header.width);
  const std::streamsize size = values.size() * sizeof(float);
  for (size_t entry = 1;; ++entry) {
    monitor.Poll();
    std::string name;
    for (int c = in.sbumpc(); c != ' ' && c != EOF; c = in.sbumpc()) {
      if (name.size() == kMaxVectorNameBytes) throw Error("entry ", entry, ": the word has no end");
      name.push_back(static_cast<char>(c));
    }
    name.erase(0, name.find_first_not_of("\r\n"));
    if (entry > header.rows) {
      if (name.empty() && in.sgetc() == EOF) return std::move(collector).Finish();
      throw Error("entry ", entry, ": the header promises only ", header.rows, " vectors of ",
                  header.width, " numbers");
    }
    if (in.sgetn(reinterpret_cast<char*>(values.data()), size) != size) {
      throw Error("entry ", entry, ": the file ends, but its header promises ", header.rows,
                  " vectors of ", header.width, " numbers");
    }
    collector.Add(entry, name, values);
  }
}

}  // namespace

VectorTable ReadVectorFile(std::istream& in, Monitor& monitor) {
  LineReader reader(in, monitor);
  std::string line;
  Fields fields;
  if (!NextFields(reader, line, fields)) throw Error("the file has no vectors");
  const size_t first_line = reader.line_number();
  const std::optional<VectorHeader> header = ParseVectorHeader(fields);
  const size_t width = header ? header->width : CountValues(fields);
  if (width == 0 || (header && header->rows == 0)) {
    reader.Fail("expected the number of vectors and their width, or a word and its numbers, ",
                "with spaces between them, but found ", Quoted(line));
  }
  if (width > kMaxDimensions) {
    throw TooBig("line ", first_line, ": vectors of ", width, " numbers are over the limit of ",
                 kMaxDimensions);
  }
  if (header && StartsWithBinary(in, width))
    return ReadBinaryEntries(*in.rdbuf(), *header, monitor);

  VectorCollector collector("line");
  std::vector<float> values(width);
  for (bool more = !header || NextFields(reader, line, fields); more;
       more = NextFields(reader, line, fields)) {
    collector.Add(reader.line_number(), ParseTextRow(fields, reader, values), values);
  }
  if (header && collector.entries() != header->rows) {
    throw Error("line ", first_line, ": the header promises ", header->rows,
                " vectors, but the file has ", collector.entries());
  }
  return std::move(collector).Finish();
}

}  // namespace scales
