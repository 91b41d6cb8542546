# Every command that the manual shows is a test: see commands_test.sh.

.PHONY: record-docs
record-docs: test-programs ## rewrite the output that the docs show (in PAGES="..." or all of them)
	@RECORD=1 BUILD=$(BUILD) sh tests/docs/commands_test.sh $(PAGES)
