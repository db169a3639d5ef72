scales_part(meaning scales_scales)
