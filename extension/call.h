#pragma once

#include <map>
#include <span>

#include "extension/model_cache.h"
#include "extension/sql_monitor.h"
#include "extension/value.h"

namespace scales {

// Corpora that a function keeps open between its calls.
using OpenCorpora = std::map<std::string, std::shared_ptr<OpenCorpus>, std::less<>>;

// The scales that a cursor last read, which serve the rest of its statement.
struct HeldScales {
  std::string corpus;
  ModelPointer model;
};

// One call of an SQL function. Absent arguments read as NULL.
class Call {
 public:
  Call(sqlite3* db, ModelCache& cache, OpenCorpora& corpora,
       std::span<sqlite3_value* const> arguments, HeldScales* held = nullptr)
      : db_(db),
        cache_(cache),
        corpora_(corpora),
        held_(held),
        arguments_(arguments),
        monitor_(db) {}
  Call(const Call&) = delete;
  ~Call() { EndRead(); }

  sqlite3* db() const { return db_; }
  SqlMonitor& monitor() { return monitor_; }

  bool IsNull(size_t index) const;
  // Empty for NULL.
  std::string_view Text(size_t index) const {
    return IsNull(index) ? "" : TextOf(arguments_[index]);
  }
  // The folded text, which must be short enough to be a word or a phrase.
  std::string Phrase(size_t index) const;
  // The phrases of a JSON array or of comma-separated text.
  std::vector<std::string> Phrases(size_t index) const;
  int64_t Integer(size_t index, std::string_view name, int64_t least, int64_t most) const;
  // Absent for NULL and for what is not an integer.
  std::optional<int64_t> IntegerIfAny(size_t index) const;

  // The corpus named by the argument, which must not be NULL.
  Corpus FindCorpus(size_t index) const { return Corpus::Find(db_, Text(index)); }
  // The model of the corpus named by the argument, or built-in English for NULL. It lives as long
  // as the call, and until then the corpus reads as it was when the model was fetched.
  const Model& ModelOf(size_t index, View view = View::kWithPrior);
  // That model's scales. In a join, the first look-up alone asks the database which model it is.
  const ScaleBook& ScalesOf(size_t index);
  // The corpus whose model ModelOf last returned.
  const Corpus& model_corpus() const { return reading_->corpus; }
  // Lets other connections write, during long work that needs only the model.
  void EndRead();
  // What ModelOf last returned, if that was a corpus's.
  const ModelPointer& corpus_model() const { return model_; }

 private:
  sqlite3* db_;
  ModelCache& cache_;
  OpenCorpora& corpora_;
  HeldScales* held_;
  std::span<sqlite3_value* const> arguments_;
  SqlMonitor monitor_;
  ModelPointer model_;
  std::shared_ptr<OpenCorpus> reading_;
};

}  // namespace scales
