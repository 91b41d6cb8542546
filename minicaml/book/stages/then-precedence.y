/* Below ELSE, so an else is shifted, and joins the nearest if. */
%nonassoc THEN
