/** What altered experience and lesions do to trained pools, with the readout held fixed. */
@NullMarked
package org.tessera.study.experience;

import org.jspecify.annotations.NullMarked;
