package arcade.core;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import arcade.core.cli.ClassArchiveTraining;
import arcade.core.process.GameChannel;
import arcade.core.run.Activity;
import arcade.core.session.Page;
import arcade.runtime.wire.Request;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("arcade");

    @Test
    void packagesFormNoCycle() {
        slices().matching("arcade.(*).(*)..").should().beFreeOfCycles().check(CODE);
    }

    /** Each package, and those to its right in docs/contributors/architecture.md. It may use them and all that they may. */
    private static final Map<String, List<String>> ARROWS = Map.ofEntries(
            Map.entry("cli", List.of("local", "author")),
            Map.entry("local", List.of("serve")),
            Map.entry("serve", List.of("session")),
            Map.entry("author", List.of("session")),
            Map.entry("session", List.of("host", "widgets")),
            Map.entry("widgets", List.of("screens", "input")),
            Map.entry("host", List.of("run", "catalog", "settings")),
            Map.entry("run", List.of("store", "process", "input")),
            Map.entry("store", List.of("replay")),
            Map.entry("catalog", List.of("process")),
            Map.entry("settings", List.of("input", "base")),
            Map.entry("replay", List.of("base")),
            Map.entry("process", List.of("base")),
            Map.entry("screens", List.of("base")),
            Map.entry("input", List.of()),
            Map.entry("base", List.of()));

    private static Stream<String> reachableFrom(String layer) {
        return Stream.concat(Stream.of(layer), ARROWS.get(layer).stream().flatMap(ArchitectureTest::reachableFrom));
    }

    @Test
    void aPackageUsesOnlyThoseThatItsArrowsLeadTo() {
        Architectures.LayeredArchitecture layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String layer : ARROWS.keySet()) {
            layers = layers.layer(layer).definedBy("arcade.core." + layer + "..");
        }
        for (String layer : ARROWS.keySet()) {
            layers = layers.whereLayer(layer)
                    .mayOnlyAccessLayers(reachableFrom(layer).toArray(String[]::new));
        }
        layers.ensureAllClassesAreContainedInArchitectureIgnoring(
                        "arcade.api..", "arcade.runtime..", "arcade.testing..")
                .check(CODE);
    }

    @Test
    void noPagePollsWaitsForOrClosesAGame() {
        noClasses()
                .that()
                .implement(Page.class)
                .should()
                .accessTargetWhere(
                        target(nameMatching("poll|await|close")).and(target(owner(assignableTo(Activity.class)))))
                .check(CODE);
    }

    @Test
    void aSessionKnowsNoChannelAndOnlyATimelineStepsAGame() {
        noClasses()
                .that()
                .resideInAPackage("..core.session")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(GameChannel.class)
                .check(CODE);
        noClasses()
                .that()
                .resideInAnyPackage("arcade.core..")
                .and()
                .doNotBelongToAnyOf(ClassArchiveTraining.class)
                .and()
                .haveNameNotMatching("arcade.core.run.(Timeline|Playback)")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Request.Advance.class)
                .check(CODE);
    }

    @Test
    void theApiNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("arcade.api")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("arcade.api", "java..", "org.jspecify..")
                .check(CODE);
    }

    @Test
    void screensOnlyDraw() {
        noClasses()
                .that()
                .resideInAPackage("..core.screens")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.nio..")
                .check(CODE);
    }

    @Test
    void onlyTheStoreSpeaksSqlAndOnlyTheCommandLineParses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..core.store")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.sql")
                .check(CODE);
        noClasses()
                .that()
                .resideOutsideOfPackage("..core.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(CODE);
    }

    @Test
    void noStaticFieldCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(CODE);
    }
}
