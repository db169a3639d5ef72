#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/worker_pool.h"
#include "core/text/sentence.h"

namespace scales {

struct StoredDocument {
  int64_t id = 0;
  std::string text;
  std::optional<double> rating;
  std::string parse;  // As core/text/stored_parse.h encodes it; empty if pending and not parsed.
};

enum class Shelf : uint8_t {
  kCounted,
  kPending,  // Written since the last training.
  kRetired,  // Counted, then deleted or replaced.
};

// A corpus's documents, streamed in batches of a few megabytes.
class DocumentSource {
 public:
  using Take = std::function<void(std::vector<StoredDocument>& batch)>;

  virtual ~DocumentSource() = default;
  virtual int64_t Count(Shelf shelf) = 0;
  virtual void Read(Shelf shelf, const Take& take) = 0;
};

// What is done with a shelf: `each` runs on the workers, then `batch` on the calling thread.
struct ShelfVisitor {
  std::string_view stage;
  std::function<void(size_t index, const StoredDocument&, const Document&, size_t worker)> each;
  std::function<void(std::span<const StoredDocument>, std::span<const Document>)> batch;
};

// Decodes each document's parse, or makes and encodes one if it has none.
void VisitShelf(DocumentSource& source, Shelf shelf, WorkerPool& pool, const ShelfVisitor& visitor);

}  // namespace scales
