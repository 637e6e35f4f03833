package org.tessera.measure;

import java.util.List;
import java.util.stream.IntStream;
import org.tessera.network.Layers;
import org.tessera.network.Network;
import org.tessera.pooling.Code;

/**
 * The paper's account (§3.1). The mismatch is the number of a network's pools that are active for one presentation and
 * not the other, so a difference is seen only as far as there are pooled fragments to show it.
 */
public record FragmentAccount(Network network) implements Account {
    @Override
    public double[] mismatches(List<Comparison> comparisons) {
        Layers layers = network.layers();
        List<Code> samples =
                layers.codes(comparisons.stream().map(Comparison::sample).toList());
        List<Code> probes =
                layers.codes(comparisons.stream().map(Comparison::probe).toList());
        return IntStream.range(0, samples.size())
                .mapToDouble(k -> onlyIn(samples.get(k), probes.get(k)) + onlyIn(probes.get(k), samples.get(k)))
                .toArray();
    }

    private static long onlyIn(Code code, Code other) {
        return IntStream.range(0, code.size())
                .filter(k -> other.responseOf(code.pool(k)) <= 0)
                .count();
    }
}
