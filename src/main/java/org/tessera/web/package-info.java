/** The explorer: a page on this computer alone, whose every answer comes from the network. It holds no science. */
@NullMarked
package org.tessera.web;

import org.jspecify.annotations.NullMarked;
