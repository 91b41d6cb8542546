# dentaku, the subtraction calculator of chapters 2 and 3.

$(call program,calc/dentaku,$(wildcard calc/*.[cly]) $(call stages,calc,dentaku))
