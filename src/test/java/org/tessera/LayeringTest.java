package org.tessera;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Library;

class LayeringTest {
    /** In the order that data flows. */
    private static final List<String> LAYERS = List.of(
            "core",
            "tensor",
            "stimulus",
            "motion",
            "fragment",
            "pooling",
            "conjunction",
            "search",
            "spiking",
            "network",
            "measure",
            "ambiguity",
            "io",
            "plot",
            "recording",
            "report",
            "experiment",
            "workbench",
            "study",
            "web",
            "cli",
            "python");

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.tessera");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "org.tessera." + layer + "..").toArray(String[]::new);
    }

    @Test
    void everyClassIsInALayer() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(SOURCE);
    }

    @Test
    void aLayerUsesOnlyThoseBeforeIt() {
        for (int k = 1; k < LAYERS.size(); k++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, k)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(k, LAYERS.size())))
                    .check(SOURCE);
        }
    }

    @Test
    void noPackagesUseEachOther() {
        slices().matching("org.tessera.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void noTwoTypesShareAName() {
        Map<String, List<String>> byName = SOURCE.stream()
                .filter(type ->
                        !type.isAnonymousClass() && !type.getSimpleName().matches("package-info|\\d*"))
                .collect(groupingBy(JavaClass::getSimpleName, mapping(JavaClass::getName, toList())));
        assertEquals(
                List.of(),
                byName.values().stream().filter(types -> types.size() > 1).toList());
    }

    @Test
    void onlyFragmentsAskWhichKindAFragmentIs() {
        List<String> asking = SOURCE.stream()
                .filter(type -> !type.getPackageName().equals("org.tessera.fragment"))
                .flatMap(type -> type.getInstanceofChecks().stream())
                .filter(check -> check.getRawType().isAssignableTo(Fragments.class)
                        || check.getRawType().isAssignableTo(Library.class))
                .map(check -> check.getSourceCodeLocation().toString())
                .toList();
        assertEquals(List.of(), asking);
    }

    @Test
    void onlyTensorsAndVideoTouchNativeMemory() {
        confine("tensor", "org.nd4j.linalg.api.buffer..", "org.nd4j.linalg.factory..");
        noClasses()
                .that()
                .resideOutsideOfPackage("org.tessera.tensor")
                .and()
                .haveNameNotMatching("org\\.tessera\\.io\\.(Ffmpeg|Video).*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.bytedeco..")
                .check(SOURCE);
    }

    @Test
    void eachLibraryStaysInItsLayer() {
        confine(
                "plot",
                "org.jfree..",
                "org.apache.batik..",
                "org.apache.pdfbox..",
                "org.apache.fontbox..",
                "de.rototor..");
        confine("io", "com.fasterxml..", "org.bytedeco.ffmpeg..");
        confine("cli", "picocli..", "me.tongfei..");
    }

    private static void confine(String layer, String... libraries) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of(layer)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(libraries)
                .check(SOURCE);
    }
}
