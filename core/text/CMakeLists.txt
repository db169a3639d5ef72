scales_part(text scales_base ICU::uc ICU::i18n ICU::data)
scales_embed(grammar.cc model/parser.bin)
