#pragma once

#include "core/consensus/consensus.h"
#include "core/scales/members.h"

namespace scales {

// Informants' lists, whose items are indexes into `words`.
struct Panel {
  void AddList(std::span<const WordId> listed);

  std::vector<WordId> words;
  std::vector<FreeList> lists;
};

// The seeds and the words nearest to them each list the familiar words on either side of their
// scale.
Panel AskNeighbours(const Model& model, std::span<const WordId> seeds,
                    std::optional<size_t> wanted);

// Substituters fill the seeds' slots in exemplar sentences (thesis 4.1).
Panel AskExemplars(const Model& model, std::span<const WordId> seeds, const MemberOptions& options,
                   Monitor& monitor);

}  // namespace scales
