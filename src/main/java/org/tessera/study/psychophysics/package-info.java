/** The limits of human shift invariance (§1.2.1, §3.1), on the network and on two rival accounts. */
@NullMarked
package org.tessera.study.psychophysics;

import org.jspecify.annotations.NullMarked;
