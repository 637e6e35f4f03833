/** Sweeps: one experiment run for many values of its keys and many seeds, on any number of machines. */
@NullMarked
package org.tessera.experiment.sweep;

import org.jspecify.annotations.NullMarked;
