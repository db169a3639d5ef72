scales_part(text scales_base ICU::uc ICU::i18n ICU::data hwy::hwy)
scales_embed(grammar.cc model/parser.bin)
# Highway includes this file again for each instruction set.
set_source_files_properties(classifier.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
