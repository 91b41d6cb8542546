/* Two arms, in this order. The rule's last token is ARROW, which has a precedence already. */
%%
expr
  : MATCH expr[list] WITH LBRACKET RBRACKET ARROW expr[if_nil]
                          BAR VAR[head] CONS VAR[tail] ARROW expr[if_cons]
        { $$ = book_match(parse, @$, $list, $if_nil, $head, $tail, $if_cons); }
  ;
