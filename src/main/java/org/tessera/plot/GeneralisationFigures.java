package org.tessera.plot;

import org.tessera.io.Table;

/** The charts of the generalisation test, each drawn from one of its tables. */
public final class GeneralisationFigures {
    private static final String ACCURACY = "Accuracy (share of trials, with 95% interval)";

    private static final String COINCIDENT = " In the key, ≈ marks a curve that lies on the one before it.";

    private GeneralisationFigures() {}

    public static Chart controls(Table conditions, double chance) {
        return bars("Recognition at new places, beside the controls", conditions, ACCURACY)
                .with("y-name", "at other places")
                .with("beside", "at_taught_place")
                .with("beside-name", "at the taught place, where tested")
                .with("chance", chance)
                .captioned("Main is the network under test, and the others are its controls. One that is right at the"
                        + " taught place, and wrong at others, has learned the stimuli but is not invariant to shift."
                        + " No answer counts as wrong, so a control may be below chance.");
    }

    public static Chart comparison(Table conditions, int seeds) {
        return bars(
                        "Recognition at new places",
                        conditions,
                        "Accuracy (mean of " + seeds + " seeds, with 95% interval)")
                .captioned("Every condition was trained and tested on the same seeds. Intervals are over the seeds.");
    }

    public static Chart learningCurve(Table curves) {
        return accuracy("Recognition at new places, as training goes on", curves)
                .x("frames", "Frames shown")
                .logX()
                .captioned("The same test, given after more and more unlabelled frames. A control that does not learn"
                        + " is level." + COINCIDENT);
    }

    public static Chart byDistance(Table distances) {
        return accuracy("Recognition by distance from the taught place", distances)
                .x("distance", "Distance from the taught place (positions)")
                .wholeX()
                .captioned("Distance 0 is the taught place itself. Recognition that is invariant to shift is level."
                        + " Neighbouring distances are taken together until a point has 30 trials." + COINCIDENT);
    }

    public static Chart information(Table cells, int labels) {
        return Chart.lines("What one unit tells about which of " + labels + " labels is shown", cells)
                .x("rank", "Rank of the unit")
                .wholeX()
                .y("bits", "Single-cell information (bits)")
                .yRange(0, Math.max(1, Math.log(labels) / Math.log(2)))
                .panels("layer", "{} units")
                .curves("state", "{} learning")
                .captioned("Units are ranked by the information that each carries about the label, over places. One at"
                        + " the top of the axis answers a single label wherever it is shown. Units are ranked on half"
                        + " of the trials and measured on the rest, less the bias of a small"
                        + " sample, so the curve need not fall"
                        + " steadily.");
    }

    private static Chart bars(String title, Table conditions, String axis) {
        return Chart.bars(title, conditions, "condition").y("accuracy", axis).yRange(0, 1);
    }

    private static Chart accuracy(String title, Table table) {
        return Chart.lines(title, table).y("accuracy", ACCURACY).yRange(0, 1).curves("condition");
    }
}
