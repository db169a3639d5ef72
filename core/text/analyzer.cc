#include "core/text/analyzer.h"

#include "core/base/error.h"
#include "core/text/grammar.h"
#include "core/text/segmenter.h"

namespace scales {

Document Analyze(std::string_view text, Monitor& monitor) {
  if (text.size() > kMaxDocumentBytes) {
    throw TooBig("the text is over ", kMaxDocumentBytes >> 20, " MB; split it into documents");
  }
  const Grammar& grammar = BuiltInGrammar();
  Document document;
  Segment(text, grammar.lexicon, monitor, [&](Sentence sentence) {
    SentenceTraits words(sentence, text, grammar.lexicon);
    grammar.tagger.Apply(words, sentence);
    grammar.parser.Apply(words, sentence);
    document.push_back(std::move(sentence));
  });
  return document;
}

void ParseTagged(Sentence& sentence) {
  const Grammar& grammar = BuiltInGrammar();
  grammar.parser.Apply(SentenceTraits(sentence, {}, grammar.lexicon), sentence);
}

}  // namespace scales
