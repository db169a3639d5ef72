#include "core/base/embed.h"
#include "core/base/image.h"
#include "core/model/model.h"

SCALES_EMBED(EnglishImage, "model/english.bin")

namespace scales {

const Model& English() {
  static const Model english = [] {
    Model model;
    ImageReader reader(EnglishImage());
    reader(model);
    return model;
  }();
  return english;
}

}  // namespace scales
