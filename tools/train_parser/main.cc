// Trains model/parser.bin. DATA_DIR holds treebanks/{ewt,gum}-train.conllu.xz and
// corpora/*.jsonl.xz. It needs the xz program and WordNet 3.0.
#include <fstream>
#include <iostream>

#include "core/base/image.h"
#include "tools/train_parser/build_lexicon.h"
#include "tools/train_parser/train_grammar.h"

namespace scales {
namespace {

void TrainToFile(const std::filesystem::path& data, const char* out_path, const char* wordnet) {
  WordList lexicon = BuildLexicon(data / "corpora", WordNet(wordnet));
  std::vector<Example> examples;
  for (const char* name : {"ewt-train.conllu.xz", "gum-train.conllu.xz"}) {
    ReadExamples(data / "treebanks" / name, lexicon, examples);
  }
  AddFragments(lexicon, examples);
  Grammar grammar = TrainGrammar(std::move(lexicon), examples);
  ImageWriter writer;
  writer(grammar);
  std::ofstream out(out_path, std::ios::binary);
  if (!(out << writer.bytes() << std::flush)) throw Error("cannot write ", out_path);
}

}  // namespace
}  // namespace scales

int main(int argc, char** argv) {
  if (argc != 3 && argc != 4) {
    std::cerr << "usage: train_parser DATA_DIR OUT [WORDNET_DIR]\n";
    return 2;
  }
  try {
    scales::TrainToFile(argv[1], argv[2], argc == 4 ? argv[3] : "/usr/share/wordnet");
  } catch (const std::exception& error) {
    std::cerr << "train_parser: " << error.what() << '\n';
    return 1;
  }
}
