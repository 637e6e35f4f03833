package org.tessera.io;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_sample_aspect_ratio;
import static org.bytedeco.ffmpeg.global.avformat.av_probe_input_buffer2;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entries_count;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;
import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.tessera.core.InputException;

/** The coded frames of a file's largest moving picture. Sound, subtitles and cover art are passed over. */
final class VideoPackets implements AutoCloseable {
    private final VideoBytes bytes;
    private final AVFormatContext format;
    private final AVStream stream;

    /** FFmpeg skips the damaged parts of an AVI file, and only its index shows that. */
    private int promised;

    VideoPackets(VideoBytes bytes) throws IOException {
        this.bytes = bytes;
        AVInputFormat kind = new AVInputFormat(null);
        int score = av_probe_input_buffer2(bytes.context(), kind, "", null, 0, 0);
        bytes.check();
        Container container = Container.of(score < 0 ? "" : kind.name().getString());
        bytes.requireWhole(container);
        format = avformat_alloc_context().pb(bytes.context());
        try {
            av_opt_set(format, "protocol_whitelist", "none", 0);
            boolean opened = avformat_open_input(format, "", kind, (AVDictionary) null) >= 0
                    && avformat_find_stream_info(format, (AVDictionary) null) >= 0;
            bytes.check();
            require(opened, "the video is damaged or cut short (its header or index cannot be read)");
            stream = largestVideo(format);
            promised = container == Container.AVI ? avformat_index_get_entries_count(stream) : 0;
        } catch (IOException | RuntimeException e) {
            avformat_close_input(format);
            throw e;
        }
    }

    private static AVStream largestVideo(AVFormatContext format) {
        return IntStream.range(0, format.nb_streams())
                .mapToObj(format::streams)
                .filter(stream -> stream.codecpar().codec_type() == AVMEDIA_TYPE_VIDEO
                        && (stream.disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0)
                .max(Comparator.comparingLong(stream ->
                        (long) stream.codecpar().width() * stream.codecpar().height()))
                .orElseThrow(() -> new InputException("has no video in it, only sound or other data"));
    }

    AVCodecParameters coding() {
        return stream.codecpar();
    }

    /** A pixel's width over its height. The container's word overrides the frame's. */
    double pixelShape(AVFrame frame) {
        try (AVRational shape = av_guess_sample_aspect_ratio(format, stream, frame)) {
            return shape.num() > 0 ? (double) shape.num() / shape.den() : 1;
        }
    }

    /** Fills the packet with the next, unless the file has ended. */
    boolean next(AVPacket packet) throws IOException {
        int status;
        do {
            av_packet_unref(packet);
            status = av_read_frame(format, packet);
            bytes.check();
        } while (status >= 0 && (packet.stream_index() != stream.index() || packet.size() == 0));
        require(status >= 0 || (status == AVERROR_EOF && promised <= 0), "the video is damaged (frames are missing)");
        promised--;
        return status >= 0;
    }

    @Override
    public void close() {
        avformat_close_input(format);
    }
}
