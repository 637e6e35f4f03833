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

/** A {@code .npy} file that is written to memory, and then read as one on disk is. */
public final class NpyInMemory {
    private final String name;
    private final List<byte[]> parts = new ArrayList<>();

    /** An empty one, which complaints call by a name. */
    public NpyInMemory(String name) {
        this.name = name;
    }

    /** Takes charge of its next bytes. With this method, it is a file to {@code numpy.save}. */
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

    /** Other stimuli, with these as their labels in order. They are of a file or folder, or else of an array. */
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
