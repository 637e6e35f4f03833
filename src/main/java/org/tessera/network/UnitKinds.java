package org.tessera.network;

import java.util.List;
import org.tessera.core.Plugin;

/** Registers rate and spiking units, so that configs can name them. */
public final class UnitKinds implements Plugin {
    @Override
    public List<Class<? extends Record>> kinds() {
        return List.of(Units.Rate.class, Units.Spiking.class);
    }
}
