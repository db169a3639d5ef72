#include "core/training/documents.h"

#include "core/base/error.h"
#include "core/text/analyzer.h"
#include "core/text/stored_parse.h"

namespace scales {

void VisitShelf(DocumentSource& source, Shelf shelf, WorkerPool& pool,
                const ShelfVisitor& visitor) {
  const auto total = static_cast<double>(source.Count(shelf));
  double done = 0;
  std::vector<Document> parsed;  // Reused, so that the workers free what the last batch left.
  source.Read(shelf, [&](std::vector<StoredDocument>& batch) {
    parsed.resize(batch.size());
    pool.Run(batch.size(), [&](size_t index, size_t worker) {
      StoredDocument& stored = batch[index];
      try {
        if (shelf == Shelf::kPending && stored.parse.empty()) {
          parsed[index] = Analyze(stored.text, pool.MonitorFor(worker));
          stored.parse = EncodeParse(stored.text, parsed[index]);
        } else {
          parsed[index] = DecodeParse(stored.text, stored.parse);
        }
        if (visitor.each) visitor.each(index, stored, parsed[index], worker);
      } catch (Error& error) {
        error.Prefix(shelf == Shelf::kRetired ? "a removed row" : Concat("row ", stored.id));
        throw;
      }
    });
    if (visitor.batch) visitor.batch(batch, parsed);
    done += static_cast<double>(batch.size());
    pool.monitor().Report(visitor.stage, done / std::max(done, total));
  });
}

}  // namespace scales
