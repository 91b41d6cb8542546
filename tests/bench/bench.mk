# The benchmarks: see run.sh.

$(BUILD)/host/measure: $(BUILD)/host/tests/bench/measure.o
	$(call step,LINK)
	$(Q)$(HOST_CC) $(HOST_CFLAGS) -o $@ $<

.PHONY: bench
bench: $(MINICAML) $(BUILD)/host/measure ## compare time and memory with OCaml's; ONLY="fib start-up" runs some
	@BUILD=$(BUILD) sh tests/bench/run.sh $(ONLY)
