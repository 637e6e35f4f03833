package org.tessera.experiment;

import java.util.Arrays;
import java.util.List;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.core.Parameters;
import org.tessera.core.Settings;
import org.tessera.network.Description;

/** The keys that several kinds of experiment have, so that each is read and checked in one way. */
public final class SharedKeys {
    private SharedKeys() {}

    public static Description network(Settings settings) {
        // An absent section would be read as empty, and the complaint would name a key inside it.
        settings.get("network", Settings::asMap);
        return settings.section("network", keys -> Parameters.read(keys, Description.class));
    }

    /** The controls that a {@code test} section names; by default, all. */
    public static <C extends Enum<C>> List<C> controls(Settings test, Class<C> type) {
        return test.get(
                "controls",
                Arrays.stream(type.getEnumConstants()).map(Names::of).toList(),
                names -> Settings.asList(names, name -> Names.constant(Settings.asText(name), type)));
    }

    public static void requireHeldOut(double share) {
        InputException.require(share > 0 && share < 1, "held-out must be above 0 and below 1, not %s", share);
    }
}
