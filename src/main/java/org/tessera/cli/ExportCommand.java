package org.tessera.cli;

import picocli.CommandLine.Command;

@Command(name = "export", hidden = true)
final class ExportCommand {}
