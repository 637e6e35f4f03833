package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensors;

/** Picture fragments. It learns once: moving them afterwards would change what the pools' synapses mean. */
final class PictureLibrary implements PatternLibrary {
    /** A row for each fragment: its samples to a side, its threshold, and the column and row that it was cut at. */
    private static final String TRAITS = TENSORS + "traits";

    private static final int COLUMNS = 4;

    /** A row for the centre of each of its {@link FragmentGroups}. Without it, the search is exhaustive. */
    private static final String GROUPS = TENSORS + "group-centres";

    private final Tensors tensors;
    private final Size retina;
    private final PictureFragments kind;
    private List<Template> templates;
    private TemplateSet set;

    PictureLibrary(Tensors tensors, Size retina, PictureFragments kind) {
        this.tensors = tensors;
        this.retina = retina;
        this.kind = kind;
        templates = read(tensors);
        set = readyToMatch();
    }

    @Override
    public int size() {
        return templates.size();
    }

    @Override
    public Optional<Region> field(int type) {
        return kind.hasReach() ? Optional.of(templates.get(type).field(kind.reach(), retina)) : Optional.empty();
    }

    @Override
    public Optional<Picture> picture(int type) {
        return Optional.of(templates.get(type).picture());
    }

    @Override
    public int side(int type) {
        return templates.get(type).samples() * kind.spacing();
    }

    @Override
    public void learn(List<Pattern> patterns, Seed seed, Progress progress) {
        if (size() == 0 && kind.choice().equivalence().isEmpty()) {
            Selection.Chosen chosen =
                    new Selection(new CutAppearances(kind, retina, this::keep), patterns, seed).choose(progress);
            keep(chosen.fragments(), chosen.groupCentres());
        }
    }

    @Override
    public Appearances appearances() {
        return size() == 0 ? new CutAppearances(kind, retina, this::keep) : new KnownAppearances(this);
    }

    @Override
    public List<Detections> detect(List<Pattern> patterns, Progress progress) {
        return set.detect(patterns, progress);
    }

    @Override
    public List<Export> export(int firstPoolBelow) {
        int side = templates.stream().mapToInt(Template::samples).max().orElse(0);
        float[] weights = new float[size() * side * side];
        float[] thresholds = new float[size()];
        Arrays.fill(weights, Float.NaN);
        for (int type = 0; type < size(); type++) {
            Template one = templates.get(type);
            thresholds[type] = one.threshold();
            for (int row = 0; row < one.samples(); row++) {
                System.arraycopy(
                        one.weights(), row * one.samples(), weights, (type * side + row) * side, one.samples());
            }
        }
        List<Export> arrays = new ArrayList<>();
        arrays.add(new Export(
                "",
                FloatTensor.of(weights, size(), side, side),
                "[type, y, x] its weights; NaN beyond a smaller one's edge"));
        if (kind instanceof Parts) {
            arrays.add(new Export(
                    "_thresholds",
                    FloatTensor.of(thresholds, size()),
                    "[type] the correlation at which the part is detected"));
        }
        if (tensors.has(GROUPS)) {
            FloatTensor centres = tensors.floatRows(GROUPS, side * side);
            arrays.add(new Export(
                    "_group_centres",
                    FloatTensor.of(centres.toArray(), centres.size(0), side, side),
                    "[group, y, x] the centre of each group in which the patches are searched"));
        }
        return arrays;
    }

    private void keep(List<Template> chosen) {
        keep(chosen, List.of());
    }

    private void keep(List<Template> chosen, List<float[]> groupCentres) {
        require(!chosen.isEmpty(), "no fragments can be learned from these pictures, which are blank or share nothing");
        F1.requireWithinLimit(retina, chosen.size());
        templates = List.copyOf(chosen);
        FloatTensor traits = tensors.put(TRAITS, FloatTensor.zeros(size(), COLUMNS));
        for (int type = 0; type < size(); type++) {
            Template one = templates.get(type);
            traits.write(
                    type * COLUMNS,
                    new float[] {
                        one.samples(),
                        one.threshold(),
                        one.home().x(),
                        one.home().y()
                    },
                    COLUMNS);
        }
        for (int samples : kind.sizes()) {
            store(
                    weightsTensor(samples),
                    Template.weightsOf(templates.stream()
                            .filter(one -> one.samples() == samples)
                            .toList()));
        }
        store(GROUPS, groupCentres);
        set = readyToMatch();
    }

    private void store(String name, List<float[]> rows) {
        if (!rows.isEmpty()) {
            tensors.put(name, FloatTensor.zeros(rows.size(), rows.get(0).length))
                    .writeRows(rows);
        }
    }

    private TemplateSet readyToMatch() {
        List<float[]> centres = new ArrayList<>();
        if (tensors.has(GROUPS)) {
            require(kind instanceof Patches, "its fragments do not fit its description");
            FloatTensor rows =
                    tensors.floatRows(GROUPS, kind.sizes().get(0) * kind.sizes().get(0));
            IntStream.range(0, rows.size(0)).forEach(k -> centres.add(row(rows, k)));
        }
        return new TemplateSet(templates, centres, kind, some -> kind.contest(some, retina));
    }

    /** The name of the matrix that has a row for each fragment of one size. */
    private static String weightsTensor(int samples) {
        return TENSORS + "pictures-" + samples;
    }

    private static float[] row(FloatTensor matrix, int row) {
        float[] cells = new float[matrix.size(1)];
        matrix.read(row * cells.length, cells, cells.length);
        return cells;
    }

    private static List<Template> read(Tensors tensors) {
        float[] traits = tensors.floatRows(TRAITS, COLUMNS).toArray();
        Map<Integer, Integer> rows = new HashMap<>();
        List<Template> templates = new ArrayList<>();
        for (int cell = 0; cell < traits.length; cell += COLUMNS) {
            int samples = (int) traits[cell];
            require(tensors.has(weightsTensor(samples)), "its fragments do not fit its description");
            FloatTensor matrix = tensors.floatRows(weightsTensor(samples), samples * samples);
            int row = rows.merge(samples, 1, Integer::sum) - 1;
            require(row < matrix.size(0), "its fragments do not fit its description");
            float[] weights = row(matrix, row);
            templates.add(new Template(
                    weights, new Position((int) traits[cell + 2], (int) traits[cell + 3]), traits[cell + 1]));
        }
        return templates;
    }
}
