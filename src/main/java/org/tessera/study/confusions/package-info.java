/** Whether higher stages tell apart what the first confuses (§2.2). */
@NullMarked
package org.tessera.study.confusions;

import org.jspecify.annotations.NullMarked;
