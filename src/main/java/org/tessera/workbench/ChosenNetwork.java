package org.tessera.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.tessera.conjunction.Readout;
import org.tessera.core.Parameters;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Joints;
import org.tessera.fragment.Patches;
import org.tessera.fragment.SelectedBy;
import org.tessera.network.Description;
import org.tessera.network.Stage;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Pyramid;

/**
 * A network chosen to suit some stimuli, and whether they should loom (grow and shrink) as they drift.
 *
 * @param extent the smallest size that holds any of them
 * @param survey what they look like, unless they are line shapes
 */
record ChosenNetwork(int count, Size extent, Optional<Survey> survey, Description network, Optional<Looming> looming) {
    // How many F1 positions a figure should span: ideally for a drawing and for a photograph, at the least, and so few
    // that the user is warned.
    private static final int DRAWN_ACROSS = 18;
    private static final int PHOTOGRAPH_ACROSS = 28;
    private static final int FEWEST_ACROSS = 9;
    private static final int TOO_FEW_ACROSS = 6;
    /** The most positions across a picture if sizes are learned too, which takes three times the F1 units. */
    private static final int LOOMING_ACROSS = 50;
    /** A figure must span this many positions for the widest fragments to be of use. */
    private static final int COARSE_ACROSS = 12;
    /** Spare positions, so that a stimulus can be shown clear of where it was taught. */
    private static final int MARGIN = 4;
    /** A cap on F1 units, as training time grows with their number. */
    private static final int MOST_UNITS = 12_000_000;

    private static final int TYPES = 1024;
    /** With at least this many pictures, twice as many fragment types are learned. */
    private static final int MANY = 5000;
    /**
     * Fragments that see which way the contrast goes: enough to tell a figure from its negative, but so few that both
     * can still belong to one class.
     */
    private static final int POLARITY_TYPES = 48;
    /** Five levels cover a 2.5-fold range of sizes. */
    private static final int MOST_LEVELS = 5;

    static ChosenNetwork of(List<Pattern> patterns) {
        Size extent = patterns.stream().map(Pattern::size).reduce(Size::union).orElseThrow();
        if (patterns.get(0) instanceof LineShape) {
            Stage.Plan lines = Stage.Plan.of("lines", new Fragments.Lines(Joints.TWO));
            return new ChosenNetwork(
                    patterns.size(), extent, Optional.empty(), network(extent, 1, 1, List.of(lines)), Optional.empty());
        }
        Survey survey = Survey.of(patterns.stream().map(Picture::of).toList());
        double suited = Math.min(
                survey.figure() / (survey.isDrawn() ? DRAWN_ACROSS : PHOTOGRAPH_ACROSS),
                survey.smallFigure() / FEWEST_ACROSS);
        int side = extent.longerSide();
        int finest = (side - 1) / Description.MOST_ACROSS + 1;
        int flat = Math.max(finest, (int) Math.round(suited));
        while (flat > finest && !survey.survives(flat)) {
            flat--;
        }
        int coarser = Math.max(flat, (side - 1) / LOOMING_ACROSS + 1);
        Optional<Looming> looming = survey.mixedSizes()
                .filter(sizes -> survey.isDrawn() && survey.smallFigure() / coarser >= TOO_FEW_ACROSS);
        int scale = looming.isPresent() ? coarser : flat;
        int levels =
                looming.map(sizes -> Math.min(MOST_LEVELS, sizes.steps() + 1)).orElse(1);
        List<Stage.Plan> stages =
                stages(survey, scale, patterns.size() < MANY ? TYPES : 2 * TYPES, mostTypes(extent, scale, levels));
        return new ChosenNetwork(
                patterns.size(), extent, Optional.of(survey), network(extent, scale, levels, stages), looming);
    }

    /** The choice, as sections of a config. */
    Map<String, Object> keys() {
        Map<String, Object> keys = Settings.map("network", Parameters.write(network));
        looming.ifPresent(sizes -> keys.put("training", Map.of("looming", List.of(sizes.smallest(), sizes.largest()))));
        return keys;
    }

    /** The choice, in lines for the user to read. */
    List<String> account() {
        int scale = network.scale();
        List<String> lines = new ArrayList<>();
        lines.add(
                text("tessera chose for %,d %s of up to %s:", count, survey.isEmpty() ? "shapes" : "pictures", extent));
        lines.add(text("  scale      %d pixel%s to each position of F1", scale, scale == 1 ? "" : "s"));
        lines.add("  retina     " + network.retina());
        for (Stage.Plan stage : network.stages()) {
            lines.add((stage.equals(network.stages().get(0)) ? "  fragments  " : " ".repeat(13))
                    + stage.fragments().about(scale));
        }
        looming.ifPresent(sizes -> lines.add(text(
                "  levels     %d, learned as the pictures loom between %.0f and %.0f pixels",
                network.levels(), sizes.smallest(), sizes.largest())));
        lines.add("  drift      until the pools stop improving");
        if (scale > 1 && survey.orElseThrow().smallFigure() / scale < TOO_FEW_ACROSS) {
            lines.add("Warning: the smallest figures are too small, beside the largest picture, to be seen well. Crop"
                    + " the pictures to their figures, and bring them nearer to one size.");
        }
        if (scale > 1 && !survey.orElseThrow().survives(scale)) {
            lines.add("Warning: these pictures are mostly detail that is too fine for that scale. Crop them, or set a"
                    + " smaller network.scale.");
        }
        return lines;
    }

    /** A drawing is known by its outline, and a photograph by its faint shading and its texture as well. */
    private static List<Stage.Plan> stages(Survey survey, int scale, int types, int most) {
        double across = survey.figure() / scale;
        int samples = across < FEWEST_ACROSS ? 5 : 7;
        int spacing = across < COARSE_ACROSS || !survey.survives(2 * scale) ? 1 : 2;
        double threshold = survey.isDrawn() ? 0.2 : 0.05;
        if (!survey.isDrawn() && spacing > 1) {
            int each = Math.min(types / 2, most / 3);
            return List.of(
                    Stage.Plan.of("fine", new Patches(each, 5, 1, threshold)),
                    Stage.Plan.of("medium", new Patches(each, 5, 2, threshold)),
                    Stage.Plan.of("coarse", new Patches(each, 7, 2, threshold)));
        }
        boolean oneWay = !survey.isBothWays();
        Stage.Plan patches = Stage.Plan.of(
                "patches",
                new Patches(
                        SelectedBy.CLUSTERED, Math.min(types, most), samples, spacing, threshold, 1, oneWay, false));
        return oneWay
                ? List.of(patches)
                : List.of(patches, Stage.Plan.of("polarity", new Patches(POLARITY_TYPES, samples, 1, threshold)));
    }

    private static Description network(Size extent, int scale, int levels, List<Stage.Plan> stages) {
        Size retina = positions(extent, scale).scaled(scale, scale);
        return new Description(
                retina, scale, levels, stages, Readout.DEFAULT, Optional.empty(), false, Optional.empty());
    }

    /** The retina in positions: twice the stimuli's size, plus a margin. */
    private static Size positions(Size extent, int scale) {
        return new Size(
                2 * ((extent.width() - 1) / scale + 1) + MARGIN, 2 * ((extent.height() - 1) / scale + 1) + MARGIN);
    }

    private static int mostTypes(Size extent, int scale, int levels) {
        return MOST_UNITS
                / new Pyramid(positions(extent, scale), levels).sheet().area();
    }

    private static String text(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
