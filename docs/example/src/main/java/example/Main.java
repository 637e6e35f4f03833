package example;

import java.nio.file.Path;
import org.tessera.core.Progress;
import org.tessera.experiment.Config;
import org.tessera.experiment.Generalisation;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.io.Output;

/** Runs a config with {@link Handover} as its rule, beside all the controls. */
public final class Main {
    private Main() {}

    /** Takes the config, and a new folder for the tables and the report. */
    public static void main(String[] arguments) {
        Config.Resolved config = Config.load(Path.of(arguments[0])).resolve();
        Output folder = Output.folder(Path.of(arguments[1]), false);
        Setup setup = config.experiment().setup().with(new Handover(3));
        Result result = new Generalisation(setup).run(config.seed(), Progress.SILENT);
        folder.write(result::save);
        result.tables().get("conditions").rows().forEach(row -> System.out.println(row.subList(0, 2)));
    }
}
