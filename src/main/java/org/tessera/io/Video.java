package org.tessera.io;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_BITEXACT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_sample_aspect_ratio;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entries_count;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;
import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.imageio.stream.ImageInputStream;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.tensor.Natives;

/** Decodes a file's largest video track with FFmpeg. A damaged frame is refused, not patched up. */
final class Video implements AutoCloseable {
    /** Each thread holds frames of its own. */
    private static final int MOST_THREADS = 4;

    private final AVFormatContext format = avformat_alloc_context();
    private final AVCodecContext decoder = avcodec_alloc_context3(null);
    private final AVPacket packet = av_packet_alloc();
    private final AVFrame frame = av_frame_alloc();
    private final VideoGreys greys = new VideoGreys();
    private final Consumer<RawFrame> frames;
    private long count;

    private Video(Consumer<RawFrame> frames) {
        this.frames = frames;
    }

    static void read(Path file, Consumer<RawFrame> frames) throws IOException {
        require(Files.size(file) > 0, "is empty");
        Natives.load("FFmpeg", () -> {
            avutil.av_log_set_level(avutil.AV_LOG_QUIET);
            avformat.avformat_version();
            swscale.swscale_version();
        });
        try (ImageInputStream bytes = ImageFile.inPlace(file);
                Video video = new Video(frames)) {
            Container container = video.open(file);
            container.requireWhole(bytes, bytes.length());
            video.play(container);
        }
    }

    /** Opens a local file only. The prefix "file:" stops FFmpeg from treating a name as a network address. */
    private Container open(Path file) {
        av_opt_set(format, "protocol_whitelist", "file", 0);
        av_opt_set(format, "format_whitelist", Container.demuxers(), 0);
        try (BytePointer name = new BytePointer("file:" + file.toAbsolutePath(), StandardCharsets.UTF_8)) {
            require(
                    avformat_open_input(format, name, null, (AVDictionary) null) >= 0
                            && avformat_find_stream_info(format, (AVDictionary) null) >= 0,
                    "is not an MP4, MOV, AVI, MKV, WebM or MPEG video, or else is damaged or cut short");
        }
        return Container.of(format.iformat().name().getString());
    }

    private void play(Container container) {
        AVStream stream = largestVideo();
        startDecoder(stream.codecpar());
        // FFmpeg skips the damaged parts of an AVI file, and only its index shows that.
        int promised = container == Container.AVI ? avformat_index_get_entries_count(stream) : 0;
        int status;
        while ((status = av_read_frame(format, packet)) >= 0) {
            if (packet.stream_index() == stream.index() && packet.size() > 0) {
                requireSound((packet.flags() & AV_PKT_FLAG_CORRUPT) == 0);
                decode(packet, stream);
                promised--;
            }
            av_packet_unref(packet);
        }
        requireSound(status == AVERROR_EOF && promised <= 0);
        decode(null, stream);
        require(count > 0, "the video has no frames that can be decoded");
    }

    private AVStream largestVideo() {
        return IntStream.range(0, format.nb_streams())
                .mapToObj(format::streams)
                .filter(stream -> stream.codecpar().codec_type() == AVMEDIA_TYPE_VIDEO
                        && (stream.disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0)
                .max(Comparator.comparingLong(stream ->
                        (long) stream.codecpar().width() * stream.codecpar().height()))
                .orElseThrow(() -> new InputException("has no video in it, only sound or other data"));
    }

    private void startDecoder(AVCodecParameters coding) {
        Limit.IMAGE_PIXELS.check((long) coding.width() * coding.height());
        AVCodec codec = avcodec_find_decoder(coding.codec_id());
        String name = avcodec_get_name(coding.codec_id()).getString();
        require(codec != null, "its codec (%s) cannot be decoded; save it as H.264", name);
        int status = avcodec_parameters_to_context(decoder, coding);
        decoder.thread_count(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()))
                .max_pixels(Limit.IMAGE_PIXELS.most())
                .flags(AV_CODEC_FLAG_BITEXACT);
        require(
                status >= 0 && avcodec_open2(decoder, codec, (AVDictionary) null) >= 0,
                "the video is damaged (its %s header cannot be read)",
                name);
    }

    /** Decodes one packet. Null marks the end, and makes the decoder give up the frames that it still holds. */
    private void decode(@Nullable AVPacket next, AVStream stream) {
        requireSound(avcodec_send_packet(decoder, next) >= 0);
        int status;
        while ((status = avcodec_receive_frame(decoder, frame)) >= 0) {
            requireSound(frame.decode_error_flags() == 0 && (frame.flags() & AVFrame.AV_FRAME_FLAG_CORRUPT) == 0);
            try (AVRational pixel = av_guess_sample_aspect_ratio(format, stream, frame)) {
                frames.accept(greys.of(frame, pixel.num() > 0 ? (double) pixel.num() / pixel.den() : 1));
            }
            count++;
        }
        requireSound(status == AVERROR_EOF || status == AVERROR_EAGAIN());
    }

    private void requireSound(boolean sound) {
        require(sound, "the video is damaged or cut short, after about %,d frames", count);
    }

    @Override
    public void close() {
        greys.close();
        av_frame_free(frame);
        av_packet_free(packet);
        avcodec_free_context(decoder);
        avformat_close_input(format);
    }
}
