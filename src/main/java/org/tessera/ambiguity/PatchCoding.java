package org.tessera.ambiguity;

/** Binary patches, coded by their parts (§2.2). */
public final class PatchCoding implements Coding<Patch, Patch> {
    private final PatchParts parts;
    private final Repeats repeats;
    private final Scan scan;

    public PatchCoding(PatchParts parts, Repeats repeats) {
        this.parts = parts;
        this.repeats = repeats;
        scan = new Scan(parts);
    }

    @Override
    public Bag<Patch> codeOf(Patch patch) {
        return new Bag<>(parts.of(patch), repeats);
    }

    @Override
    public Reconstruction<Patch> reconstruct(Bag<Patch> code, Budget budget) {
        return new PatchSearch(scan, new PartTree(scan, code, repeats), budget).run();
    }
}
