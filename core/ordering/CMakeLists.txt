scales_part(ordering scales_substitution sqlite-scales::glpk)
