package org.tessera.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.tessera.core.InputException;
import org.tessera.tensor.Natives;

/** The way in to FFmpeg, which is loaded when the first video is read. */
final class Ffmpeg {
    private Ffmpeg() {}

    static void read(Path file, Consumer<RawFrame> frames) throws IOException {
        InputException.require(Files.size(file) > 0, "is empty");
        load();
        try (VideoBytes bytes = new VideoBytes(file);
                VideoPackets packets = new VideoPackets(bytes);
                VideoDecoder decoder = new VideoDecoder(packets)) {
            decoder.read(frames);
        }
    }

    private static void load() {
        Natives.load("FFmpeg", () -> {
            avutil.av_log_set_level(avutil.AV_LOG_QUIET);
            avformat.avformat_version();
            swscale.swscale_version();
        });
    }
}
