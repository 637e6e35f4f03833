package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** The pages of a TIFF stack, less any previews. */
final class TiffStack {
    private static final int BIG_TIFF = 43;

    private TiffStack() {}

    /** Whether the file has several frames. A page of another width is only a preview. */
    static boolean isStack(ImageReader reader) throws IOException {
        for (int page = 1; page < reader.getNumImages(true); page++) {
            if (reader.getWidth(page) == reader.getWidth(0)) {
                return true;
            }
        }
        return new TiffPage(reader, 0).imageJ("images") > 1;
    }

    /** Checks that the list of pages ends properly. The reader would silently stop where a truncated file does. */
    static void requireWhole(ImageReader reader, ImageInputStream in) throws IOException {
        int pages = reader.getNumImages(true);
        in.seek(0);
        in.setByteOrder(in.readShort() == ('I' << 8 | 'I') ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        boolean big = in.readShort() == BIG_TIFF;
        in.skipBytes(big ? Integer.BYTES : 0);
        for (int page = 0; page < pages; page++) {
            in.seek(big ? in.readLong() : in.readUnsignedInt());
            in.skipBytes(big ? 20 * in.readLong() : 12L * in.readUnsignedShort());
        }
        require((big ? in.readLong() : in.readUnsignedInt()) == 0, "the image is damaged (it is cut short)");
    }

    static void read(ImageReader reader, Consumer<RawFrame> frames) throws IOException {
        TiffPage first = new TiffPage(reader, 0);
        require(
                first.imageJ("channels") == 1 && Math.min(first.imageJ("slices"), first.imageJ("frames")) == 1,
                "is a hyperstack, whose pages are not one sequence; save one channel and one slice of it");
        int pages = reader.getNumImages(true);
        // ImageJ lists only the first page of a stack that is over 4 GB.
        require(
                pages >= first.imageJ("images"),
                "has fewer pages than it says: it is cut short, or it is an ImageJ stack of over 4 GB, which"
                        + " must be saved as an image sequence");
        // One range for all the pages, or they would flicker.
        GreyRange range = new GreyRange(1);
        for (int index = 0; index < pages; index++) {
            TiffPage page = new TiffPage(reader, index);
            if (!page.isPreview() && page.isMeasured()) {
                range.include(page.measurements());
            }
        }
        for (int index = 0; index < pages; index++) {
            TiffPage page = new TiffPage(reader, index);
            if (!page.isPreview()) {
                frames.accept(RawFrame.of(page.picture(range)));
            }
        }
    }
}
