package org.tessera.bench;

import org.nd4j.linalg.factory.Nd4j;

/** The floor under a cold start: a program that only starts ND4J. */
final class OnlyNd4j {
    private OnlyNd4j() {}

    public static void main(String[] arguments) {
        System.out.println(Nd4j.zeros(1).length());
    }
}
