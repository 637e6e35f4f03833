package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.core.Settings;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensor;
import org.tessera.tensor.Tensors;

/** NumPy's {@code .npy} files. ND4J's own code for them misreads Fortran order and files that are cut short. */
public final class Npy {
    static final String MAGIC = "\u0093NUMPY";

    private static final String TOO_SHORT = "is damaged or cut short: %s holds less than its header says";
    private static final int ALIGNMENT = 64;
    private static final int MAX_HEADER = 1 << 16;
    private static final Pattern TEXT = Pattern.compile("([US])([1-9][0-9]{0,4})");

    private Npy() {}

    public static void write(Tensor tensor, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            write(tensor, out);
        }
    }

    static void write(Tensor tensor, OutputStream out) throws IOException {
        String order = ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN) ? ">" : "<";
        out.write(header(order + (tensor instanceof FloatTensor ? "f4" : "i4"), tensor.shape()));
        Channels.newChannel(out).write(tensor.bytes());
    }

    /** Writes an array of this shape from its rows, one at a time, so that it need not be held. */
    public static void write(int[] shape, Iterable<float[]> rows, Path file) throws IOException {
        ByteBuffer bytes =
                ByteBuffer.allocate(shape[shape.length - 1] * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            out.write(header("<f4", shape));
            for (float[] row : rows) {
                bytes.asFloatBuffer().put(row);
                out.write(bytes.array());
            }
        }
    }

    /** Writes strings as NumPy keeps them: in UTF-32, all padded with zeros to one length. */
    static void write(List<String> texts, OutputStream out) throws IOException {
        int longest = texts.stream()
                .mapToInt(text -> text.codePointCount(0, text.length()))
                .reduce(1, Math::max);
        out.write(header("<U" + longest, texts.size()));
        for (String text : texts) {
            ByteBuffer cell = ByteBuffer.allocate(longest * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            text.codePoints().forEach(cell::putInt);
            out.write(cell.array());
        }
    }

    private static byte[] header(String type, int... sides) {
        String shape = Arrays.stream(sides).mapToObj(side -> side + ",").collect(Collectors.joining(" "));
        String fields = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + "), }";
        int preamble = MAGIC.length() + 4;
        String padded = fields + " ".repeat(Math.floorMod(-(preamble + fields.length() + 1), ALIGNMENT)) + "\n";
        return ByteBuffer.allocate(preamble + padded.length())
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((MAGIC + "\1\0").getBytes(StandardCharsets.ISO_8859_1))
                .putShort((short) padded.length())
                .put(padded.getBytes(StandardCharsets.ISO_8859_1))
                .array();
    }

    static NumberArray array(Path file) throws IOException {
        return array(() -> Files.newInputStream(file));
    }

    /** The same, from a way to open the file. It is opened again for each pass over the numbers. */
    static NumberArray array(IOSupplier<InputStream> file) throws IOException {
        try (DataInputStream in = open(file)) {
            Header header = Header.read(in);
            IOSupplier<InputStream> cells = () -> {
                DataInputStream again = open(file);
                Header.read(again);
                return again;
            };
            return new NumberArray(cells, header.shape(), header.cell(), header.order(), header.columnMajor());
        }
    }

    /** Whether it holds one number or a plain list, such as labels or times. */
    static boolean isList(Path file) throws IOException {
        try (DataInputStream in = open(() -> Files.newInputStream(file))) {
            return Header.read(in).shape().size() < 2;
        }
    }

    static List<String> labels(Path file) throws IOException {
        return labels(() -> Files.newInputStream(file));
    }

    /** Labels that are numbers, or strings as NumPy keeps them: all padded with zeros to one length. */
    static List<String> labels(IOSupplier<InputStream> file) throws IOException {
        try (DataInputStream in = open(file)) {
            Header header = Header.read(in);
            int count = NumberArray.labelCount(header.shape());
            Matcher text = TEXT.matcher(header.type());
            if (!text.matches()) {
                return array(file).labels();
            }
            boolean wide = text.group(1).equals("U");
            Charset charset = wide
                    ? Charset.forName(header.order().equals(ByteOrder.BIG_ENDIAN) ? "UTF-32BE" : "UTF-32LE")
                    : StandardCharsets.UTF_8;
            byte[] cell = new byte[Integer.parseInt(text.group(2)) * (wide ? Integer.BYTES : 1)];
            List<String> labels = new ArrayList<>();
            while (labels.size() < count) {
                in.readFully(cell);
                labels.add(CsvReader.tidy(new String(cell, charset).replace("\0", "")));
            }
            return labels;
        }
    }

    private static DataInputStream open(IOSupplier<InputStream> file) throws IOException {
        return new DataInputStream(new BufferedInputStream(file.get()));
    }

    /** Reads a matrix of 32-bit floats or integers that tessera wrote, and adds it to a network's tensors. */
    static void load(InputStream in, String name, Tensors into) throws IOException {
        Header header = Header.read(new DataInputStream(in));
        require(
                header.shape().size() == 2
                        && Set.of(NumberType.F4, NumberType.I4).contains(header.cell())
                        && header.order().equals(ByteOrder.nativeOrder())
                        && !header.columnMajor(),
                "%s is not a matrix as tessera writes them",
                name);
        int[] shape = header.shape().stream().mapToInt(Settings::asInt).toArray();
        // The tensor is made only once some of its cells have come, so that a false header cannot use up the memory.
        int first = Tensor.cells(shape) / 8;
        byte[] start = in.readNBytes(first);
        require(start.length == first, TOO_SHORT, name);
        Tensor tensor = header.cell() == NumberType.F4 ? FloatTensor.zeros(shape) : IntTensor.zeros(shape);
        ByteBuffer cells = into.put(name, tensor).bytes().put(start);
        IOUtils.read(Channels.newChannel(in), cells);
        require(!cells.hasRemaining(), TOO_SHORT, name);
        require(in.read() < 0, "is damaged: %s holds more than its header says", name);
    }

    private record Header(List<Long> shape, String type, ByteOrder order, boolean columnMajor) {

        /** Letter case matters: u1 is a byte, and U1 a character. */
        NumberType cell() {
            return Arrays.stream(NumberType.values())
                    .filter(cell -> Names.of(cell).equals(type))
                    .findFirst()
                    .orElseThrow(() -> new InputException("cannot use the data type '" + type
                            + "'; convert it with .astype(float), or .astype(str) for labels"));
        }

        static Header read(DataInputStream in) throws IOException {
            // Read, not skipped: Java's zip file system loses its place after a skip in an uncompressed entry.
            in.readFully(new byte[MAGIC.length()]);
            int major = in.readUnsignedShort() >> 8;
            int length = major == 1 ? Character.reverseBytes(in.readChar()) : Integer.reverseBytes(in.readInt());
            require(length > 0 && length < MAX_HEADER, "its NumPy header is damaged");
            String text = new String(in.readNBytes(length), StandardCharsets.ISO_8859_1);
            String type = field(text, "'descr':\\s*'([^']{2,})'");
            return new Header(
                    Arrays.stream(field(text, "'shape':\\s*\\(([0-9,L ]*)\\)").split("[,L ]", -1))
                            .filter(side -> !side.isEmpty())
                            .map(Settings::asLong)
                            .toList(),
                    type.substring(1),
                    type.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
                    field(text, "'fortran_order':\\s*(True|False)").equals("True"));
        }
    }

    private static String field(String header, String regex) {
        Matcher match = Pattern.compile(regex).matcher(header);
        require(match.find(), "its NumPy header does not describe a plain array of numbers");
        return match.group(1);
    }
}
