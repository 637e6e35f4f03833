/** Tools that work on a saved network: checkpoints, replays of its training, and its response maps. */
@NullMarked
package org.tessera.workbench;

import org.jspecify.annotations.NullMarked;
