/** What the Python package in {@code src/python} calls. It takes and gives values in bulk, as each call has a cost. */
@NullMarked
package org.tessera.python;

import org.jspecify.annotations.NullMarked;
