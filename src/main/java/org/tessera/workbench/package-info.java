/** The work behind the commands: choosing a config, checkpoints, teaching, maps, recordings and replays. */
@NullMarked
package org.tessera.workbench;

import org.jspecify.annotations.NullMarked;
