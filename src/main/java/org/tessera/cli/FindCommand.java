package org.tessera.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
final class FindCommand implements Runnable {
    @Mixin
    private StimulusOptions options;

    @Option(
            names = "--at",
            paramLabel = "X,Y",
            description = StimulusOptions.PLACE + " Default: where a table draws the scene, or 0,0 for a picture.")
    private @Nullable Position at;

    @Option(
            names = "--window",
            paramLabel = "WxH",
            description = "The size of the window of attention. Default: fitted to the taught shapes.")
    private @Nullable Size window;

    @Option(
            names = "--criterion",
            paramLabel = "SCORE",
            description = "The least score that is reported, above 0 and at most 1. Default: " + Attention.FOR_LINES
                    + " for line shapes, and " + Attention.FOR_PICTURES + " for pictures.")
    private @Nullable Double criterion;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        Attention attention = new Attention(Optional.ofNullable(window), Optional.ofNullable(criterion));
        List<Stimulus> stimuli = options.stimuli();
        Map<String, Position> corners = at == null ? options.corners() : Map.of();
        Position otherwise = at == null ? new Position(0, 0) : at;
        List<Trial> scenes = stimuli.stream()
                .map(scene -> new Trial(scene, corners.getOrDefault(scene.name(), otherwise)))
                .toList();
        Table table =
                Table.of("scene", "x", "y", "label", "score", "window_x", "window_y", "window_width", "window_height");
        try (ProgressBars progress = terminal.progress();
                Network network = options.network(progress)) {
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
        terminal.print(table);
    }
}
