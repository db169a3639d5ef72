scales_part(consensus scales_base Eigen3::Eigen)
