/** Finding things in scenes: windows are proposed and scored, and the best suppress the rest. */
@NullMarked
package org.tessera.search;

import org.jspecify.annotations.NullMarked;
