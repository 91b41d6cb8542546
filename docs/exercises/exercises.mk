# Checking an attempt at an exercise, and proving that each exercise can be solved.

.PHONY: exercise test-exercises
exercise: $(PROGRAMS) $(LINKS) ## check your answer to an exercise: make exercise NAME=plus
	@sh docs/exercises/check.sh '$(NAME)'

test-exercises: ## show that each exercise's check fails before its solution and passes after
	@sh tests/count.sh sh tests/docs/exercises.sh
