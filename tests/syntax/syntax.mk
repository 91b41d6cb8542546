# The tool that grouping_test.sh runs.
READINGS := $(BUILD)/tests/syntax/readings
$(call executable,$(READINGS),tests/syntax/readings.c tests/unit/minicaml/random_text.c)
$(READINGS): $(minicaml_OBJECTS)
test-programs: $(READINGS)
