package org.tessera.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Region;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.network.Lesion;
import org.tessera.network.Network;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "lesion",
        description = {
            "Cut synapses from F1 to the pools: those that meet all of the options that are given.",
            "The conjunction units are then held fixed, so 'train --from' shows how the pools recover."
        },
        footer = "%nExample: tessera lesion letters.tessera --region 12,12,10,10 --out scotoma.tessera")
final class LesionCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "NETWORK", description = "A network that train or teach saved.")
    private Path file;

    @Option(
            names = "--region",
            paramLabel = "X,Y,WIDTH,HEIGHT",
            hideParamSyntax = true,
            split = ",",
            description = "Those from this part of the retina.")
    private List<Integer> region = new ArrayList<>();

    @Option(names = "--share", paramLabel = "SHARE", description = "A random share of them, up to 1.")
    private @Nullable Double share;

    @Option(names = "--pools", paramLabel = "N", split = ",", description = "Those of these pools, numbered from 0.")
    private List<Integer> pools = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "NETWORK", description = "The file to save it in.")
    private Path out;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        Lesion lesion = lesion();
        Output output = force.file(out, Product.NETWORK);
        // What is cut is lost, so the intact network is kept even under --force.
        Inputs.of(command).requireSpared(out);
        try (Network network = NetworkFile.load(file)) {
            Lesion.Damage damage = InputException.at(file, () -> network.lesion(lesion));
            NetworkFile.save(network, output);
            terminal.say(String.format(
                    Locale.ROOT,
                    "Saved %s: %,d synapses cut, and %,d pools left with none.",
                    out,
                    damage.synapses(),
                    damage.poolsLost()));
        }
    }

    private Lesion lesion() {
        InputException.require(
                !region.isEmpty() || share != null || !pools.isEmpty(),
                "say what to cut, with --region, --share or --pools");
        InputException.require(
                region.isEmpty() || region.size() == 4, "--region needs four whole numbers, X,Y,WIDTH,HEIGHT");
        return new Lesion(
                region.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new Region(region.get(0), region.get(1), region.get(2), region.get(3))),
                share == null ? 1 : share,
                pools);
    }
}
