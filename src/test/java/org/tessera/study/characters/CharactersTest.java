package org.tessera.study.characters;

import static org.tessera.Samples.assertRefused;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.core.Seed;

class CharactersTest {
    @TempDir
    Path folder;

    private Characters characters(String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            ImageIO.write(
                    new BufferedImage(4, 4, BufferedImage.TYPE_BYTE_GRAY),
                    "png",
                    folder.resolve(name).toFile());
        }
        return new Characters(folder.resolve("old"), Optional.empty(), Optional.of(folder.resolve("new")), 1, 0, 0);
    }

    @Test
    void anAlphabetOfTheBackgroundIsNeverValidatedOnHoweverDeepItLies() throws IOException {
        Characters nested = characters("old/one/Greek/a/1.png", "new/two/Greek/a/1.png", "new/two/Greek/a/2.png");
        assertRefused(() -> nested.test(nested.familiar(), Seed.of(1)), "no alphabet that the background lacks");
        Characters lone = characters("new/two/Latin/a/1.png", "new/two/Latin/a/2.png");
        assertRefused(() -> lone.test(lone.familiar(), Seed.of(1)), "at least two characters");
        assertRefused(characters("old/loose.png")::familiar, "'loose.png' is not in a folder");
    }
}
