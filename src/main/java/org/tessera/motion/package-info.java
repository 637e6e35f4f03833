/** What drift shows in each frame, and how the image has moved, which is read from the images alone. */
@NullMarked
package org.tessera.motion;

import org.jspecify.annotations.NullMarked;
