scales_part(patterns scales_text)
