package org.tessera.report;

import java.util.List;

/**
 * What a result keeps of how it was made.
 *
 * @param config the resolved config as the report shows it, in YAML; empty if there is none
 * @param files which of {@code config.yaml} and {@code network.tessera} are the result's own, and not the user's
 */
public record Provenance(String config, List<String> files) {}
