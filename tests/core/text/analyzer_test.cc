#include "core/text/analyzer.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/text/segmenter.h"
#include "core/text/stored_parse.h"

namespace scales {
namespace {

using testing::HasSubstr;

Document Analyzed(std::string_view text) {
  Monitor monitor;
  return Analyze(text, monitor);
}

// Words with spaces between them, and " | " between sentences.
std::string Segmented(std::string_view text) {
  std::string out;
  for (const Sentence& sentence : Analyzed(text)) {
    if (!out.empty()) out += " |";
    for (const Token& token : sentence.tokens) out += (out.empty() ? "" : " ") + token.word;
  }
  return out;
}

// Each token as word/POS/relation>head.
std::string Arcs(const Document& document) {
  std::string out;
  for (const Sentence& sentence : document) {
    for (const Token& token : sentence.tokens) {
      out += Concat(token.word, "/", NameOf(token.pos), "/", NameOf(token.relation), ">",
                    token.head == kNoHead ? "" : sentence.tokens[token.head].word, " ");
    }
  }
  return out;
}

void ExpectSegments(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
  for (const auto& [text, words] : cases) EXPECT_EQ(Segmented(text), words) << text;
}

void ExpectWellFormed(const std::string& text) {
  const Document document = Analyzed(text);
  for (const Sentence& sentence : document) {
    ASSERT_LE(sentence.tokens.size(), kMaxSentenceTokens);
    ASSERT_EQ(std::ranges::count(sentence.tokens, kNoHead, &Token::head), 1) << text;
    for (const Token& token : sentence.tokens) {
      ASSERT_TRUE(token.begin < token.end && !token.word.empty()) << text;
    }
  }
  // Storing checks the offsets' order and that the heads have no cycle.
  EXPECT_EQ(DecodeParse(text, EncodeParse(text, document)).size(), document.size());
}

TEST(Segment, SplitsNegationHoweverItIsTyped) {
  for (const char* text : {"isn't", "isn’t", "isnt", "isn`t", "ISN'T", "is'nt", "isn&#39;t",
                           "isnâ€™t", "isn鈥檛", "isn t", "isn\x92t"}) {
    EXPECT_EQ(Segmented(text), "is not") << text;
  }
  ExpectSegments({{"cannot can't cant", "can not can not can not"},
                  {"wont won't", "will not will not"},
                  {"shouldn't've", "should not 've"},
                  {"its not its fault", "it s not its fault"},
                  {"I want a pint", "i want a pint"}});
}

TEST(Segment, FindsWordsAmongSigns) {
  ExpectSegments({{"dreadful!!!!!", "dreadful !!!!!"},
                  {"#dreadful", "# dreadful"},
                  {"_dreadful_ *bad*", "_ dreadful _ * bad *"},
                  {"ok...dreadful", "ok ... dreadful"},
                  {"comfy😍😍", "comfy 😍 😍"},
                  {"clean/quiet,cheap", "clean / quiet , cheap"},
                  {"B&amp;B", "b & b"},
                  {"$4.50 at 10:30pm", "$ 4.50 at 10:30 pm"},
                  {"see www.example.com/a?b=1.", "see www.example.com/a?b=1 ."},
                  {std::string_view("good\0bad\xFFugly", 13), "good bad ugly"}});
}

TEST(Segment, KeepsHyphenatedWordsWhole) {
  ExpectSegments({{"top-notch, so-so, 5-star", "top-notch , so-so , 5-star"},
                  {"out-of-the-way", "out-of-the-way"},
                  {"nice hotel-very clean--cheap", "nice hotel - very clean -- cheap"}});
}

TEST(Segment, EndsSentences) {
  ExpectSegments({{"very\ngood\r\nbed", "very good bed"},
                  {"good\n \nbad\r\n\r\nugly", "good | bad | ugly"},
                  {"good<br /><BR>very <i class=\"x\">bad</i>", "good | very bad"},
                  {"a <b and c> d", "a < b and c > d"},
                  {"fine.Dreadful bed. never again", "fine . | dreadful bed . | never again"},
                  {"Dr. Lee of St. Ives, e.g. Ann", "dr. lee of st. ives , e.g. ann"},
                  {"Soap etc. The bed sagged", "soap etc. | the bed sagged"},
                  {"\"Why?\" he said. \"No.\" Fine", "\" why ? \" he said . | \" no . \" | fine"},
                  {"Lovely stay The bed was soft", "lovely stay | the bed was soft"},
                  {" \n<p></p>", ""}});
}

TEST(Analyze, GivesByteOffsets) {
  const Token token = Analyzed("<b>café</b> isn’t").at(0).tokens.at(2);
  EXPECT_EQ(token.begin, 15);
  EXPECT_EQ(token.end, 20);
}

TEST(Analyze, AttachesAdjectivesAndAdverbs) {
  const std::pair<const char*, const char*> cases[] = {
      {"Spotless.", "spotless/ADJ/root>"},
      {"Was it clean?", "clean/ADJ/root>"},
      {"Great location, dirty room", "dirty/ADJ/amod>room"},
      {"Room clean, staff friendly.", "staff/NOUN/nsubj>friendly"},
      {"The strap isnt sturdy", "strap/NOUN/nsubj>sturdy"},
      {"The strap isnt sturdy", "not/PART/advmod>sturdy"},
      {"pretty good", "pretty/ADV/advmod>good"},
      {"a pretty room", "pretty/ADJ/amod>room"},
      {"The bed was top-notch.", "top-notch/ADJ/root>"},
      {"comfy😍😍", "comfy/ADJ/root>"},
      {"a life-threatening illness", "life-threatening/ADJ/amod>illness"}};
  for (const auto& [text, arc] : cases) EXPECT_THAT(Arcs(Analyzed(text)), HasSubstr(arc));
}

TEST(Analyze, IgnoresShouting) {
  const std::string quiet = Arcs(Analyzed("not clean. the staff weren't kind"));
  EXPECT_EQ(Arcs(Analyzed("NOT CLEAN. THE STAFF WEREN'T KIND")), quiet);
  EXPECT_EQ(Arcs(Analyzed("Not clean. The staff weren't kind")), quiet);
}

TEST(Analyze, ParseTaggedAgreesWithIt) {
  const Document whole = Analyzed("The old lift was rather slow.");
  Document tagged = whole;
  for (Token& token : tagged[0].tokens) token.head = kNoHead;
  ParseTagged(tagged[0]);
  EXPECT_EQ(Arcs(tagged), Arcs(whole));
}

TEST(Analyze, CutsEndlessSentencesAndWords) {
  for (const char* unit : {"very ", "😍", "a", "<", "a-", "1.", "\u0301", ". "}) {
    std::string text;
    for (int i = 0; i < 5000; ++i) text += unit;
    ExpectWellFormed(text);
  }
}

TEST(Analyze, GivesTreesForAnyMixOfPieces) {
  constexpr std::string_view kPieces[] = {
      "a", "is", "n't", "t",    "'",   "s",      ".",      "-",  "_",    "1", "555",
      " ", "\n", "<",   ">",    "&#",  ";",      "é",      "😍",  "\xC3", "@", ":",
      "/", ")",  "com", "www.", "The", "\u00AD", "\u200D", "鈥", "檛",   ","};
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (int i = 0; i < 12; ++i) text += kPieces[random.Below(std::size(kPieces))];
    ExpectWellFormed(text);
  }
}

TEST(Analyze, StopsWhenAskedAndRefusesHugeText) {
  struct Stopping : Monitor {
    void Poll() override { throw Interrupted(); }
  } monitor;
  EXPECT_THROW(Analyze(std::string(100000, 'a'), monitor), Interrupted);
  EXPECT_THROW(Analyze(std::string(kMaxDocumentBytes + 1, ' '), monitor), TooBig);
}

}  // namespace
}  // namespace scales
