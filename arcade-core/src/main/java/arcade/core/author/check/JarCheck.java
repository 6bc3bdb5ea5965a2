package arcade.core.author.check;

import arcade.api.Header;
import arcade.core.author.Headers;
import arcade.core.base.Disk;
import arcade.core.base.Home;
import arcade.core.catalog.HeaderReader;
import arcade.core.process.GameChannel;
import arcade.core.process.GameLauncher;
import arcade.core.process.InstalledPlugin;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.plugin.JarInspector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Checks a JAR as a whole, and then each plugin in it. */
public final class JarCheck {
    private JarCheck() {}

    public static void run(Path jar, Home home, GameLauncher launcher, Report report)
            throws IOException, InterruptedException {
        Inspection inspection = inspect(jar, launcher);
        report.heading(String.valueOf(jar.getFileName()));
        inspection.refusals().forEach(reason -> report.fail("header", "The cabinet refuses it: " + reason));
        if (inspection.plugins().isEmpty()) {
            return;
        }
        Contents contents;
        try {
            contents = Contents.of(jar);
        } catch (IOException e) {
            report.fail("contents", "The JAR is damaged: " + Disk.why(e));
            return;
        }
        contents.check(report);
        Set<String> ids = new HashSet<>();
        for (Inspection.Found found : inspection.plugins()) {
            InstalledPlugin plugin = Headers.inPlace(found, jar);
            Header header = plugin.header();
            String kind = header.type().name().toLowerCase(Locale.ROOT);
            report.heading(plugin.name() + " (" + plugin.id() + ")");
            if (ids.add(kind + plugin.id())) {
                report.pass("header", "A " + kind + ", with the magic number of API level " + (header.magic() & 0xFF));
            } else {
                report.fail("header", "Another " + kind + " in this JAR has the same id");
            }
            if (header.type() == Header.Type.GAME) {
                new GameCheck(plugin, launcher, report).run(contents.assetFaults(home));
            } else {
                DisplayCheck.run(plugin, home, report);
            }
        }
    }

    private static Inspection inspect(Path jar, GameLauncher launcher) throws IOException {
        Optional<String> unfit = JarInspector.whyNoPlugin(jar);
        if (unfit.isPresent()) {
            return Inspection.refused(unfit.get());
        }
        try (GameChannel reader = launcher.open()) {
            return HeaderReader.inspect(reader, jar);
        }
    }
}
