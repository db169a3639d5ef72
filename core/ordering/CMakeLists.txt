scales_part(ordering scales_base ${GLPK_LIBRARY})
