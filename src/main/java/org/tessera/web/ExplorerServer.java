package org.tessera.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static org.tessera.core.InputException.require;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.tessera.core.Cores;
import org.tessera.core.InputException;

/** Serves an {@link Explorer} and its page on loopback, to whoever has the {@linkplain #address address}. */
public final class ExplorerServer implements AutoCloseable {
    static final int MAX_FORM_BYTES = 4 << 20;
    static final int MAX_FILE_BYTES = 64 << 20;
    private static final int LAST_PORT = 65_535;
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");

    private final Explorer explorer;
    private final Guard guard = new Guard();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    static {
        // Headers and body leave in two writes, and Nagle's algorithm would hold the second back for 40 ms.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        // Seconds, so that a request that is never finished does not keep its thread.
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "60");
    }

    /** Starts to listen on a port, or on any free one if it is 0. */
    public ExplorerServer(Explorer explorer, int port) {
        require(port >= 0 && port <= LAST_PORT, "a port must be from 0 to %d, not %d", LAST_PORT, port);
        this.explorer = explorer;
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (IOException e) {
            throw new InputException("port " + port + " cannot be used (" + e.getMessage() + ")", e);
        }
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    /** Where the page is. It holds this run's token. */
    public URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + guard.root());
    }

    @Override
    public void close() {
        server.stop(0);
        Cores.finish(threads);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            reply(exchange).send(exchange);
        }
    }

    private Reply reply(HttpExchange exchange) throws IOException {
        Optional<String> asked = guard.admit(exchange.getRequestURI().getRawPath(), exchange.getRequestHeaders());
        if (asked.isEmpty()) {
            return Reply.refusal(HTTP_FORBIDDEN, "Paste the whole address that 'tessera explore' printed.");
        }
        try {
            return switch (exchange.getRequestMethod()) {
                case "GET" -> pageFile(asked.get().isEmpty() ? "index.html" : asked.get());
                case "POST" -> act(asked.get(), exchange);
                default -> Reply.refusal(HTTP_BAD_METHOD, "only GET and POST are answered");
            };
        } catch (InputException e) {
            return Reply.refusal(HTTP_BAD_REQUEST, String.valueOf(e.getMessage()));
        } catch (UncheckedIOException | OutOfMemoryError e) {
            return Reply.refusal(HTTP_INTERNAL_ERROR, "that could not be done (" + e.getMessage() + ")");
        } catch (RuntimeException e) {
            return Reply.refusal(HTTP_INTERNAL_ERROR, "tessera failed (" + e + ")");
        }
    }

    private Reply act(String name, HttpExchange exchange) throws IOException {
        int limit = name.equals("drop") ? MAX_FILE_BYTES : MAX_FORM_BYTES;
        byte[] body = exchange.getRequestBody().readNBytes(limit + 1);
        if (body.length > limit) {
            return Reply.refusal(HTTP_ENTITY_TOO_LARGE, "that is more than the limit of " + (limit >> 20) + " MiB");
        }
        // The body of a drop is the file itself, so its form is in the address.
        String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        String form = name.equals("drop") ? query : new String(body, StandardCharsets.UTF_8);
        return switch (name) {
            case "describe" -> Reply.json(explorer.describe());
            case "show" -> Reply.json(explorer.show(form));
            case "teach" -> Reply.json(explorer.teach(form));
            case "undo" -> Reply.json(explorer.undo(form));
            case "pool" -> Reply.json(explorer.pool(form));
            case "growth" -> Reply.json(explorer.growth(form));
            case "drop" -> Reply.json(explorer.drop(form, body));
            case "download" -> Reply.of("application/octet-stream", explorer.download());
            default -> notFound();
        };
    }

    private static Reply pageFile(String name) throws IOException {
        String type = name.matches("[a-z0-9-]+\\.[a-z]+") ? TYPES.get(FilenameUtils.getExtension(name)) : null;
        URL file = type == null ? null : ExplorerServer.class.getResource(name);
        return type == null || file == null ? notFound() : Reply.of(type, IOUtils.toByteArray(file));
    }

    private static Reply notFound() {
        return Reply.refusal(HTTP_NOT_FOUND, "there is no such thing here");
    }
}
