package org.tessera.stimulus;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.core.Size;

/** A simulated camera. It adds sensor noise, shifts of less than a pixel and a background to still pictures. */
public record Camera(
        @Key(
                or = "2",
                in = "[0, 8]",
                means = "the most pixels that a picture moves between frames; the least is a third of that")
        double step,

        @Key(
                or = "0.008",
                in = "[0, 1]",
                means = "the standard deviation of each pixel's noise, where black to white is 1")
        double noise,

        @Key(
                or = "0",
                in = "[0, 1]",
                means = "how strongly a still texture of random discs replaces a picture's plain background")
        double background) {
    public static final Camera DEFAULT = Parameters.defaults(Camera.class);

    /** In pixels: the room that a picture is given to move in, and the longest side of the camera's view. */
    private static final int ROOM = 16;

    private static final int LONGEST_SIDE = 80;
    private static final int FRAMES_PER_PICTURE = 16;
    private static final int FRAMES_PER_TURN = 6;
    private static final Size SCENERY = new Size(256, 256);

    public Camera {
        Parameters.check(Camera.class, step, noise, background);
    }

    /** Films the pictures in random order, each moving for a few frames, for as long as a {@link Reel} keeps. */
    public List<Picture> film(List<Picture> pictures, Seed seed) {
        Size largest = pictures.stream().map(Picture::size).reduce(Size::union).orElseThrow();
        Size view = new Size(
                Math.min(LONGEST_SIDE, largest.width() + ROOM), Math.min(LONGEST_SIDE, largest.height() + ROOM));
        Picture scenery = DeadLeaves.draw(SCENERY, seed.derive("scenery"));
        int[] order = seed.derive("order").permutation(pictures.size());
        return IntStream.range(0, Reel.PIXELS / view.area() / FRAMES_PER_PICTURE)
                .parallel()
                .mapToObj(k -> clip(pictures.get(order[k % order.length]), view, scenery, seed.derive(k)))
                .flatMap(List::stream)
                .toList();
    }

    /** Takes one noisy frame of each picture, at its own size, shifted by up to half a pixel along each axis. */
    public List<Stimulus> snapshots(List<Stimulus> stimuli, Seed seed) {
        Picture scenery = DeadLeaves.draw(SCENERY, seed.derive("scenery"));
        return IntStream.range(0, stimuli.size())
                .parallel()
                .mapToObj(k -> {
                    SplittableRandom random = seed.derive(k).random();
                    Picture picture = Picture.of(stimuli.get(k).pattern());
                    Take take = new Take(picture, picture.size(), scenery, random);
                    return stimuli.get(k)
                            .showing(take.frame(random.nextDouble(-0.5, 0.5), random.nextDouble(-0.5, 0.5)));
                })
                .toList();
    }

    private List<Picture> clip(Picture picture, Size view, Picture scenery, Seed seed) {
        SplittableRandom random = seed.random();
        Take take = new Take(picture, view, scenery, random);
        Axis across = new Axis(view.width() - picture.size().width(), random);
        Axis down = new Axis(view.height() - picture.size().height(), random);
        List<Picture> frames = new ArrayList<>();
        for (int t = 0; t < FRAMES_PER_PICTURE; t++) {
            if (t % FRAMES_PER_TURN == 0) {
                double angle = random.nextDouble(2 * Math.PI);
                double speed = step * random.nextDouble(1.0 / 3, 1);
                across.speed = speed * StrictMath.cos(angle);
                down.speed = speed * StrictMath.sin(angle);
            }
            frames.add(take.frame(across.advance(), down.advance()));
        }
        return frames;
    }

    /** The picture's corner along one axis. It bounces so that the smaller of picture and view stays in the larger. */
    private static final class Axis {
        private final double least;
        private final double most;
        private double at;
        private double speed;

        Axis(int spare, SplittableRandom random) {
            int wanted = Math.max(0, ROOM - Math.abs(spare));
            least = Math.min(0, spare) - wanted / 2.0;
            most = Math.max(0, spare) + wanted / 2.0;
            at = random.nextDouble(least, most);
        }

        double advance() {
            speed = at + speed < least || at + speed > most ? -speed : speed;
            at += speed;
            return at;
        }
    }

    /** One picture in front of one part of the scenery. */
    private final class Take {
        private final Picture picture;
        private final Size view;
        private final Picture scenery;
        private final SplittableRandom random;
        private final float ground;
        private final boolean plain;
        private final int left;
        private final int top;

        Take(Picture picture, Size view, Picture scenery, SplittableRandom random) {
            this.picture = picture;
            this.view = view;
            this.scenery = scenery;
            this.random = random;
            ground = picture.background();
            left = random.nextInt(SCENERY.width());
            top = random.nextInt(SCENERY.height());
            plain = picture.hasPlainBorder();
        }

        /** The frame with the picture's corner at x, y. Each pixel gathers light from the four that it overlaps. */
        Picture frame(double x, double y) {
            int column = (int) Math.floor(x);
            int row = (int) Math.floor(y);
            double across = x - column;
            double down = y - row;
            float[] grey = new float[view.area()];
            for (int k = 0; k < grey.length; k++) {
                int u = k % view.width();
                int v = k / view.width();
                float leaf = scenery.grey((left + u) % SCENERY.width(), (top + v) % SCENERY.height());
                double behind = ground + background * (leaf - ground);
                double level = (1 - down)
                                * ((1 - across) * seen(u - column, v - row, behind)
                                        + across * seen(u - column - 1, v - row, behind))
                        + down
                                * ((1 - across) * seen(u - column, v - row - 1, behind)
                                        + across * seen(u - column - 1, v - row - 1, behind));
                grey[k] = (float) Math.max(0, Math.min(1, level + noise * random.nextGaussian()));
            }
            return new Picture(view, grey);
        }

        private double seen(int x, int y, double behind) {
            if (x < 0
                    || y < 0
                    || x >= picture.size().width()
                    || y >= picture.size().height()) {
                return behind;
            }
            return plain && picture.grey(x, y) == ground ? behind : picture.grey(x, y);
        }
    }
}
