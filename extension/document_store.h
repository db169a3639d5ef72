// A corpus's documents, on the shelves of core/training/documents.h.
#pragma once

#include "core/training/counted_spool.h"
#include "core/training/documents.h"
#include "extension/corpus.h"

namespace scales {

// Holds no read open between batches, so other connections can write during a long training.
class DocumentReader : public DocumentSource {
 public:
  explicit DocumentReader(const Corpus& corpus) : corpus_(corpus) {}

  int64_t Count(Shelf shelf) override;
  void Read(Shelf shelf, const Take& take) override;

 private:
  const Corpus& corpus_;
};

class DocumentWriter {
 public:
  explicit DocumentWriter(Corpus& corpus);

  bool Exists(int64_t id);
  int64_t NextRowid();
  // The document's parse; empty if it has none, or has another text.
  std::string ParseOf(int64_t id, std::string_view text);

  // An empty `parse` is none.
  void AddPending(int64_t id, std::optional<std::string_view> text, std::optional<double> rating,
                  std::string_view parse);
  void Remove(int64_t id);
  // Takes the document off the pending shelf, and stores its parse and exemplars.
  void MarkCounted(const CountedDocument& document);

 private:
  Corpus& corpus_;
  Statement exists_;
  Statement last_id_;
  Statement parse_;
  Statement insert_document_;
  Statement insert_pending_;
  Statement insert_parse_;
  Statement insert_exemplar_;
  Statement retire_;
  Statement delete_document_;
  Statement delete_pending_;
  Statement delete_parse_;
  Statement delete_exemplars_;
  Statement restamp_;
};

// The bytes of a stored exemplar. Throws Corrupt if they are not in the text.
std::string_view Excerpt(std::string_view text, uint32_t begin, uint32_t end);

// The part of a document that an exemplar points at, on one line; absent if the document has gone.
std::optional<std::string> ReadSnippet(const Corpus& corpus, const Exemplar& exemplar);

}  // namespace scales
