/** The benchmark that {@code src/bench/run} starts. docs/results/speed.md gives its method. */
package org.tessera.bench;
