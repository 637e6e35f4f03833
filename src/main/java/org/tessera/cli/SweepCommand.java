package org.tessera.cli;

import picocli.CommandLine.Command;

@Command(name = "sweep", hidden = true)
final class SweepCommand {}
