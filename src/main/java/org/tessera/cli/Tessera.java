package org.tessera.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Size;
import org.tessera.core.Version;
import org.tessera.io.Program;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code tessera} command. Results go to standard output, messages to standard error. */
@Command(
        name = "tessera",
        description = "Shift-invariant recognition by the conjunction of fragments (Ullman and Soloviev, 1999).",
        mixinStandardHelpOptions = true,
        versionProvider = Tessera.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        sortSynopsis = false,
        usageHelpWidth = 100)
public final class Tessera implements IVersionProvider {
    private static final int BAD_INPUT = 2;
    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            SweepCommand.class,
            PlotCommand.class,
            TrainCommand.class,
            TeachCommand.class,
            LesionCommand.class,
            RecognizeCommand.class,
            FindCommand.class,
            DetectCommand.class,
            ExplainCommand.class,
            EncodeCommand.class,
            MapCommand.class,
            RecordCommand.class,
            TrialsCommand.class,
            ExploreCommand.class,
            InspectCommand.class,
            ExportCommand.class,
            ReconstructCommand.class,
            CensusCommand.class,
            ReproduceCommand.class,
            JvmCommand.class);

    public static void main(String[] arguments) {
        System.exit(run(writer(FileDescriptor.out), writer(FileDescriptor.err), arguments));
    }

    /** Runs a command and gives its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        CommandLine command = commandLine(out, err, List.of(arguments))
                .setParameterExceptionHandler((problem, all) -> misuse(problem, err))
                .setExecutionExceptionHandler((problem, where, parsed) -> {
                    if (problem instanceof InputException) {
                        return complain(err, String.valueOf(problem.getMessage()));
                    }
                    throw problem;
                });
        try {
            Program.namedPlugins();
            int status = command.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
            return out.checkError() ? complain(err, "standard output could not be written") : status;
        } catch (InputException e) {
            return complain(err, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return complain(
                    err, "out of memory; use fewer stimuli or a smaller network, or set TESSERA_JAVA_OPTS=-Xmx…");
        }
    }

    @Override
    public String[] getVersion() {
        return new String[] {"tessera " + Version.current()};
    }

    /** Setting up a command in picocli is slow, so if the first argument names one, the others are left out. */
    static CommandLine commandLine(PrintWriter out, PrintWriter err, List<String> arguments) {
        CommandLine tessera = new CommandLine(new Tessera());
        String first = arguments.isEmpty() ? "" : arguments.get(0);
        COMMANDS.stream()
                .filter(type -> type.getSimpleName().equals(StringUtils.capitalize(first) + "Command"))
                .findFirst()
                .ifPresentOrElse(tessera::addSubcommand, () -> listAll(tessera, arguments));
        return tessera.registerConverter(Position.class, NumberPair.POSITION)
                .registerConverter(Size.class, NumberPair.SIZE)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** Lists every command, for help and suggestions. Only one that the arguments name gets its options. */
    private static void listAll(CommandLine tessera, List<String> arguments) {
        for (Class<?> type : COMMANDS) {
            Command about = type.getAnnotation(Command.class);
            CommandSpec listed = CommandSpec.create().name(about.name());
            listed.usageMessage().description(about.description()).hidden(about.hidden());
            tessera.addSubcommand(arguments.contains(about.name()) ? type : listed);
        }
        tessera.addSubcommand(CommandLine.HelpCommand.class);
    }

    private static int misuse(ParameterException problem, PrintWriter err) {
        complain(err, String.valueOf(problem.getMessage()));
        UnmatchedArgumentException.printSuggestions(problem, err);
        err.println("See '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    private static int complain(PrintWriter err, String message) {
        err.println("tessera: " + message);
        return BAD_INPUT;
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
