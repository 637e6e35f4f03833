package org.tessera.fragment;

import java.util.Comparator;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.tessera.core.Position;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/** Cuts subimages out of one picture, anywhere. Beyond its edges the picture goes on as it ended. */
final class SubimageSampler {
    /** About a camera's noise, in grey levels. Without it a blank wall would match things as well as anything does. */
    private static final float NOISE = 0.01f;

    /** The length, against that noise, of a patch that is worth keeping: its contrast is three times as much. */
    private static final float WORTHWHILE = 0.95f;

    private static final int ATTEMPTS = 200;

    /** Of this many places, the one with most contrast is taken, so that few fragments are mostly background. */
    private static final int RIVALS = 2;

    private final Size size;
    private final Subimages.Grain grain;
    private final Smoothed smoothed;

    SubimageSampler(Picture picture, Subimages.Grain grain) {
        this.grain = grain;
        size = picture.size();
        int margin = Smoothed.margin(grain.samples(), grain.spacing());
        smoothed = new Smoothed(extended(picture, margin), size.width(), grain.samples(), grain.spacing());
    }

    Size size() {
        return size;
    }

    /** Writes what is seen round a pixel, and gives its length, which no correlation with it can pass. */
    float see(int x, int y, float[] into) {
        return smoothed.cut(x, y, NOISE, into, 0);
    }

    Subimage cut(Position at) {
        float[] samples = new float[grain.length()];
        smoothed.cut(at.x(), at.y(), 0, samples, 0);
        return new Subimage(samples, at);
    }

    boolean hasContrast(Position at) {
        return contrast(at) >= WORTHWHILE;
    }

    private float contrast(Position at) {
        return see(at.x(), at.y(), new float[grain.length()]);
    }

    /** A fragment from a random place with some contrast, and as nearly inside the picture as may be. */
    Optional<Subimage> any(SplittableRandom random) {
        int across = Math.min(grain.side() / 2, (size.width() - 1) / 2);
        int down = Math.min(grain.side() / 2, (size.height() - 1) / 2);
        return Stream.generate(() -> new Position(
                        random.nextInt(across, size.width() - across), random.nextInt(down, size.height() - down)))
                .limit(ATTEMPTS)
                .filter(this::hasContrast)
                .limit(RIVALS)
                .max(Comparator.comparingDouble(this::contrast))
                .map(this::cut);
    }

    /** A picture's rows of grey levels, inside a margin where it goes on as it ended. */
    private static float[] extended(Picture picture, int margin) {
        Size size = picture.size();
        int stride = size.width() + 2 * margin;
        float[] grey = new float[stride * (size.height() + 2 * margin)];
        for (int y = 0; y < size.height() + 2 * margin; y++) {
            int row = Math.max(0, Math.min(size.height() - 1, y - margin));
            for (int x = 0; x < stride; x++) {
                grey[y * stride + x] = picture.grey(Math.max(0, Math.min(size.width() - 1, x - margin)), row);
            }
        }
        return grey;
    }
}
