package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/** {@link Subimages}, each with the pool that it belongs to. It learns once. */
public final class SubimageLibrary implements PatternLibrary, Pictured {
    private static final String SAMPLES = TENSORS + "subimages";

    /** A row for each fragment: the column and row that it was cut at, its pool, and its pool when shuffled. */
    private static final String ORIGINS = TENSORS + "origins";

    private static final String RETINA = TENSORS + "retina";
    private static final int COLUMNS = 4;
    private static final int MOST_PICTURES = 5000;

    private final Tensors tensors;
    private final Subimages description;
    private final List<Subimage> fragments = new ArrayList<>();
    private int[] pools = new int[0];
    private int poolCount;
    private @Nullable SubimageMatcher matcher;

    SubimageLibrary(Tensors tensors, Subimages description) {
        this.tensors = tensors;
        this.description = description;
        read();
    }

    @Override
    public int size() {
        return fragments.size();
    }

    @Override
    public int poolsFor(int types) {
        return types == 0 ? 0 : poolCount;
    }

    @Override
    public int poolOf(int type, int x, int y) {
        return field(type).contains(x, y) ? pools[type] : -1;
    }

    /** The pool that a type's detectors drive, inside its {@link #field}. */
    public int poolOf(int type) {
        return pools[type];
    }

    /** The part of the retina in which a type's detectors drive its pool. */
    public Region field(int type) {
        return Objects.requireNonNull(matcher).field(type);
    }

    /** The fragment types of each pool. */
    public List<List<Integer>> pools() {
        return List.copyOf(IntStream.range(0, size())
                .boxed()
                .collect(Collectors.groupingBy(type -> pools[type], TreeMap::new, Collectors.toList()))
                .values());
    }

    @Override
    public Picture picture(int type) {
        return PatchLibrary.asPicture(
                fragments.get(type).samples(), description.grain().samples());
    }

    @Override
    public int side(int type) {
        return description.grain().side();
    }

    @Override
    public boolean needsLabels() {
        return description.choice() == Subimages.Choice.INFORMATIVE && fragments.isEmpty();
    }

    @Override
    public void study(List<Stimulus> examples, Size retina, Seed seed) {
        keep(new Substitution(Studied.of(examples, seed), description, retina, seed).pools(), retina, seed);
        require(size() > 0, "no fragment tells the labels apart");
    }

    /** Learns from pictures that are in no sequence. */
    @Override
    public void learn(List<Pattern> patterns, Size retina, Seed seed, Progress progress) {
        watch(patterns.stream().map(List::of).toList(), retina, seed);
    }

    @Override
    public void learn(Drift drift, Size retina, Seed seed, Progress progress) {
        watch(drift.sequences(), retina, seed);
    }

    @Override
    public List<Detections> detect(List<Pattern> patterns, Progress progress) {
        List<Picture> pictures = patterns.stream().map(Picture::of).toList();
        if (matcher == null) {
            return pictures.stream()
                    .map(picture -> new Detections(picture.size(), 0))
                    .toList();
        }
        return matcher.detect(tensors.floatRows(SAMPLES, description.grain().length()), pictures, progress);
    }

    private void watch(List<List<Pattern>> shown, Size retina, Seed seed) {
        if (size() > 0 || needsLabels()) {
            return;
        }
        List<List<Picture>> sequences = Arrays.stream(seed.derive("order").permutation(shown.size()))
                .mapToObj(k -> shown.get(k).stream().map(Picture::of).toList())
                .toList();
        List<Picture> stills =
                sequences.stream().flatMap(List::stream).limit(MOST_PICTURES).toList();
        Replacement replacement = new Replacement(stills, description);
        List<List<Subimage>> gathered = IntStream.range(0, description.count())
                .parallel()
                .mapToObj(pool -> {
                    SplittableRandom random = seed.derive(pool).random();
                    List<Picture> sequence = sequences.get(pool % sequences.size());
                    return switch (description.choice()) {
                        case SUCCESSION -> Succession.follow(sequence, description, random);
                        case REPLACEMENT -> replacement.gather(random.nextInt(stills.size()), random);
                        default ->
                            Succession.follow(
                                    List.of(sequence.get(random.nextInt(sequence.size()))), description, random);
                    };
                })
                .filter(pool -> !pool.isEmpty())
                .toList();
        keep(gathered, retina, seed);
    }

    private void keep(List<List<Subimage>> gathered, Size retina, Seed seed) {
        List<Subimage> all = gathered.stream().flatMap(List::stream).toList();
        int[] joined = IntStream.range(0, gathered.size())
                .flatMap(pool -> gathered.get(pool).stream().mapToInt(member -> pool))
                .toArray();
        int[] dealt = seed.derive("shuffled").permutation(all.size());
        int[] origins = IntStream.range(0, all.size())
                .flatMap(k ->
                        IntStream.of(all.get(k).home().x(), all.get(k).home().y(), joined[k], joined[dealt[k]]))
                .toArray();
        tensors.put(SAMPLES, SubimageMatcher.matrix(all, description.grain().length()));
        tensors.put(ORIGINS, IntTensor.of(origins, all.size(), COLUMNS));
        tensors.put(RETINA, IntTensor.of(new int[] {retina.width(), retina.height()}, 1, 2));
        read();
    }

    private void read() {
        int length = description.grain().length();
        float[] samples = tensors.floatRows(SAMPLES, length).toArray();
        int[] origins = tensors.intRows(ORIGINS, COLUMNS).toArray();
        pools = new int[samples.length / length];
        for (int type = 0; type < pools.length; type++) {
            int row = type * COLUMNS;
            fragments.add(new Subimage(
                    Arrays.copyOfRange(samples, type * length, (type + 1) * length),
                    new Position(origins[row], origins[row + 1])));
            pools[type] = switch (description.pools()) {
                case JOINED -> origins[row + 2];
                case SHUFFLED -> origins[row + 3];
                case APART -> type;
            };
            require(pools[type] >= 0 && pools[type] < pools.length, "its pools do not fit its fragments");
            poolCount = Math.max(poolCount, pools[type] + 1);
        }
        if (size() > 0) {
            int[] retina = tensors.intRows(RETINA, 2).toArray();
            matcher = new SubimageMatcher(fragments, description, new Size(retina[0], retina[1]));
        }
    }
}
