/* To the right, and between the comparisons and arithmetic. */
%right CONS
