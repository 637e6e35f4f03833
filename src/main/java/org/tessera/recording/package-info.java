/** Records from a network as a physiologist would: spikes, response maps, and where pools have synapses. */
@NullMarked
package org.tessera.recording;

import org.jspecify.annotations.NullMarked;
