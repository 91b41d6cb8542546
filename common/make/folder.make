# folder.make - lets `make` work inside a folder, by handing each goal to the Makefile above.
# The folder's own Makefile sets GOAL to what a plain `make` builds there.

.DEFAULT_GOAL := above
.PHONY: above $(MAKECMDGOALS)
above:
	@$(MAKE) --no-print-directory -C $(or $(ROOT),..) $(patsubst $(notdir $(GOAL)),$(GOAL),$(or $(MAKECMDGOALS),$(GOAL))) \
	    CALLED_FROM='$(CURDIR)'
$(MAKECMDGOALS): above ; @:
