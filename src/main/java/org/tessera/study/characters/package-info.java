/** One-shot learning of handwritten characters, as in Omniglot. */
@NullMarked
package org.tessera.study.characters;

import org.jspecify.annotations.NullMarked;
