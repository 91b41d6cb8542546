/* Between two minus signs, reduce first: 1 - 2 - 3 is (1 - 2) - 3. */
%left MINUS
