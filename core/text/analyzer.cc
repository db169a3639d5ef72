#include "core/text/analyzer.h"

#include "core/base/error.h"
#include "core/text/grammar.h"
#include "core/text/segmenter.h"

namespace scales {
namespace {

constexpr size_t kSentencesAtOnce = 32;

void TagAndParse(std::span<Sentence> sentences, std::string_view text) {
  const Grammar& grammar = BuiltInGrammar();
  std::vector<SentenceTraits> words;
  words.reserve(sentences.size());
  for (const Sentence& sentence : sentences) words.emplace_back(sentence, text, grammar.lexicon);
  RunInTurns(words.size(), [&](size_t i) { return grammar.tagger.Apply(words[i], sentences[i]); });
  RunInTurns(words.size(), [&](size_t i) { return grammar.parser.Apply(words[i], sentences[i]); });
}

}  // namespace

Document Analyze(std::string_view text, Monitor& monitor) {
  if (text.size() > kMaxDocumentBytes) {
    throw TooBig("the text is over ", kMaxDocumentBytes >> 20, " MB; split it into documents");
  }
  Document document;
  // In batches, so that the segmenter's polls of the monitor stay close together.
  Segment(text, BuiltInGrammar().lexicon, monitor, [&](Sentence sentence) {
    document.push_back(std::move(sentence));
    if (document.size() % kSentencesAtOnce == 0) {
      TagAndParse(std::span(document).last(kSentencesAtOnce), text);
    }
  });
  TagAndParse(std::span(document).last(document.size() % kSentencesAtOnce), text);
  return document;
}

void ParseTagged(Sentence& sentence) {
  const Grammar& grammar = BuiltInGrammar();
  grammar.parser.Apply(SentenceTraits(sentence, {}, grammar.lexicon), sentence).Finish();
}

}  // namespace scales
