package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Names;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.CompositeFace;
import org.tessera.stimulus.CompositeFace.Expression;
import org.tessera.stimulus.Stimulus;

/**
 * Generated faces, whose eyes and mouths come from a shared stock. Each familiar person has a head of their own, and is
 * seen in every expression, in no order. New people come in families that share a head, so only the parts that change
 * with expression tell them apart. They are taught neutral.
 */
@Kind(name = "faces", means = "generated faces, in three expressions")
record Faces(
        @Key(or = "10", in = "[2, 100]", means = "how many pairs of eyes there are, and how many mouths")
        int stock,

        @Key(or = "150", in = "[2, 1500]", means = "how many people the network learns from")
        int familiar,

        @Key(or = "10", in = "[1, 1000]", means = "how many families of new people are tested")
        int families,

        @Key(or = "10", in = "[2, )", means = "how many people a family has")
        int members)
        implements ViewedObjects {
    Faces {
        require(members <= stock * stock, "members must be from 2 to the square of stock");
    }

    @Override
    public List<ViewSets> load(Size retina, Seed seed) {
        Expression[] expressions = Expression.values();
        List<Stimulus> stills = Arrays.stream(seed.derive("order").permutation(familiar * expressions.length))
                .mapToObj(k -> Stimulus.named(
                                "familiar-" + k,
                                person(seed.derive("familiar").derive(k % familiar), 0, seed)
                                        .showing(expressions[k / familiar]))
                        .inSequence("still-" + k))
                .toList();
        Function<Double, List<Stimulus>> novel = number -> IntStream.range(0, families * members)
                .mapToObj(k -> {
                    Expression expression = expressions[number.intValue()];
                    String label = "person-" + k / members + "-" + k % members;
                    CompositeFace face = person(seed.derive("novel").derive(k / members), k % members, seed);
                    return new Stimulus(label + "/" + Names.of(expression), label, face.showing(expression), label);
                })
                .toList();
        return List.of(new ViewSets(stills, List.of(Round.of(novel.apply(0.0), List.of(1.0, 2.0), novel)), List.of()));
    }

    @Override
    public String axis() {
        return "Expression (1 smiling, 2 surprised)";
    }

    /** No two members of a family have both the same eyes and the same mouth. */
    private CompositeFace person(Seed family, int member, Seed seed) {
        int pair = family.derive("members").permutation(stock * stock)[member];
        return new CompositeFace(
                family,
                seed.derive("eyes").derive(pair / stock),
                seed.derive("mouths").derive(pair % stock));
    }
}
