package org.tessera.network;

import org.tessera.conjunction.Recognition;
import org.tessera.pooling.Code;

/** What a network does in one trial, on either kind of {@link Units}. It lasts only until the next trial. */
public interface Activity {
    /** The response of all the pools. */
    Code code();

    /** One unit's response, from 0 to 1 but for any noise. */
    double responseOf(Unit unit);

    /** The label that it answers with. */
    Recognition recognition();
}
