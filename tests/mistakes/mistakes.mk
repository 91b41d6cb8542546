# Plants beginners' mistakes in the test programs, and counts how many minicaml explains.

MEASURE := $(BUILD)/tests/mistakes/measure
$(call executable,$(MEASURE),$(wildcard tests/mistakes/*.c))
$(MEASURE): $(minicaml_OBJECTS)
$(call objects,$(wildcard tests/mistakes/*.c)): | $(BUILD)/minicaml/syntax/parser.h
test-programs: $(MEASURE)

.PHONY: mistakes
mistakes: $(MEASURE) $(MINICAML) ## plant mistakes, and count the right hints (SEED=1 COUNT=200 SHOW=yes)
	@$(MEASURE) $(if $(SHOW),-v) $(or $(SEED),1) $(or $(COUNT),200) $(MEASURE)d.ml $(MINICAML) \
	    $(sort $(wildcard tests/programs/*/*.ml tests/bench/*.ml tests/mistakes/programs/*.ml))
