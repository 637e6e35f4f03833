/** Size that is learned from looming, as position is from drift (§3.3). */
@NullMarked
package org.tessera.study.sizes;

import org.jspecify.annotations.NullMarked;
