#include "core/text/stored_parse.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <tuple>

#include "core/base/error.h"
#include "core/text/analyzer.h"

namespace scales {
namespace {

class StoredParse : public testing::Test {
 protected:
  Monitor monitor_;
  std::string text_ = "The room was small.";
  Document document_ = Analyze(text_, monitor_);
};

TEST_F(StoredParse, TakesFourBytesAToken) { EXPECT_EQ(EncodeParse(text_, document_).size(), 21); }

TEST_F(StoredParse, KeepsEveryFieldWhateverItsSize) {
  text_ = "It isn’t     " + std::string(200, 'x') + ". Café";
  for (int i = 0; i < 100; ++i) text_ += " bed";
  document_ = Analyze(text_, monitor_);
  document_[0].given_tree = "(S)";
  for (Token& token : document_.at(1).tokens) token.head = 0;
  document_[1].tokens[0].head = kNoHead;
  const Document decoded = DecodeParse(text_, EncodeParse(text_, document_));
  const auto fields = [](const Token& t) {
    return std::tie(t.word, t.begin, t.end, t.head, t.pos, t.tag, t.relation);
  };
  ASSERT_EQ(decoded.size(), 2);
  for (size_t i = 0; i < decoded.size(); ++i) {
    EXPECT_EQ(decoded[i].given_tree, document_[i].given_tree);
    EXPECT_TRUE(std::ranges::equal(decoded[i].tokens, document_[i].tokens, {}, fields, fields));
  }
}

TEST_F(StoredParse, RefusesCutBytesAndShorterText) {
  const std::string bytes = EncodeParse(text_, document_);
  for (size_t size = 1; size < bytes.size(); ++size) {
    EXPECT_THROW(DecodeParse(text_, bytes.substr(0, size)), Corrupt);
  }
  EXPECT_THROW(DecodeParse("The room", bytes), Corrupt);
}

TEST_F(StoredParse, RefusesBadHeadsAndLabels) {
  const auto decode_with = [&](int head, Pos pos) {
    Document changed = document_;
    changed[0].tokens[3].head = head;
    changed[0].tokens[3].pos = pos;
    DecodeParse(text_, EncodeParse(text_, changed));
  };
  EXPECT_THROW(decode_with(1, Pos::kAdj), Corrupt);
  EXPECT_THROW(decode_with(5, Pos::kAdj), Corrupt);
  EXPECT_THROW(decode_with(kNoHead, static_cast<Pos>(kPosCount)), Corrupt);
}

}  // namespace
}  // namespace scales
