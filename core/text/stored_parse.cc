#include "core/text/stored_parse.h"

#include <algorithm>

#include "core/base/bytes.h"
#include "core/text/unicode.h"

namespace scales {
namespace {

struct BitField {
  int shift;
  uint32_t all_set;

  uint32_t Pack(uint64_t value) const { return std::min<uint64_t>(value, all_set) << shift; }
  uint32_t Unpack(uint32_t bits) const { return (bits >> shift) & all_set; }
};

constexpr BitField kPosBits{0, 31}, kTagBits{5, 63}, kRelationBits{11, 63}, kGapBits{17, 3},
    kLengthBits{19, 31}, kHeadBits{24, 127}, kOwnWordBit{31, 1};
constexpr size_t kPackedTokenBytes = 4;

void EncodeToken(std::string_view text, const Token& token, int index, uint32_t previous_end,
                 std::string& out) {
  if (token.begin < previous_end || token.end < token.begin || token.end > text.size()) {
    throw Error("the token ", Quoted(token.word), " is out of place in its text");
  }
  const uint32_t gap = token.begin - previous_end;
  const uint32_t length = token.end - token.begin;
  uint32_t head = 0;
  if (token.head != kNoHead) {
    head = token.head < index ? 2 * (index - token.head) - 1 : 2 * (token.head - index);
  }
  const bool own_word =
      !std::ranges::equal(text.substr(token.begin, length), token.word, {}, AsciiLower);
  const uint32_t bits = kPosBits.Pack(static_cast<uint8_t>(token.pos)) |
                        kTagBits.Pack(static_cast<uint8_t>(token.tag)) |
                        kRelationBits.Pack(static_cast<uint8_t>(token.relation)) |
                        kGapBits.Pack(gap) | kLengthBits.Pack(length) | kHeadBits.Pack(head) |
                        kOwnWordBit.Pack(own_word);
  for (size_t i = 0; i < kPackedTokenBytes; ++i) out.push_back(static_cast<char>(bits >> 8 * i));
  if (gap >= kGapBits.all_set) AppendNumber(out, gap);
  if (length >= kLengthBits.all_set) AppendNumber(out, length);
  if (head >= kHeadBits.all_set) AppendNumber(out, head);
  if (own_word) AppendString(out, token.word);
}

template <typename Label>
Label StoredLabel(uint32_t value, size_t count) {
  if (value >= count) throw Corrupt("a stored parse has an unknown label");
  return static_cast<Label>(value);
}

void DecodeToken(std::string_view text, ByteReader& reader, int64_t index, int64_t count,
                 uint32_t previous_end, Token& token) {
  const std::string_view packed = reader.Bytes(kPackedTokenBytes);
  uint32_t bits = 0;
  for (size_t i = 0; i < kPackedTokenBytes; ++i) {
    bits |= uint32_t{static_cast<uint8_t>(packed[i])} << 8 * i;
  }
  const auto value_of = [&](BitField field) -> int64_t {
    const uint32_t value = field.Unpack(bits);
    return value == field.all_set ? reader.Number(UINT32_MAX) : value;
  };
  token.pos = StoredLabel<Pos>(kPosBits.Unpack(bits), kPosCount);
  token.tag = StoredLabel<Tag>(kTagBits.Unpack(bits), kTagCount);
  token.relation = StoredLabel<Relation>(kRelationBits.Unpack(bits), kRelationCount);

  const uint64_t begin = previous_end + value_of(kGapBits);
  const uint64_t end = begin + value_of(kLengthBits);
  if (end > text.size()) throw Corrupt("a stored parse runs past the end of its text");
  token.begin = begin;
  token.end = end;

  if (const int64_t code = value_of(kHeadBits); code != 0) {
    const int64_t head = code % 2 == 1 ? index - (code + 1) / 2 : index + code / 2;
    if (head < 0 || head >= count) throw Corrupt("a stored parse has a head outside its sentence");
    token.head = static_cast<int>(head);
  }

  if (kOwnWordBit.Unpack(bits) != 0) {
    token.word = reader.String();
  } else {
    token.word = text.substr(begin, end - begin);
    for (char& c : token.word) c = AsciiLower(c);
  }
}

}  // namespace

std::string EncodeParse(std::string_view text, const Document& document) {
  std::string out;
  uint32_t previous_end = 0;
  for (const Sentence& sentence : document) {
    AppendNumber(out, 2 * sentence.tokens.size() + !sentence.given_tree.empty());
    if (!sentence.given_tree.empty()) AppendString(out, sentence.given_tree);
    int index = 0;
    for (const Token& token : sentence.tokens) {
      EncodeToken(text, token, index++, previous_end, out);
      previous_end = token.end;
    }
  }
  return out;
}

Document DecodeParse(std::string_view text, std::string_view bytes) {
  Document document;
  uint32_t previous_end = 0;
  for (ByteReader reader(bytes); !reader.done();) {
    const uint64_t header = reader.Number();
    const uint64_t count = header / 2;
    if (count == 0 || count > reader.remaining() / kPackedTokenBytes) {
      throw Corrupt("a stored parse has a wrong count of tokens");
    }
    Sentence& sentence = document.emplace_back();
    if (header % 2 == 1) sentence.given_tree = reader.String();
    sentence.tokens.resize(count);
    int64_t index = 0;
    for (Token& token : sentence.tokens) {
      DecodeToken(text, reader, index++, static_cast<int64_t>(count), previous_end, token);
      previous_end = token.end;
    }
    if (FindHeadCycle(sentence)) throw Corrupt("a stored parse has a cycle of heads");
  }
  return document;
}

}  // namespace scales
