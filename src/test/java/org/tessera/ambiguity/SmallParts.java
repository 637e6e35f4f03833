package org.tessera.ambiguity;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.Combinators;
import org.tessera.core.Size;

/** Patches of up to ten pixels, each with parts of one to three sizes. */
final class SmallParts implements ArbitrarySupplier<PatchParts> {
    @Override
    public Arbitrary<PatchParts> get() {
        return within(new Size(10, 10))
                .filter(patch -> patch.area() <= 10)
                .flatMap(patch -> within(patch)
                        .list()
                        .ofMinSize(1)
                        .ofMaxSize(3)
                        .map((List<Size> sizes) -> PatchParts.all(patch, sizes)));
    }

    private static Arbitrary<Size> within(Size size) {
        return Combinators.combine(
                        Arbitraries.integers().between(1, size.width()),
                        Arbitraries.integers().between(1, size.height()))
                .as(Size::new);
    }
}
