package org.tessera.web;

import java.util.Map;
import java.util.stream.Stream;
import org.tessera.core.Names;
import org.tessera.core.Settings;
import org.tessera.fragment.Library;
import org.tessera.network.Stage;
import org.tessera.recording.PoolMap;

/** Fragments and pools as the page draws them. */
final class Glyphs {
    private Glyphs() {}

    /** A fragment's lines or picture. If it has neither, the page shows its number. */
    static Map<String, Object> fragment(Stage stage, int type) {
        Library library = stage.f1().library();
        Map<String, Object> glyph = Settings.map("type", type);
        library.lines(type).ifPresent(fragment -> {
            glyph.put("branching", fragment.branching());
            glyph.put(
                    "arms",
                    Stream.of(fragment.first(), fragment.second())
                            .map(arm -> Settings.map("dx", arm.dx(), "dy", arm.dy(), "end", Names.of(arm.end())))
                            .toList());
        });
        library.picture(type).map(Patterns::write).ifPresent(glyph::putAll);
        return glyph;
    }

    /** A pool's synapses, as a bit for each place. The first place is the lowest bit of the first byte. */
    static Map<String, Object> pool(Stage stage, PoolMap map) {
        return Settings.map(
                "pool", map.pool(),
                "fragment", fragment(stage, map.type()),
                "own", map.own().toByteArray(),
                "stray", map.stray().toByteArray());
    }
}
