package org.tessera.io;

import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AV_FRAME_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_BE;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_BITSTREAM;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_FLOAT;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_PAL;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_RGB;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_side_data;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BITEXACT;
import static org.bytedeco.ffmpeg.global.swscale.SWS_POINT;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCachedContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale_frame;
import static org.tessera.core.InputException.require;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import org.bytedeco.ffmpeg.avutil.AVComponentDescriptor;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVFrameSideData;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Size;

/** Turns decoded frames into greys. Most video stores brightness (luma) apart from colour, so it is read directly. */
final class VideoGreys implements AutoCloseable {
    private static final int NOT_LUMA =
            AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL | AV_PIX_FMT_FLAG_BITSTREAM | AV_PIX_FMT_FLAG_FLOAT;
    private static final int LIMITED_BLACK = 16;
    private static final int LIMITED_SPAN = 219;

    private final AVFrame rgb = av_frame_alloc();
    private @Nullable SwsContext converter;

    RawFrame of(AVFrame frame, double pixelShape) {
        Size size = new Size(frame.width(), frame.height());
        AVPixFmtDescriptor format = av_pix_fmt_desc_get(frame.format());
        boolean hasLuma = (format.flags() & NOT_LUMA) == 0 && format.comp(0).step() <= Short.BYTES;
        return new RawFrame(size, hasLuma ? luma(frame, format) : colours(frame, format), pixelShape, way(frame));
    }

    private static RawFrame.Scanlines luma(AVFrame frame, AVPixFmtDescriptor format) {
        AVComponentDescriptor luma = format.comp(0);
        // FFmpeg writes plain grey at full range, whatever its tag says.
        float[] levels = levels(luma.depth(), frame.color_range() == AVCOL_RANGE_JPEG || format.nb_components() < 3);
        BytePointer plane = frame.data(luma.plane());
        long stride = frame.linesize(luma.plane());
        byte[] bytes = new byte[frame.width() * luma.step()];
        if (luma.step() == 1) {
            return (y, row) -> {
                plane.position(y * stride).get(bytes);
                for (int x = 0; x < row.length; x++) {
                    row[x] = levels[bytes[x] & 0xFF];
                }
            };
        }
        // Each 16-bit word holds one sample of more than 8 bits, or a byte of luma and a byte of colour.
        ByteOrder order = (format.flags() & AV_PIX_FMT_FLAG_BE) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        CharBuffer view = ByteBuffer.wrap(bytes).order(order).asCharBuffer();
        char[] words = new char[frame.width()];
        int shift = luma.shift() + Byte.SIZE * luma.offset();
        return (y, row) -> {
            plane.position(y * stride).get(bytes);
            view.get(0, words);
            for (int x = 0; x < row.length; x++) {
                row[x] = levels[(words[x] >> shift) & (levels.length - 1)];
            }
        };
    }

    private static float[] levels(int bits, boolean fullRange) {
        float[] levels = new float[1 << bits];
        int black = fullRange ? 0 : LIMITED_BLACK << (bits - Byte.SIZE);
        int span = fullRange ? levels.length - 1 : LIMITED_SPAN << (bits - Byte.SIZE);
        for (int level = 0; level < levels.length; level++) {
            levels[level] = Math.max(0, Math.min(span, level - black)) / (float) span;
        }
        return levels;
    }

    /** Converts through RGB, so that the greys match those of a still image with the same colours. */
    private RawFrame.Scanlines colours(AVFrame frame, AVPixFmtDescriptor format) {
        int width = frame.width();
        int height = frame.height();
        int exactly = SWS_POINT | SWS_BITEXACT | SWS_ACCURATE_RND;
        converter = sws_getCachedContext(
                converter, width, height, frame.format(), width, height, AV_PIX_FMT_RGB24, exactly, null, null, (double
                                [])
                        null);
        av_frame_unref(rgb);
        require(
                converter != null && sws_scale_frame(converter, rgb, frame) >= 0,
                "its pixels (%s) cannot be made grey",
                format.name().getString());
        BytePointer plane = rgb.data(0);
        long stride = rgb.linesize(0);
        byte[] bytes = new byte[3 * width];
        return (y, row) -> {
            plane.position(y * stride).get(bytes);
            for (int x = 0; x < row.length; x++) {
                row[x] = Greys.luma(bytes[3 * x] & 0xFF, bytes[3 * x + 1] & 0xFF, bytes[3 * x + 2] & 0xFF) / 255f;
            }
        };
    }

    /** How the frame must be turned, to the nearest quarter turn. Its display matrix maps x, y to ax + cy, bx + dy. */
    private static int way(AVFrame frame) {
        AVFrameSideData data = av_frame_get_side_data(frame, AV_FRAME_DATA_DISPLAYMATRIX);
        if (data == null) {
            return 0;
        }
        IntPointer matrix = new IntPointer(data.data());
        boolean transposed = Math.abs((long) matrix.get(1)) > Math.abs((long) matrix.get(0));
        return (transposed ? RawFrame.TRANSPOSED : 0)
                | (matrix.get(transposed ? 1 : 0) < 0 ? RawFrame.MIRRORED : 0)
                | (matrix.get(transposed ? 3 : 4) < 0 ? RawFrame.INVERTED : 0);
    }

    @Override
    public void close() {
        sws_freeContext(converter);
        av_frame_free(rgb);
    }
}
