package org.tessera.network;

import org.tessera.core.Position;
import org.tessera.core.Region;

/**
 * A shape that a network found in a scene.
 *
 * @param score from 0 to 1: the response of the label's conjunction unit in the window
 * @param at where on the retina the top-left corner of the taught stimulus would lie
 * @param window the part of the retina that the pools gathered from
 */
public record Sighting(String label, double score, Position at, Region window) {}
