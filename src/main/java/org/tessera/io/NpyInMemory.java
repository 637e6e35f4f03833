package org.tessera.io;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.tessera.core.InputException;
import org.tessera.stimulus.Stimulus;

/** An array from Python: {@code numpy.save} writes it here, and it is then read just like a {@code .npy} file. */
public final class NpyInMemory {
    private final String name;
    private final List<byte[]> parts = new ArrayList<>();

    /** Starts an empty array. Error messages call it by this name. */
    public NpyInMemory(String name) {
        this.name = name;
    }

    /** Appends bytes, without copying them. {@code numpy.save} needs only this method of a file. */
    public void write(byte[] part) {
        parts.add(part);
    }

    /** Its pictures, named and labelled by their indices. */
    public List<Stimulus> stimuli() {
        return InputException.at(
                name,
                () -> Stimulus.numbered(
                        "", Uncheck.get(() -> Npy.array(this::open).pictures())));
    }

    /** Uses this array as the labels of some stimuli, in order. {@code source} is their file, if they have one. */
    public List<Stimulus> label(List<Stimulus> stimuli, Optional<Path> source) {
        FileKind kind = source.map(StimulusFiles::kind).orElse(FileKind.NPY);
        List<String> names = stimuli.stream().map(Stimulus::name).toList();
        return Stimulus.relabelled(
                stimuli,
                InputException.at(name, () -> LabelFile.of(Uncheck.get(() -> Npy.labels(this::open)), names, kind)));
    }

    @Override
    public String toString() {
        return name;
    }

    private InputStream open() {
        return new SequenceInputStream(Collections.enumeration(
                parts.stream().map(ByteArrayInputStream::new).toList()));
    }
}
