/** The model as a subject in somebody else's experiment: their table of trials, and its responses. */
@NullMarked
package org.tessera.experiment.trials;

import org.jspecify.annotations.NullMarked;
