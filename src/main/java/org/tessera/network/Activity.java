package org.tessera.network;

import org.tessera.conjunction.Recognition;
import org.tessera.pooling.Code;

/** A network's responses in one trial, on rate or spiking {@link Units}. It is valid until the next trial. */
public interface Activity {
    /** The response of all the pools. */
    Code code();

    /** One unit's response, from 0 to 1 before any noise is added. */
    double responseOf(Unit unit);

    /** The network's answer: the winning label and its score. */
    Recognition recognition();
}
