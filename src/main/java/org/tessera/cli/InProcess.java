package org.tessera.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.core.InputException;
import org.tessera.experiment.Result;
import org.tessera.experiment.Rival;
import org.tessera.network.Units;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Runs commands inside another program, such as Python. Bad input throws, and results are not printed. */
public final class InProcess {
    private final StringWriter messages = new StringWriter();

    /** Does {@code tessera train} with these arguments. */
    public void train(String... arguments) {
        command("train", arguments).<TrainCommand>getCommand().run();
    }

    /** Does {@code tessera run}, with other models scored beside the controls. */
    public Result run(List<Rival> rivals, String... arguments) {
        RunCommand run = command("run", arguments).getCommand();
        run.rivals = rivals;
        run.run();
        return Objects.requireNonNull(run.found);
    }

    /** The complete lines of messages and progress written since the last call. Any thread may call it. */
    public String takeMessages() {
        StringBuffer text = messages.getBuffer();
        String lines = text.substring(0, text.lastIndexOf("\n") + 1);
        text.delete(0, lines.length());
        return lines;
    }

    /** The kind of unit that options such as {@code --units=spiking} ask for. */
    public static Units units(String... options) {
        // Starting picocli would take longer than recognising a picture.
        if (options.length == 0) {
            return new Units.Rate();
        }
        UnitsOptions units = new UnitsOptions();
        parse(new CommandLine(units).setCaseInsensitiveEnumValuesAllowed(true), options);
        return units.units();
    }

    private CommandLine command(String name, String... arguments) {
        CommandLine tessera =
                Tessera.commandLine(new PrintWriter(Writer.nullWriter()), new PrintWriter(messages), List.of(name));
        parse(tessera, ArrayUtils.insert(0, arguments, name));
        return Objects.requireNonNull(tessera.getSubcommands().get(name));
    }

    private static void parse(CommandLine command, String... arguments) {
        try {
            command.parseArgs(arguments);
        } catch (ParameterException e) {
            throw new InputException(String.valueOf(e.getMessage()), e);
        }
    }
}
