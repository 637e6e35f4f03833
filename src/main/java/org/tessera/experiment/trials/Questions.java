package org.tessera.experiment.trials;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.experiment.trials.Columns.Role;
import org.tessera.io.Sheet;
import org.tessera.io.StimulusIndex;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.stimulus.Stimulus;

/** Turns the rows of a table into questions for one network. */
final class Questions {
    /** How Excel, R, pandas and PsychoPy write that there is no value. */
    private static final Set<String> MISSING = Set.of("", "NA", "NaN", "nan", "None");

    /** A position as Python, NumPy or R prints it: {@code [3, 0]}, {@code [3. 0.]} or {@code c(3, 0)}. */
    private static final Pattern PAIR = Pattern.compile("c?[(\\[] *+([^, ]++)(?: *+, *+| ++)([^, )\\]]++) *+[)\\]]");

    private final Sheet sheet;
    private final Layout layout;
    private final Columns columns;
    private final StimulusIndex stimuli;
    private final Network network;
    private final List<String> taught;
    private final Role first;
    private final Optional<Role> probe;
    private final List<Role> choices;
    private final List<Integer> labels;

    Questions(Sheet sheet, Layout layout, StimulusIndex stimuli, Network network) {
        this.sheet = sheet;
        this.layout = layout;
        this.stimuli = stimuli;
        this.network = network;
        taught = List.copyOf(network.layers().conjunctions().labels());
        columns = new Columns(sheet.table().columns(), layout);
        boolean naming = columns.isNaming();
        first = columns.role(naming ? Columns.STIMULUS : Columns.SAMPLE);
        probe = Optional.of(Columns.PROBE)
                .filter(name -> !naming && columns.has(name))
                .map(columns::role);
        choices = naming ? List.of() : numbered(Columns.CHOICE, columns::role);
        labels = naming ? numbered(Columns.LABEL, columns::index) : List.of();
    }

    /** The names of the added columns that hold {@link Response#felt}. */
    List<String> feltColumns() {
        if (columns.isNaming()) {
            return List.of("score");
        }
        return choices.isEmpty()
                ? List.of("mismatch")
                : numbered(Columns.CHOICE, name -> name.replace(Columns.CHOICE, "mismatch"));
    }

    /** The probe and choice columns that have no position. Samples are not listed, as they often have none. */
    List<String> unplaced() {
        return Stream.of(probe.stream(), choices.stream(), Stream.of(first).filter(role -> columns.isNaming()))
                .flatMap(roles -> roles)
                .filter(Role::isUnplaced)
                .map(role -> columns.name(role.name()))
                .toList();
    }

    /** Empty for a row that shows nothing, such as one that PsychoPy writes for instructions. */
    Optional<Question> in(int row) {
        Optional<Trial> sample = shown(row, first);
        Optional<Trial> probed = probe.flatMap(role -> shown(row, role));
        List<Optional<Trial>> offered =
                choices.stream().map(role -> shown(row, role)).toList();
        List<Trial> alternatives = offered.stream().flatMap(Optional::stream).toList();
        if (sample.isEmpty()) {
            require(probed.isEmpty() && alternatives.isEmpty(), "column %s is empty", columns.name(first.name()));
            return Optional.empty();
        }
        if (columns.isNaming()) {
            return Optional.of(new Question.WhichLabel(sample.get(), labels(row)));
        }
        require(probed.isPresent() || !alternatives.isEmpty(), "has a sample, but nothing to compare it with");
        require(probed.isEmpty() || alternatives.isEmpty(), "has both a probe and choices");
        require(
                !offered.subList(0, alternatives.size()).contains(Optional.<Trial>empty()),
                "only the last choices may be left empty");
        return Optional.of(
                probed.isPresent()
                        ? new Question.SameDifferent(sample.get(), probed.get())
                        : new Question.ForcedChoice(sample.get(), alternatives));
    }

    private <T> List<T> numbered(String stem, Function<String, T> column) {
        return IntStream.rangeClosed(1, columns.count(stem))
                .mapToObj(number -> column.apply(stem + number))
                .toList();
    }

    /** The labels that a row offers, or else all that were taught. */
    private List<String> labels(int row) {
        List<String> offered = labels.stream()
                .map(column -> sheet.text(row, column))
                .filter(label -> network.layers().conjunctions().knows(label) || !MISSING.contains(label))
                .distinct()
                .toList();
        for (String label : offered) {
            if (!network.layers().conjunctions().knows(label)) {
                throw new InputException("'" + label + "' has not been taught" + Names.hint(label, taught));
            }
        }
        return offered.isEmpty() ? taught : offered;
    }

    private Optional<Trial> shown(int row, Role role) {
        String name = sheet.text(row, role.name());
        if (MISSING.contains(name) && !stimuli.lists(name)) {
            return Optional.empty();
        }
        Stimulus stimulus = cell(row, role.name(), stimuli::get);
        double x = coordinate(row, role.x(), role.pair(), 0);
        double y = coordinate(row, role.y(), role.pair(), 1);
        Size size = stimulus.pattern().size();
        Position corner = layout.coordinates().corner(x, y, size, network.retina());
        require(
                Region.of(network.retina()).overlaps(Region.of(corner, size)),
                "with its corner at pixel %s, '%s' misses the %s retina",
                corner,
                name,
                network.retina());
        return Optional.of(new Trial(stimulus, corner));
    }

    private double coordinate(int row, OptionalInt own, OptionalInt pair, int axis) {
        if (pair.isPresent()) {
            return cell(row, pair.getAsInt(), text -> {
                Matcher both = PAIR.matcher(text);
                require(both.matches(), "expected a position such as [3, 0], not '%s'", text);
                return sheet.number(both.group(axis + 1));
            });
        }
        return own.isEmpty() ? layout.at().get(axis) : cell(row, own.getAsInt(), this::number);
    }

    private double number(String text) {
        boolean degrees = layout.coordinates().pixelsPerDegree().isPresent();
        return sheet.number(degrees ? StringUtils.stripEnd(text, "° ") : text);
    }

    private <T> T cell(int row, int column, Function<String, T> reader) {
        return InputException.at("column " + columns.name(column), () -> reader.apply(sheet.text(row, column)));
    }
}
