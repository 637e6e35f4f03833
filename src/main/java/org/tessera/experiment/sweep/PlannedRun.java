package org.tessera.experiment.sweep;

import java.util.List;

/** A job, with its name in messages and the values of the varied keys that it stands for. */
record PlannedRun(String name, List<String> values, Job job) {}
