package org.tessera.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.io.Table;
import org.tessera.network.Attention;
import org.tessera.network.Network;
import org.tessera.network.Sighting;
import org.tessera.network.Trial;
import org.tessera.stimulus.Stimulus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "find",
        description = {
            "Search each stimulus as a scene, and report every taught shape in it with its place.",
            "Prints scene,x,y,label,score and the window that was attended, a row for each shape found."
        },
        footer = "%nExample: tessera find letters.tessera docs/letters.csv --criterion 0.4")
final class FindCommand extends Subcommand {
    @Mixin
    private StimulusOptions options;

    @Option(
            names = "--at",
            paramLabel = "X,Y",
            description = StimulusOptions.PLACE + " Default: a CSV's own coordinates, or 0,0 for a picture.")
    private Optional<Position> at = Optional.empty();

    @Option(
            names = "--window",
            paramLabel = "WxH",
            description = "The size of the window of attention. Default: fitted to the taught shapes.")
    private Optional<Size> window = Optional.empty();

    @Option(
            names = "--criterion",
            paramLabel = "SCORE",
            description = "Report only scores of at least this, up to 1. Default: " + Attention.FOR_LINES
                    + " for line shapes, and " + Attention.FOR_PICTURES + " for pictures.")
    private Optional<Double> criterion = Optional.empty();

    @Override
    void execute() {
        Attention attention = new Attention(window, criterion);
        List<Stimulus> stimuli = options.stimuli();
        Map<String, Position> corners = at.isEmpty() ? options.corners() : Map.of();

        List<Trial> scenes = stimuli.stream()
                .map(scene -> new Trial(scene, corners.getOrDefault(scene.name(), at.orElse(Position.ORIGIN))))
                .toList();
        Table table =
                Table.of("scene", "x", "y", "label", "score", "window_x", "window_y", "window_width", "window_height");
        try (Network network = options.network(progress)) {
            List<List<Sighting>> found = options.showing(() -> network.find(scenes, attention));
            for (int k = 0; k < scenes.size(); k++) {
                for (Sighting seen : found.get(k)) {
                    Region in = seen.window();
                    table.add(
                            scenes.get(k).stimulus().name(),
                            seen.at().x(),
                            seen.at().y(),
                            seen.label(),
                            seen.score(),
                            in.x(),
                            in.y(),
                            in.width(),
                            in.height());
                }
            }
        }
        print(table);
    }
}
