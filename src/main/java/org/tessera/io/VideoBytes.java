package org.tessera.io;

import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_SIZE;
import static org.bytedeco.ffmpeg.global.avformat.avio_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avio_context_free;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EXTERNAL;
import static org.bytedeco.ffmpeg.global.avutil.av_free;
import static org.bytedeco.ffmpeg.global.avutil.av_malloc;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOFunction;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.Read_packet_Pointer_BytePointer_int;
import org.bytedeco.ffmpeg.avformat.Seek_Pointer_long_int;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** A file that Java reads for FFmpeg. FFmpeg never sees its name, so cannot take that for an address or a pattern. */
final class VideoBytes implements Closeable {
    private static final int BUFFER = 1 << 16;
    private static final int SEEK_SET = 0;

    /** JavaCPP has room for only a few callbacks, so all open files share two, and are known by an address. */
    private static final Map<Long, VideoBytes> OPEN = new ConcurrentHashMap<>();

    private static final Read_packet_Pointer_BytePointer_int READ = new Read_packet_Pointer_BytePointer_int() {
        @Override
        public int call(Pointer key, BytePointer buffer, int length) {
            return (int) answer(key, file -> {
                byte[] bytes = new byte[Math.min(length, BUFFER)];
                int count = file.read(bytes);
                buffer.put(bytes, 0, Math.max(0, count));
                return (long) (count < 0 ? AVERROR_EOF : count);
            });
        }
    }.retainReference();

    private static final Seek_Pointer_long_int SEEK = new Seek_Pointer_long_int() {
        @Override
        public long call(Pointer key, long offset, int whence) {
            return answer(key, file -> {
                if (whence == AVSEEK_SIZE) {
                    return file.length();
                }
                if (whence != SEEK_SET || offset < 0) {
                    return (long) AVERROR_EOF;
                }
                file.seek(offset);
                return offset;
            });
        }
    }.retainReference();

    private final SeekableFile file;
    private final Pointer key;
    private final AVIOContext context;
    private @Nullable IOException failure;

    VideoBytes(Path path) throws IOException {
        file = new SeekableFile(path);
        key = av_malloc(1);
        context = avio_alloc_context(new BytePointer(av_malloc(BUFFER)), BUFFER, 0, key, READ, null, SEEK);
        OPEN.put(key.address(), this);
    }

    /** An exception cannot pass through FFmpeg, so it is kept for {@link #check}. */
    private static long answer(Pointer key, IOFunction<SeekableFile, Long> work) {
        VideoBytes bytes = Objects.requireNonNull(OPEN.get(key.address()));
        try {
            return work.apply(bytes.file);
        } catch (IOException e) {
            bytes.failure = e;
            return AVERROR_EXTERNAL;
        }
    }

    AVIOContext context() {
        return context;
    }

    void check() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }

    void requireWhole(Container container) throws IOException {
        file.mark();
        file.seek(0);
        container.requireWhole(file, file.length());
        file.reset();
    }

    @Override
    public void close() throws IOException {
        OPEN.remove(key.address());
        av_free(key);
        // FFmpeg may have put another buffer in place of the first.
        av_free(context.buffer());
        avio_context_free(context);
        file.close();
    }
}
