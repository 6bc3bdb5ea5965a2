package arcade.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("arcade");

    @Test
    void packagesFormNoCycle() {
        slices().matching("arcade.(*).(*)..").should().beFreeOfCycles().check(CODE);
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
                .resideInAnyPackage(
                        "..core.pages", "..core.store", "..core.catalog", "..core.play", "..core.process", "java.nio..")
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
