package org.tessera.web;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.tessera.io.Trees;

/** An HTTP response. Each one, even a refusal, has the security headers that restrict what the page may do. */
@SuppressWarnings("ArrayRecordComponent") // Replies are sent, and never compared.
record Reply(int status, String type, byte[] body) {
    private static final Map<String, String> CONFINEMENT = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                    + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
            "Cross-Origin-Opener-Policy",
            "same-origin",
            "Cross-Origin-Resource-Policy",
            "same-origin",
            "Referrer-Policy",
            "same-origin",
            "X-Content-Type-Options",
            "nosniff",
            "Cache-Control",
            "no-store");

    static Reply of(String type, byte[] body) {
        return new Reply(HttpURLConnection.HTTP_OK, type, body);
    }

    static Reply json(Map<?, ?> tree) {
        return of("application/json", Trees.json(tree).getBytes(StandardCharsets.UTF_8));
    }

    static Reply refusal(int status, String message) {
        return new Reply(status, "text/plain; charset=utf-8", message.getBytes(StandardCharsets.UTF_8));
    }

    void send(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        CONFINEMENT.forEach(headers::set);
        headers.set("Content-Type", type);
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
