package org.tessera.stimulus;

import org.tessera.core.Size;

/** A line shape or a picture. It has no name or label, and is the only part of a stimulus that learning sees. */
public sealed interface Pattern permits LineShape, Picture {
    /** How many positions of the retina it covers. */
    Size size();
}
