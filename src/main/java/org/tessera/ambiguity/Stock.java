package org.tessera.ambiguity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.fragment.LineFragment;
import org.tessera.fragment.LineFragment.Arm;
import org.tessera.fragment.LineFragment.End;

/**
 * The line fragments of a code, numbered for a search, with how many of each are still unused. A fragment is a pair of
 * arms: two segments that meet at a point. The stock may also list the {@linkplain StarSearch stars} to be used, each
 * as a set of bits with one for each arm.
 */
final class Stock {
    /** The number of an arm or a fragment that the code does not have. */
    static final int NONE = -1;

    /** The most different arms that a star can choose among. */
    static final int MOST_STAR_ARMS = Long.SIZE;

    /** Puts an arm near its reverse, so that a search for stars can soon check that the two are in balance. */
    private static final Comparator<Arm> BY_SLOPE = Comparator.<Arm>comparingInt(arm -> Math.abs(arm.dx()))
            .thenComparingInt(arm -> Math.abs(arm.dy()))
            .thenComparingInt(arm -> arm.dx() * arm.dy());

    private final List<LineFragment> fragments;
    private final Map<Arm, Integer> numbers = new LinkedHashMap<>();
    private final Arm[] arms;
    private final int[][] pairs;
    private final int[][] partners;
    private final int[][] reverses;
    private final int[] left;
    private final boolean endless;
    private int unused;
    private boolean anyStars = true;
    private long[] stars = {};
    private int[] starsLeft = {};

    Stock(Bag<LineFragment> code, Repeats repeats) {
        fragments = new ArrayList<>(code.counts().keySet());
        fragments.stream()
                .flatMap(fragment -> Stream.of(fragment.first(), fragment.second()))
                .sorted(BY_SLOPE)
                .forEachOrdered(arm -> numbers.putIfAbsent(arm, numbers.size()));
        arms = numbers.keySet().toArray(Arm[]::new);
        pairs = new int[arms.length][2 * arms.length];
        Arrays.stream(pairs).forEach(row -> Arrays.fill(row, NONE));
        for (int k = 0; k < fragments.size(); k++) {
            LineFragment fragment = fragments.get(k);
            int first = number(fragment.first());
            int second = number(fragment.second());
            pairs[first][column(second, fragment.branching())] = k;
            pairs[second][column(first, fragment.branching())] = k;
        }
        partners = new int[arms.length][];
        reverses = new int[arms.length][End.values().length];
        for (int k = 0; k < arms.length; k++) {
            int arm = k;
            partners[arm] = IntStream.range(0, arms.length)
                    .filter(other -> pair(arm, other, false) != NONE || pair(arm, other, true) != NONE)
                    .toArray();
            for (End end : End.values()) {
                reverses[arm][index(end)] = number(new Arm(-arms[arm].dx(), -arms[arm].dy(), end));
            }
        }
        left = fragments.stream().mapToInt(code::count).toArray();
        endless = repeats == Repeats.IGNORED;
        unused = code.size();
    }

    private static int column(int arm, boolean branching) {
        return 2 * arm + (branching ? 1 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // Only an index, which is never stored.
    static int index(End end) {
        return end.ordinal();
    }

    int number(Arm arm) {
        return numbers.getOrDefault(arm, NONE);
    }

    int armCount() {
        return arms.length;
    }

    Arm arm(int number) {
        return arms[number];
    }

    /** The same segment as the far end sees it, when the near end has this label. */
    int reverse(int arm, End near) {
        return reverses[arm][index(near)];
    }

    /** The arms that make some fragment with this one, in rising order. */
    int[] partners(int arm) {
        return partners[arm];
    }

    /** The fragment that two arms make. */
    int pair(int arm, int other, boolean branching) {
        return pairs[arm][column(other, branching)];
    }

    /** The fragment that leaves a search the fewest choices: the rarest, and then the one with the rarest arms. */
    LineFragment rarest() {
        int best = 0;
        for (int k = 1; k < left.length; k++) {
            if (left[k] < left[best] || (left[k] == left[best] && choices(k) < choices(best))) {
                best = k;
            }
        }
        return fragments.get(best);
    }

    private int choices(int fragment) {
        return partners[number(fragments.get(fragment).first())].length
                + partners[number(fragments.get(fragment).second())].length;
    }

    /** How many of a fragment are unused. */
    int left(int fragment) {
        return fragment == NONE ? 0 : left[fragment];
    }

    boolean has(int fragment) {
        return fragment != NONE && (endless || left[fragment] > 0);
    }

    void take(int fragment) {
        if (left[fragment]-- > 0) {
            unused--;
        }
    }

    void putBack(int fragment) {
        if (++left[fragment] > 0) {
            unused++;
        }
    }

    boolean isUsedUp() {
        return unused == 0;
    }

    /** From now on a shape may use only these stars, each as often as it is listed. */
    void limitStars(long[] listed) {
        anyStars = false;
        stars = Arrays.stream(listed).sorted().distinct().toArray();
        starsLeft = new int[stars.length];
        Arrays.stream(listed).forEach(star -> addStar(star, 1));
    }

    /** Whether a star is left that has these arms, and either no others or perhaps more. */
    boolean hasStar(long wanted, boolean exactly) {
        for (int k = 0; k < stars.length; k++) {
            if ((exactly ? stars[k] : stars[k] & wanted) == wanted && starsLeft[k] > 0) {
                return true;
            }
        }
        return anyStars;
    }

    /** Puts a star back, or with -1 takes it. */
    void addStar(long star, int copies) {
        if (!anyStars) {
            starsLeft[Arrays.binarySearch(stars, star)] += copies;
        }
    }
}
