# The common library, and the tool that the build uses on grammars.

$(LIBCOMMON): $(call objects,$(wildcard common/*.c))
	$(call step,AR)
	$(Q)rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/common/options.o: OWN_CFLAGS = -DVERSION='"$(VERSION)"'
$(BUILD)/common/line_reader.o: OWN_CFLAGS = $(if $(LIBEDIT_LIBS),-DHAVE_LIBEDIT)

GRAMMAR_TOOL_SOURCES := $(wildcard common/tools/*.c) \
    $(addprefix common/,arena.c automaton.c source.c text.c tree.c tree_view.c)

$(GRAMMAR_TOOL): $(GRAMMAR_TOOL_SOURCES:%.c=$(BUILD)/host/%.o)
	$(call step,LINK)
	$(Q)$(HOST_CC) $(HOST_CFLAGS) -o $@ $^
