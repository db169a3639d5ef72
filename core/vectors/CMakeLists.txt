scales_part(vectors scales_text Eigen3::Eigen hwy::hwy)
# Highway includes this file again for each instruction set.
set_source_files_properties(kernels.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
