package org.tessera.stimulus;

import java.util.SplittableRandom;
import org.tessera.core.Seed;
import org.tessera.core.Size;

/**
 * A line drawing of a face, with a head, eyes and a mouth that each have their own seed. Eyes and mouths are drawn
 * afresh for each expression, so how they look in one does not predict how they look in another.
 */
public record CompositeFace(Seed head, Seed eyes, Seed mouth) {
    public static final Size SIZE = new Size(64, 80);

    /** An expression sets the typical curve and opening of the mouth, and the opening of the eyes, in pixels. */
    public enum Expression {
        NEUTRAL(0, 1, 2),
        SMILING(3.5, 2, 1.2),
        SURPRISED(-1, 4, 3.2);

        private final double curve;
        private final double gape;
        private final double stare;

        Expression(double curve, double gape, double stare) {
            this.curve = curve;
            this.gape = gape;
            this.stare = stare;
        }
    }

    public Picture showing(Expression expression) {
        Canvas canvas = new Canvas(SIZE);
        SplittableRandom layout = head.derive("layout").random();
        drawHead(canvas, head.random());
        int apart = layout.nextInt(10, 13);
        int eyeLevel = layout.nextInt(-6, -2);
        for (int side : new int[] {-1, 1}) {
            drawEye(
                    canvas,
                    side,
                    apart,
                    eyeLevel,
                    expression,
                    eyes.derive(expression.name()).random());
        }
        drawMouth(
                canvas,
                layout.nextInt(19, 22),
                expression,
                mouth.derive(expression.name()).random());
        return canvas.picture();
    }

    private static void drawHead(Canvas canvas, SplittableRandom random) {
        double width = random.nextDouble(23, 28);
        double height = random.nextDouble(33, 38);
        double taper = random.nextDouble(-0.05, 0.15);
        canvas.curve(
                t -> width * StrictMath.sin(Math.PI * t) * (1 - taper * StrictMath.cos(Math.PI * t)),
                t -> height * StrictMath.cos(Math.PI * t));
        double fringe = random.nextDouble(-26, -21);
        double waves = random.nextDouble(5, 12);
        double phase = random.nextDouble(2 * Math.PI);
        canvas.curve(t -> 0.78 * width * t, t -> fringe + 2 * t * t + 2 * StrictMath.sin(waves * t + phase));
        double ear = random.nextDouble(4, 8);
        double nose = random.nextDouble(2, 5);
        for (int side : new int[] {-1, 1}) {
            canvas.curve(t -> side * (width + 3 * (1 - t * t)), t -> ear * t);
        }
        canvas.line(0, 2, -nose, 9);
        canvas.line(-nose, 9, nose / 2, 9);
    }

    private static void drawEye(
            Canvas canvas, int side, int apart, int level, Expression expression, SplittableRandom random) {
        double width = random.nextDouble(3, 6);
        double open = expression.stare * random.nextDouble(0.6, 1.4);
        double slant = random.nextDouble(-2, 2);
        for (int lid : new int[] {-1, 1}) {
            canvas.curve(t -> side * (apart + width * t), t -> level + slant * t + lid * open * (1 - t * t));
        }
        double lift = open + random.nextDouble(2.5, 5);
        double arch = random.nextDouble(-1, 3);
        double tilt = random.nextDouble(-2.5, 2.5);
        canvas.curve(t -> side * (apart + 5 * t), t -> level - lift + tilt * t - arch * (1 - t * t));
    }

    private static void drawMouth(Canvas canvas, int level, Expression expression, SplittableRandom random) {
        double width = random.nextDouble(4, 9);
        double curve = expression.curve + random.nextDouble(-2, 2);
        double gape = expression.gape * random.nextDouble(0.5, 1.3) + random.nextDouble(1);
        double tilt = random.nextDouble(-2, 2);
        for (int lip : new int[] {-1, 1}) {
            canvas.curve(t -> width * t, t -> level + tilt * t + curve * (0.5 - t * t) + lip * gape * (1 - t * t));
        }
        for (int side : new int[] {-1, 1}) {
            double corner = level + side * tilt - curve / 2;
            canvas.line(side * width, corner, side * (width + random.nextDouble(3)), corner + random.nextDouble(-4, 4));
        }
    }
}
