package org.tessera.fragment;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tessera.core.Winner;

/**
 * Fragments of one size, sorted into groups of similar ones so that the best match is found quickly. A patch is
 * compared with the centre of each group, and then only with the members of the group whose centre it matches best.
 * Among n fragments that takes about 2√n comparisons. The winner is a close match, but not always the closest.
 */
final class FragmentGroups {
    private final List<float[]> fragments;
    private final List<float[]> centres;
    private final int[][] members;

    private FragmentGroups(List<float[]> fragments, List<float[]> centres, int[][] members) {
        this.fragments = fragments;
        this.centres = centres;
        this.members = members;
    }

    /** All in one group, so that a patch is compared with every one. */
    static FragmentGroups single(List<float[]> fragments) {
        return new FragmentGroups(fragments, List.of(), new int[][] {
            IntStream.range(0, fragments.size()).toArray()
        });
    }

    /** Each fragment joins the groups of its nearest few centres. With no centres, all are in one group. */
    static FragmentGroups round(List<float[]> centres, List<float[]> fragments, int groupsEach) {
        if (centres.isEmpty()) {
            return single(fragments);
        }
        int[][] joined = new int[fragments.size()][];
        PatchMatcher.share(
                single(centres),
                joined.length,
                (k, matcher) -> matcher.match(fragments.get(k), (all, correlations) -> {
                    int[] nearest = Winner.several(correlations, groupsEach);
                    joined[k] = nearest.length > 0 ? nearest : new int[] {Winner.of(correlations)};
                }));
        Map<Integer, IntStream.Builder> groups = new TreeMap<>();
        for (int fragment = 0; fragment < joined.length; fragment++) {
            for (int centre : joined[fragment]) {
                groups.computeIfAbsent(centre, first -> IntStream.builder()).add(fragment);
            }
        }
        return new FragmentGroups(
                fragments,
                groups.keySet().stream().map(centres::get).toList(),
                groups.values().stream().map(group -> group.build().toArray()).toArray(int[][]::new));
    }

    /** How many groups there are. None is empty. */
    int count() {
        return members.length;
    }

    /** The numbers of a group's fragments, in rising order. */
    int[] members(int group) {
        return members[group];
    }

    float[] centre(int group) {
        return centres.get(group);
    }

    float[] fragment(int number) {
        return fragments.get(number);
    }
}
