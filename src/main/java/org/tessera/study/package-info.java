/** Experiments that are clients of {@code experiment}, which knows none of them. */
@NullMarked
package org.tessera.study;

import org.jspecify.annotations.NullMarked;
