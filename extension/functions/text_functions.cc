// The functions that read running text.
#include "core/meaning/answers.h"
#include "core/meaning/mentions.h"
#include "core/patterns/tree_match.h"
#include "core/substitution/substitutes.h"
#include "core/text/analyzer.h"
#include "core/text/unicode.h"
#include "extension/function.h"
#include "extension/functions/method_options.h"

namespace scales {
namespace {

// Turns byte offsets, which must not go backwards, into the arguments of SQL's substr().
class CharacterSpans {
 public:
  explicit CharacterSpans(std::string_view text) : text_(text) {}

  struct Span {
    std::string_view text;
    size_t start;
    size_t length;
  };

  Span Of(size_t begin, size_t end) {
    characters_ += CountCharacters(text_.substr(bytes_, begin - bytes_));
    bytes_ = begin;
    // SQLite takes stray continuation bytes for part of a multibyte character before them.
    const bool ends_wide = end > begin && (text_[end - 1] & 0x80) != 0;
    while (ends_wide && end < text_.size() && (text_[end] & 0xC0) == 0x80) ++end;
    const std::string_view slice = text_.substr(begin, end - begin);
    return {slice, characters_ + 1, CountCharacters(slice)};
  }

 private:
  std::string_view text_;
  size_t bytes_ = 0;
  size_t characters_ = 0;
};

Value NullIfEmpty(std::string text) { return text.empty() ? Value() : Value(std::move(text)); }

void ParseRows(Call& call, Rows& rows) {
  CharacterSpans spans(call.Text(0));
  int number = 0;
  for (const Sentence& sentence : Analyze(call.Text(0), call.monitor())) {
    ++number;
    for (size_t i = 0; i < sentence.tokens.size(); ++i) {
      const Token& token = sentence.tokens[i];
      const auto span = spans.Of(token.begin, token.end);
      rows.Add(number, i + 1, span.text, NameOf(token.pos), NameOf(token.tag), token.head + 1,
               NameOf(token.relation), span.start, span.length, token.word);
    }
  }
}

void MentionRows(Call& call, Rows& rows) {
  const Model& model = call.ModelOf(1);
  // substr() cannot see past a NUL, so no offset beyond one could be used.
  const std::string_view text = call.Text(0).substr(0, call.Text(0).find('\0'));
  CharacterSpans spans(text);
  for (const Sentence& sentence : Analyze(text, call.monitor())) {
    call.monitor().Poll();
    for (Mention& mention : FindMentions(model, text, sentence)) {
      const auto span = spans.Of(mention.begin, mention.end);
      rows.Add(model.word(mention.phrase.word), span.text, NameOf(mention.pos),
               NullIfEmpty(std::move(mention.target)),
               NullIfEmpty(std::move(mention.phrase.modifier)), mention.phrase.negated,
               mention.scale ? Value(*mention.scale + 1) : Value(), Rounded(mention.position),
               Rounded(mention.valence), span.start, span.length);
    }
  }
}

void SubstituteRows(Call& call, Rows& rows) {
  Options options(call.Text(3));
  SubstituteOptions wanted;
  wanted.method = ReadSubstitution(options, "method").value_or(wanted.method);
  wanted.candidates = options.Words("candidates");
  wanted.limit = options.Integer("limit", 1, 10'000)
                     .value_or(wanted.candidates.empty() ? wanted.limit : wanted.candidates.size());
  wanted.occurrence = options.Integer("occurrence", 1, INT32_MAX).value_or(1);
  const View view = ReadView(options);
  options.Finish();
  int rank = 0;
  float last_score = Substituter::kUnknown;
  for (const Substitute& substitute : FindSubstitutes(call.ModelOf(2, view), call.Text(0),
                                                      call.Phrase(1), wanted, call.monitor())) {
    if (std::exchange(last_score, substitute.score) != substitute.score) ++rank;
    rows.Add(substitute.word, rank, static_cast<double>(substitute.score));
  }
}

void TreeMatchRows(Call& call, Rows& rows) {
  for (TreeMatch& match : MatchTrees(call.Text(0), Tregex(call.Text(1)), call.monitor())) {
    Json captures = Json::object();
    for (auto& [name, tree] : match.captures) captures[name] = std::move(tree);
    rows.Add(std::move(match.match), Dump(captures));
  }
}

Reading ReadDialogue(Call& call) {
  Options options(call.Text(3));
  const auto method = options.Choose<AnswerMethod>(
      "method", {{"combined", AnswerMethod::kCombined}, {"wilkinson", AnswerMethod::kWilkinson}});
  const View view = ReadView(options);
  options.Finish();
  return ReadAnswer(call.ModelOf(2, view), call.Text(0), call.Text(1), method, call.monitor());
}

const char* AnswerName(Answer answer) {
  return answer == Answer::kYes ? "yes" : answer == Answer::kNo ? "no" : "uncertain";
}

Value AnswerValue(Call& call) { return AnswerName(ReadDialogue(call).answer); }

Value Explanation(Call& call) {
  const Reading reading = ReadDialogue(call);
  Json json = JsonObject({{"answer", AnswerName(reading.answer)},
                          {"confidence", Rounded(reading.confidence)},
                          {"rule", reading.rule}});
  for (const auto& [prefix, term] :
       {std::pair("question", reading.asked), std::pair("answer", reading.said)}) {
    json[Concat(prefix, "_word")] = term ? Json(term->word) : Json();
    json[Concat(prefix, "_phrase")] = term ? Json(term->phrase) : Json();
    json[Concat(prefix, "_position")] = term ? Json(Rounded(term->position)) : Json();
  }
  json["negated"] = reading.said && reading.said->negated;
  return Dump(json);
}

}  // namespace

Functions TextFunctions() {
  return {
      {{"iqap_answer", 2, 4, false, AnswerValue}, {"iqap_explain", 2, 4, false, Explanation}},
      {{"scale_parse",
        {"sentence INTEGER", "token INTEGER", "word TEXT", "pos TEXT", "tag TEXT", "head INTEGER",
         "relation TEXT", "start INTEGER", "length INTEGER", "normal TEXT"},
        {"text"},
        1,
        ParseRows},
       {"scale_mentions",
        {"word TEXT", "phrase TEXT", "pos TEXT", "target TEXT", "modifier TEXT", "negated INTEGER",
         "scale INTEGER", "position REAL", "valence REAL", "start INTEGER", "length INTEGER"},
        {"text", "corpus"},
        1,
        MentionRows},
       {"scale_substitutes",
        {"word TEXT", "rank INTEGER", "score REAL"},
        {"sentence", "target", "corpus", "options"},
        2,
        SubstituteRows},
       {"scale_tree_match",
        {"match TEXT", "captures TEXT"},
        {"text_or_tree", "pattern"},
        2,
        TreeMatchRows}}};
}

}  // namespace scales
