/** Figures: general kinds of chart that are drawn from tables, and sketches of stimuli and fragments. */
@NullMarked
package org.tessera.plot;

import org.jspecify.annotations.NullMarked;
