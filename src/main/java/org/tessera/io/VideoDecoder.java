package org.tessera.io;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_BITEXACT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;
import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** Turns a video's packets into frames, and refuses those that the decoder could only guess at. */
final class VideoDecoder implements AutoCloseable {
    /** Each thread holds frames of its own. */
    private static final int MOST_THREADS = 4;

    private final VideoPackets packets;
    private final AVCodecContext context = avcodec_alloc_context3(null);
    private final AVPacket packet = av_packet_alloc();
    private final AVFrame frame = av_frame_alloc();
    private final VideoGreys greys = new VideoGreys();
    private long count;

    VideoDecoder(VideoPackets packets) {
        this.packets = packets;
    }

    void read(Consumer<RawFrame> frames) throws IOException {
        open(packets.coding());
        while (packets.next(packet)) {
            requireSound((packet.flags() & AV_PKT_FLAG_CORRUPT) == 0);
            decode(packet, frames);
        }
        decode(null, frames);
        require(count > 0, "the video has no frames that can be decoded");
    }

    private void open(AVCodecParameters coding) {
        Limit.IMAGE_PIXELS.check((long) coding.width() * coding.height());
        AVCodec codec = avcodec_find_decoder(coding.codec_id());
        String name = avcodec_get_name(coding.codec_id()).getString();
        require(codec != null, "its codec (%s) cannot be decoded; save it as H.264", name);
        int status = avcodec_parameters_to_context(context, coding);
        context.thread_count(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()))
                .max_pixels(Limit.IMAGE_PIXELS.most())
                .flags(AV_CODEC_FLAG_BITEXACT);
        require(
                status >= 0 && avcodec_open2(context, codec, (AVDictionary) null) >= 0,
                "the video is damaged (its %s header cannot be read)",
                name);
    }

    /** No packet means the end, at which the decoder gives up the frames that it has held back. */
    private void decode(@Nullable AVPacket next, Consumer<RawFrame> frames) {
        requireSound(avcodec_send_packet(context, next) >= 0);
        while (true) {
            int status = avcodec_receive_frame(context, frame);
            if (status == AVERROR_EOF || status == AVERROR_EAGAIN()) {
                return;
            }
            requireSound(status >= 0
                    && frame.decode_error_flags() == 0
                    && (frame.flags() & AVFrame.AV_FRAME_FLAG_CORRUPT) == 0);
            frames.accept(greys.of(frame, packets.pixelShape(frame)));
            count++;
        }
    }

    private void requireSound(boolean sound) {
        require(sound, "the video is damaged or cut short, after about %,d frames", count);
    }

    @Override
    public void close() {
        greys.close();
        av_frame_free(frame);
        av_packet_free(packet);
        avcodec_free_context(context);
    }
}
