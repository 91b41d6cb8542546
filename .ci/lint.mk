# `make lint` checks every C file and shell script; FILES="calc common/diag.c" checks fewer.

# clang-tidy compiles each file, so it needs the headers that bison writes.
lint_headers := $(patsubst %.y,$(BUILD)/%.h,$(wildcard */parser.y */*/parser.y docs/examples/*/parser.y))

.PHONY: lint
lint: $(lint_headers) ## run clang-format, clang-tidy and shellcheck, on everything or on FILES=...
	@FLAGS='$(LANGUAGE_FLAGS) $(WARNINGS) -DVERSION="$(VERSION)" -DHAVE_LIBEDIT' sh .ci/lint $(FILES)
