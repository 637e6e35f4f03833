package org.tessera.experiment.sweep;

import java.util.Optional;
import org.tessera.experiment.Result;

/**
 * How many of a sweep's runs have finished, failed or are still waiting.
 *
 * @param waiting those that are left to other shards
 * @param result once none is waiting, the tables that were written, each under the name of its file
 */
public record Standing(int finished, int failed, int waiting, Optional<Result> result) {}
