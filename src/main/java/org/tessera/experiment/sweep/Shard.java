package org.tessera.experiment.sweep;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.stream.IntStream;

/** One of several shares of a sweep, numbered from 1. Runs are dealt out in turn, so each share has every kind. */
public record Shard(int number, int of) {
    public static final Shard WHOLE = new Shard(1, 1);

    public Shard {
        require(number >= 1 && number <= of, "a shard is I/N with I from 1 to N, not %d/%d", number, of);
    }

    public static Shard parse(String text) {
        require(text.matches("[0-9]{1,9}/[0-9]{1,9}"), "a shard is I/N, such as 1/4, not '%s'", text);
        String[] parts = text.split("/", 2);
        return new Shard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    <T> List<T> share(List<T> all) {
        return IntStream.range(0, all.size())
                .filter(k -> k % of == number - 1)
                .mapToObj(all::get)
                .toList();
    }
}
