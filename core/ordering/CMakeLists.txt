scales_part(ordering scales_substitution ${GLPK_LIBRARY})
