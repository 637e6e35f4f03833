/** The explorer: a local web page for drawing stimuli and watching a network respond to them. */
@NullMarked
package org.tessera.web;

import org.jspecify.annotations.NullMarked;
