scales_part(model scales_patterns scales_vectors)
scales_embed(english.cc model/english.bin)
