package org.tessera.cli;

import picocli.CommandLine.Command;

@Command(name = "trials", hidden = true)
final class TrialsCommand {}
