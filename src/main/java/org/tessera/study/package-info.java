/** Particular experiments, each built on the general machinery in {@code experiment}. */
@NullMarked
package org.tessera.study;

import org.jspecify.annotations.NullMarked;
