scales_part(vectors scales_text Eigen3::Eigen hwy::hwy)
