package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;

/** A unit's response to a stimulus at every place where all of it is on the retina. */
final class ResponseMap {
    private ResponseMap() {}

    static FloatTensor of(Network network, Unit unit, Stimulus stimulus) {
        require(
                network.description().crops().isEmpty(),
                "a crop fills the retina wherever it is shown, so it has no map");
        Size size = stimulus.pattern().size();
        Size retina = network.retina();
        int step = network.description().scale();
        List<Position> places = Region.of(retina).placesFor(size, step);
        require(!places.isEmpty(), "'%s' is %s, larger than the %s retina", stimulus.name(), size, retina);
        List<Double> responses = new Units.Rate()
                .show(network, Trial.of(List.of(stimulus), places), activity -> activity.responseOf(unit));
        FloatTensor map = FloatTensor.zeros(
                (retina.height() - size.height()) / step + 1, (retina.width() - size.width()) / step + 1);
        IntStream.range(0, map.length())
                .forEach(k -> map.set(k, responses.get(k).floatValue()));
        return map;
    }
}
