/** The paper's own tables and figures, worked out again and set beside what it reports. */
@NullMarked
package org.tessera.study.paper;

import org.jspecify.annotations.NullMarked;
