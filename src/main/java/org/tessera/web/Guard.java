package org.tessera.web;

import com.sun.net.httpserver.Headers;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Admits only the explorer's own page. Listening on loopback is not enough: other sites can send a browser there, and
 * other users of the computer can connect. The token is in the path, since a cookie would go to every port of the host.
 */
final class Guard {
    private static final int TOKEN_BYTES = 16;

    /** Any port is allowed, for SSH tunnels. Checking the host's name defeats DNS rebinding. */
    private static final Pattern LOOPBACK = Pattern.compile("(127\\.0\\.0\\.1|localhost|\\[::1])(:[0-9]+)?");

    private static final Set<String> OWN_SITE = Set.of("same-origin", "none");

    private final String root;

    Guard() {
        byte[] token = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(token);
        root = "/" + HexFormat.of().formatHex(token) + "/";
    }

    /** The path that everything is under. */
    String root() {
        return root;
    }

    /** The requested path below the root, or nothing if the request is refused. */
    Optional<String> admit(String path, Headers headers) {
        List<String> hosts = headers.getOrDefault("Host", List.of());
        boolean admitted = hosts.size() == 1
                && LOOPBACK.matcher(hosts.get(0)).matches()
                && headers.getOrDefault("Origin", List.of()).stream().allMatch(("http://" + hosts.get(0))::equals)
                && OWN_SITE.containsAll(headers.getOrDefault("Sec-Fetch-Site", List.of()))
                && startsAtRoot(path);
        return admitted ? Optional.of(path.substring(root.length())) : Optional.empty();
    }

    /** In constant time, so that the token cannot be found a character at a time. */
    private boolean startsAtRoot(String path) {
        return path.length() >= root.length()
                && MessageDigest.isEqual(
                        root.getBytes(StandardCharsets.UTF_8),
                        path.substring(0, root.length()).getBytes(StandardCharsets.UTF_8));
    }
}
