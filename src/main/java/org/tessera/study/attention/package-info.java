/** Scenes, clutter, occlusion and jumbled parts: what attention and overlapping fragments are for (§2.2, §3.1). */
@NullMarked
package org.tessera.study.attention;

import org.jspecify.annotations.NullMarked;
