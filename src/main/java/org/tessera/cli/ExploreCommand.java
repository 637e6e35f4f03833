package org.tessera.cli;

import picocli.CommandLine.Command;

@Command(name = "explore", hidden = true)
final class ExploreCommand {}
