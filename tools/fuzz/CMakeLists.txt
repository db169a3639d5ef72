# libFuzzer programs, fuzz_NAME for each NAME.cc. They need Clang; scripts/fuzz builds and runs them.
function(scales_fuzzer name library)
  add_executable(fuzz_${name} ${name}.cc)
  target_link_libraries(fuzz_${name} PRIVATE ${library})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

scales_fuzzer(text scales_text)
scales_fuzzer(conllu scales_text)
scales_fuzzer(trees scales_text)
scales_fuzzer(tregex scales_patterns)
scales_fuzzer(vectors scales_vectors)
scales_fuzzer(blobs scales_vectors)
