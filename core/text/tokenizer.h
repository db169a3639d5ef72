#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/monitor.h"
#include "core/text/lexicon.h"
#include "core/text/sentence.h"

namespace scales {

// Turns text into tokens that have their words and offsets. HTML tags give no tokens. Its
// arguments must outlive it.
class Tokenizer {
 public:
  // A longer run without spaces is cut, which bounds the work on each token.
  static constexpr size_t kMaxChunkBytes = 1024;

  Tokenizer(std::string_view text, const WordList& lexicon, Monitor& monitor)
      : text_(text), lexicon_(lexicon), monitor_(monitor) {}

  bool done() const { return at_ == text_.size(); }

  // Appends tokens until there are at least `enough`. Returns true if it stopped at the end of a
  // paragraph: a blank line, a block tag such as <br /> or <p>, or the end of the text.
  bool Read(size_t enough, std::vector<Token>& tokens);

 private:
  // Steps over spaces and tags. True if they end a paragraph.
  bool SkipGap();
  void ReadChunk();
  void AppendChunk(std::vector<Token>& tokens);
  void PollWhenDue();

  std::string_view text_;
  const WordList& lexicon_;
  Monitor& monitor_;
  size_t at_ = 0;
  size_t polled_at_ = 0;
  std::string chunk_;              // As chunk_splitter.h takes it.
  std::vector<uint32_t> origins_;  // The offset in the text of each byte of chunk_, and of its end.
  std::vector<uint32_t> ends_;
};

}  // namespace scales
