/* A name that the common library has too. */
void tree_new(void);
