package org.tessera.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import javax.imageio.stream.ImageInputStreamImpl;

/** A file read where it lies. The JDK's stream for that opens it by name, which fails if that is not in the charset. */
final class SeekableFile extends ImageInputStreamImpl {
    private final FileChannel channel;
    private final long length;
    private final byte[] one = new byte[1];

    SeekableFile(Path file) throws IOException {
        channel = FileChannel.open(file);
        length = channel.size();
    }

    @Override
    public int read() throws IOException {
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int most) throws IOException {
        bitOffset = 0;
        int count =
                streamPos >= length && most > 0 ? -1 : channel.read(ByteBuffer.wrap(bytes, offset, most), streamPos);
        streamPos += Math.max(0, count);
        return count;
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public void close() throws IOException {
        channel.close();
        super.close();
    }
}
