/** Experiments on two layers of spiking cells that learn by STDP (Evans and Stringer, 2012). */
@NullMarked
package org.tessera.study.twolayer;

import org.jspecify.annotations.NullMarked;
