/** A result as a folder, from which its figures and its page are drawn. */
@NullMarked
package org.tessera.report;

import org.jspecify.annotations.NullMarked;
