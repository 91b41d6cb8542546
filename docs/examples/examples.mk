# Each folder here with a parser.y in it is a small language, built as $(BUILD)/examples/FOLDER.

EXAMPLE_NAMES := $(patsubst docs/examples/%/parser.y,%,$(wildcard docs/examples/*/parser.y))
$(foreach name,$(EXAMPLE_NAMES), \
    $(call executable,$(BUILD)/examples/$(name),$(wildcard docs/examples/$(name)/*.[cly])))

.PHONY: examples
examples: $(EXAMPLE_NAMES:%=$(BUILD)/examples/%) ## build the small languages in docs/examples/
test-programs: examples
