/** Limits on a source file. They keep every pass linear in the text, and within the default JS stack. */

export const MAX_SOURCE_LENGTH = 10 * 1024 * 1024;

/** Blocks and brackets, counted together. */
export const MAX_NESTING = 200;

/** Nodes from the root to a leaf. Chains such as `a.b().c()` and `p ? a : q ? b : c` add depth with no nesting. */
export const MAX_TREE_DEPTH = 500;

/** Past this many, errors mostly mean that the file is not EML. */
export const MAX_SYNTAX_ERRORS = 100;

/** Each diagnostic carries its source line, so without this a report could be quadratic in a long line. */
export const MAX_REPEATS_ON_A_LINE = 20;

/** CPython refuses to compile a longer integer literal. */
export const MAX_INTEGER_DIGITS = 4300;
