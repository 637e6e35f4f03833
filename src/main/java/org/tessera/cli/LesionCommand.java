package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tessera.core.InputException;
import org.tessera.core.Region;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.network.Lesion;
import org.tessera.network.Network;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lesion",
        description = {
            "Cut synapses between the fragment detectors (F1) and the pools.",
            "A synapse is cut only if it meets all of the options given. The conjunction units then stop",
            "learning, so that a test after 'train --from' shows how far the pools have recovered."
        },
        footer = "%nExample: tessera lesion letters.tessera --region 12,12,10,10 --out scotoma.tessera")
final class LesionCommand extends WritingCommand {
    @Parameters(index = "0", paramLabel = "NETWORK", description = "A network that train or teach saved.")
    private Path file;

    @Option(
            names = "--region",
            paramLabel = "X,Y,WIDTH,HEIGHT",
            hideParamSyntax = true,
            split = ",",
            description = "Cut only synapses from this part of the retina.")
    private List<Integer> region = new ArrayList<>();

    @Option(names = "--share", paramLabel = "SHARE", description = "Cut only a random share of them, from 0 to 1.")
    private Optional<Double> share = Optional.empty();

    @Option(names = "--pools", paramLabel = "N", split = ",", description = "Cut only in these pools, from 0 up.")
    private List<Integer> pools = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "NETWORK", description = "The file to save it in.")
    private Path out;

    @Override
    void execute() {
        Lesion lesion = lesion();
        Output output = claimFile(out, Product.NETWORK);
        // A lesion cannot be undone, so even --force does not replace the intact network.
        Inputs.of(spec).requireSpared(out);
        try (Network network = NetworkFile.load(file)) {
            Lesion.Damage damage = InputException.at(file, () -> network.lesion(lesion));
            NetworkFile.save(network, output);
            say(String.format(
                    Locale.ROOT,
                    "Saved %s: %,d synapses cut, and %,d pools left with none.",
                    out,
                    damage.synapses(),
                    damage.poolsLost()));
        }
    }

    private Lesion lesion() {
        require(
                !region.isEmpty() || share.isPresent() || !pools.isEmpty(),
                "say what to cut, with --region, --share or --pools");
        require(region.isEmpty() || region.size() == 4, "--region needs four whole numbers, X,Y,WIDTH,HEIGHT");
        return new Lesion(
                region.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new Region(region.get(0), region.get(1), region.get(2), region.get(3))),
                share.orElse(1.0),
                pools);
    }
}
