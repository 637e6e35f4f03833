package org.tessera.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.geom.Line2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.io.Trees;
import org.tessera.network.Network;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** An explorer on a free port of loopback, and a client for it. */
final class Served implements AutoCloseable {
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    final List<String> notices = new CopyOnWriteArrayList<>();
    private final Explorer explorer;
    private final ExplorerServer server;

    Served(Network network, Path folder) {
        this(network, "<i>net.tessera", folder);
    }

    Served(Network network, String name, Path folder) {
        explorer = new Explorer(network, name, Optional.empty(), folder, notices::add);
        server = new ExplorerServer(explorer, 0);
    }

    /** A network of patches whose pools are perfect. */
    static Network pictures() {
        Network network = Network.build(Samples.PATCHES, Seed.of(1));
        network.learn(Drift.of(Samples.textures(60, 1, 0, 1)).frames(100), new Wired());
        return network;
    }

    /** Straight strokes on black paper, which is 0, or on white. */
    static List<Stimulus> strokes(int paper) {
        return IntStream.range(0, 32)
                .mapToObj(k -> {
                    float[] grey = new float[144];
                    for (int p = 0; p < grey.length; p++) {
                        double away = Line2D.ptSegDist(2, 2 + k % 8, 9, 9 - k / 4.0, p % 12, Math.floor(p / 12.0));
                        grey[p] = away < 0.7 ? 1 - paper : paper;
                    }
                    return Stimulus.named("s" + k, new Picture(new Size(12, 12), grey));
                })
                .toList();
    }

    static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    static String form(Pattern pattern, Position at) {
        String place = "&x=" + at.x() + "&y=" + at.y();
        if (pattern instanceof LineShape shape) {
            return shape.segments().stream()
                    .map(line -> line.x1() + "," + line.y1() + "," + line.x2() + "," + line.y2())
                    .collect(Collectors.joining(",", "segments=", place));
        }
        String greys = Base64.getEncoder()
                .encodeToString((byte[]) Patterns.write(pattern).get("greys"));
        return "width=" + pattern.size().width() + "&height=" + pattern.size().height() + "&greys=" + encoded(greys)
                + place;
    }

    /** What lies at a path of keys and indices in a tree. */
    static Object at(Object tree, Object... path) {
        for (Object step : path) {
            tree = step instanceof Integer index ? ((List<?>) tree).get(index) : ((Map<?, ?>) tree).get(step);
        }
        return tree;
    }

    static List<Integer> integers(Object tree, Object... path) {
        return Settings.asList(at(tree, path), Settings::asInt);
    }

    static String text(HttpResponse<byte[]> reply) {
        return new String(reply.body(), StandardCharsets.UTF_8);
    }

    URI address() {
        return server.address();
    }

    HttpResponse<byte[]> get(String name) {
        return send(HttpRequest.newBuilder(URI.create(address() + name)));
    }

    HttpResponse<byte[]> post(String action, byte[] body) {
        return send(HttpRequest.newBuilder(URI.create(address() + action))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    Map<?, ?> ask(String action, String form) {
        return ask(action, form.getBytes(StandardCharsets.UTF_8));
    }

    Map<?, ?> ask(String action, byte[] body) {
        HttpResponse<byte[]> reply = post(action, body);
        assertEquals(200, reply.statusCode(), text(reply));
        return Settings.asMap(Trees.parseYaml(text(reply)));
    }

    /** The message with which a request is refused as bad input. */
    String refusal(String action, byte[] body) {
        HttpResponse<byte[]> reply = post(action, body);
        assertEquals(400, reply.statusCode(), text(reply));
        return text(reply);
    }

    @Override
    public void close() {
        server.close();
        explorer.close();
    }

    private static HttpResponse<byte[]> send(HttpRequest.Builder request) {
        try {
            return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
