package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensors;

/** Parts of several sizes, chosen from experience. Each is detected where it matches best within its own reach. */
public final class PartLibrary implements PatternLibrary, Pictured {
    /** A row for each part: its samples to a side, its threshold, and its samples. */
    private static final String TENSOR = TENSORS + "parts";

    private static final int PICTURES_AT_A_TIME = 1000;

    private record Hit(int type, Position at, float correlation) {}

    private final Tensors tensors;
    private final Fragments.Parts description;
    private final int columns;
    private final List<Part> parts = new ArrayList<>();

    PartLibrary(Tensors tensors, Fragments.Parts description) {
        this.tensors = tensors;
        this.description = description;
        int largest = Collections.max(description.sizes());
        columns = 2 + largest * largest;
        float[] cells = tensors.floatRows(TENSOR, columns).toArray();
        for (int row = 0; row < cells.length; row += columns) {
            int samples = (int) cells[row];
            parts.add(
                    new Part(samples, Arrays.copyOfRange(cells, row + 2, row + 2 + samples * samples), cells[row + 1]));
        }
    }

    @Override
    public int side(int type) {
        return parts.get(type).samples() * description.spacing();
    }

    @Override
    public Picture picture(int type) {
        return PatchLibrary.asPicture(parts.get(type).patch(), parts.get(type).samples());
    }

    @Override
    public int size() {
        return parts.size();
    }

    @Override
    public boolean needsLabels() {
        return description.choice() == Fragments.Parts.Choice.INFORMATIVE && parts.isEmpty();
    }

    @Override
    public void study(List<Stimulus> examples, Size retina, Seed seed) {
        Studied studied = Studied.of(examples, seed);
        keep(candidates(studied.pictures(), seed).informative(studied.classes()));
        require(!parts.isEmpty(), "no part tells the labels apart");
    }

    @Override
    public void learn(List<Pattern> patterns, Size retina, Seed seed, Progress progress) {
        require(!needsLabels(), "informative parts are chosen by labels, which 'tessera run' reads and drift does not");
        if (parts.isEmpty()) {
            Candidates candidates = candidates(Studied.sample(patterns, seed), seed);
            keep(description.choice() == Fragments.Parts.Choice.COMMON ? candidates.common() : candidates.random(seed));
        }
    }

    @Override
    public List<Detections> detect(List<Pattern> patterns, Progress progress) {
        List<Detections> all = new ArrayList<>();
        for (List<Pattern> some : ListUtils.partition(patterns, PICTURES_AT_A_TIME)) {
            List<Picture> pictures = some.stream().map(Picture::of).toList();
            List<List<Hit>> hits = Stream.<List<Hit>>generate(ArrayList::new)
                    .limit(pictures.size())
                    .toList();
            Part.match(
                    parts,
                    pictures,
                    description,
                    (picture, type, x, y, correlation) ->
                            hits.get(picture).add(new Hit(type, new Position(x, y), correlation)));
            IntStream.range(0, pictures.size())
                    .forEach(k -> all.add(peaks(hits.get(k), pictures.get(k).size())));
            progress.report("Detecting fragments", all.size(), patterns.size());
        }
        return all;
    }

    private Detections peaks(List<Hit> hits, Size size) {
        hits.sort(Comparator.comparingInt(Hit::type).thenComparingDouble(hit -> -hit.correlation()));
        List<Hit> peaks = new ArrayList<>();
        int firstOfType = 0;
        for (Hit hit : hits) {
            firstOfType = peaks.isEmpty() || peaks.get(firstOfType).type() == hit.type() ? firstOfType : peaks.size();
            int reach = side(hit.type()) / 2;
            if (peaks.subList(firstOfType, peaks.size()).stream()
                    .allMatch(peak -> peak.at().distanceTo(hit.at()) > reach)) {
                peaks.add(hit);
            }
        }
        peaks.sort(Comparator.comparingInt(
                peak -> peak.at().y() * Size.MAX_SIDE + peak.at().x()));
        Detections detections = new Detections(size, peaks.size());
        for (int k = 0; k < peaks.size(); k++) {
            Hit peak = peaks.get(k);
            detections.set(k, peak.type(), peak.at().x(), peak.at().y(), Math.min(1, peak.correlation()));
        }
        return detections;
    }

    private Candidates candidates(List<? extends Pattern> examples, Seed seed) {
        return new Candidates(examples.stream().map(Picture::of).toList(), description, seed.derive("parts"));
    }

    private void keep(List<Part> chosen) {
        parts.addAll(chosen);
        FloatTensor rows = tensors.put(TENSOR, FloatTensor.zeros(parts.size(), columns));
        for (int type = 0; type < parts.size(); type++) {
            Part part = parts.get(type);
            rows.write(type * columns, new float[] {part.samples(), part.threshold()}, 2);
            rows.write(type * columns + 2, part.patch(), part.patch().length);
        }
    }
}
