package org.tessera.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Setup;
import org.tessera.experiment.Stimuli;
import org.tessera.experiment.Testing;
import org.tessera.experiment.Training;
import org.tessera.fragment.Fragments;
import org.tessera.network.Description;
import org.tessera.network.Units;
import org.tessera.pooling.Pooling;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Camera;

/** With -Dreference.write, it brings the page up to date. */
class ReferenceTest {
    private static final Path PAGE = Path.of("docs/reference.md");
    private static final String MARK = "<!-- ReferenceTest writes the rest from the source. -->\n";

    @Test
    void theTablesOfKeysAreThoseThatTheSourceDeclares() throws IOException, ClassNotFoundException {
        Map<Class<?>, String> titles = new LinkedHashMap<>();
        titles.put(Description.class, "Network");
        titles.put(Fragments.class, "Kinds of F1");
        titles.put(Pooling.class, "Equivalences");
        titles.put(Setup.class, "Setup");
        titles.put(Stimuli.class, "Kinds of stimuli");
        titles.put(Training.class, "Training");
        titles.put(Rule.class, "Rules");
        titles.put(Testing.class, "Test");
        titles.put(Camera.class, "Camera");
        titles.put(Units.class, "Kinds of unit");
        titles.put(Experiment.class, "Experiments");
        titles.put(Class.forName("org.tessera.study.objects.ViewedObjects"), "Kinds of views");
        String page = Files.readString(PAGE);
        String fresh = page.substring(0, page.indexOf(MARK)) + MARK + new KeyTables(titles).markdown();
        if (Boolean.getBoolean("reference.write")) {
            Files.writeString(PAGE, fresh);
        }
        assertEquals(fresh, Files.readString(PAGE));
    }
}
