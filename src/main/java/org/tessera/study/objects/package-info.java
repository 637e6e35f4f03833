/** Size, pose and class from the pooling of equivalent fragments (§3.3 and §3.4). */
@NullMarked
package org.tessera.study.objects;

import org.jspecify.annotations.NullMarked;
