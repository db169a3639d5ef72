#include "core/training/ngrams.h"

#include <charconv>

#include "core/base/line_reader.h"
#include "core/base/split.h"
#include "core/model/usage.h"
#include "core/text/unicode.h"

namespace scales {

Counts ReadNgrams(std::istream& in, const PatternSet& patterns, Monitor& monitor) {
  Counts counts;
  LineReader reader(in, monitor);
  std::vector<std::string> words;
  for (std::string line; reader.Next(line);) {
    const std::vector<std::string_view> fields = Split(line, " \t");
    if (fields.empty()) continue;
    const std::string_view number = fields.back();
    int64_t count = 0;
    const auto [end, failure] =
        std::from_chars(number.data(), number.data() + number.size(), count);
    if (fields.size() < 2 || failure != std::errc() || end != number.data() + number.size() ||
        count < 0) {
      reader.Fail("expected words, a tab and a whole count, not ", Quoted(line));
    }
    if (!IsUtf8(line)) reader.Fail("the text is not UTF-8");
    if (line.find('\t') < line.rfind('\t', number.data() - line.data())) {
      reader.Fail("expected one tab, between the words and the count, in ", Quoted(line));
    }
    words.clear();
    for (const std::string_view word : std::span(fields).first(fields.size() - 1)) {
      words.push_back(word == "n't" ? "not" : Fold(word));
    }
    counts.Add({kTotalCount, kNgramTotal, "", 1});
    if (words.size() == 1) {
      counts.Add({kWordCount, words[0], NameOf(Pos::kX), count});
      counts.Add({kTotalCount, kWordTotal, "", count});
    } else if (words.size() == 2 && TellsOfIntensity(words[0])) {
      counts.Add({kModifierCount, words[1], words[0], count});
    }
    for (const PatternMatch& match : patterns.MatchNgram(words)) {
      counts.Add({static_cast<uint16_t>(kFirstPatternCount + match.pattern), words[match.x],
                  words[match.y], count});
    }
  }
  if (counts.Get(kTotalCount, kNgramTotal) == 0) throw Error("the file has no n-grams");
  return counts;
}

}  // namespace scales
