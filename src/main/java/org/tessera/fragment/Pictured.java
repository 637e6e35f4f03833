package org.tessera.fragment;

import org.tessera.stimulus.Picture;

/** A library whose fragments are small square pictures, each detected at its centre. */
public interface Pictured {
    /** A fragment, with a pixel for each sample. */
    Picture picture(int type);

    /** The pixels of the retina that a fragment covers, to a side. */
    int side(int type);
}
