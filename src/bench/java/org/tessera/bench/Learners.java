package org.tessera.bench;

import static org.tessera.bench.Meter.words;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tessera.core.Names;
import org.tessera.core.Seed;

/** Every {@link Learner}, and how it is run. Making its input and compiling its C++ are not timed. */
final class Learners {
    static final double DIGITS = 0.985;

    private static final double LINES = 0.999;
    private static final double MOVIE = 0.99;
    private static final double LARGE_RETINA = 0.995;

    private final Meter meter;
    private final Inputs inputs;
    private final Tools tools;

    private final List<Learner> all = List.of(
            new Learner("lines", LINES, this::lines),
            new Learner("lines-peer", LINES, this::linesPeer),
            new Learner("movie", MOVIE, this::movie),
            new Learner("movie-peer", MOVIE, this::moviePeer),
            new Learner("retina-256", LARGE_RETINA, (frames, seed) -> job("retina-256", frames, seed)),
            new Learner("cnn", DIGITS, this::cnn));

    Learners(Meter meter, Inputs inputs, Tools tools) {
        this.meter = meter;
        this.inputs = inputs;
        this.tools = tools;
    }

    Learner named(String name) {
        List<String> names = all.stream().map(Learner::name).toList();
        return all.get(names.indexOf(Names.oneOf(name, names)));
    }

    Outcome job(String name, int size, Seed seed) throws Exception {
        return Outcome.ofCall(meter.call(name, size, seed));
    }

    /** Only the timed run sees MNIST's test digits. */
    private Outcome cnn(int examples, Seed seed) throws Exception {
        String tested = seed.equals(Inputs.SEED) ? "test" : "held-out";
        Cost cost = meter.run(tools.python("peers/cnn.py", tools.data("mnist"), examples, seed.value(), tested));
        return new Outcome(cost, cost.number("accuracy ([0-9.]+)"));
    }

    private Outcome lines(int frames, Seed seed) throws Exception {
        inputs.familiar(seed);
        inputs.novel(seed);
        return job("lines", frames, seed);
    }

    private Outcome linesPeer(int frames, Seed seed) throws Exception {
        return carriedTrace(words(compiled("lines"), inputs.familiar(seed), inputs.novel(seed), frames, seed.value()));
    }

    private Outcome movie(int frames, Seed seed) throws Exception {
        madeMovie(seed);
        return job("movie", frames, seed);
    }

    private Outcome moviePeer(int frames, Seed seed) throws Exception {
        return carriedTrace(tools.python("peers/movie.py", compiled("movie"), madeMovie(seed), frames, seed.value()));
    }

    /** It has one thread, so the CPU time of its learning stands for the clock's too. */
    private Outcome carriedTrace(List<String> command) throws Exception {
        Cost whole = meter.run(command);
        double learning = whole.number("learning ([0-9.]+)");
        return new Outcome(
                whole, new Cost(learning, learning, whole.megabytes(), ""), whole.number("accuracy ([0-9.]+)"));
    }

    private Path madeMovie(Seed seed) throws Exception {
        Path folder = inputs.movie(seed);
        if (!Files.exists(folder)) {
            meter.run(tools.python("make_movie.py", tools.data("photos"), folder, seed.value()));
        }
        return folder;
    }

    private Path compiled(String name) throws Exception {
        Path program = inputs.folder().resolve("peer-" + name);
        if (!Files.exists(program)) {
            Path source = Inputs.shipped("src/bench/peers/" + name + ".cpp");
            meter.run(words("g++", "-std=c++20", "-O3", "-march=native", source, "-o", program));
        }
        return program;
    }
}
