scales_part(training scales_scales)
