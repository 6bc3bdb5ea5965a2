package arcade.core.author.check;

import arcade.api.Header;
import arcade.core.author.CodeScan;
import arcade.core.author.Headers;
import arcade.core.base.Disk;
import arcade.core.catalog.HeaderReader;
import arcade.core.host.Host;
import arcade.core.process.GameChannel;
import arcade.core.process.GameLauncher;
import arcade.core.process.InstalledPlugin;
import arcade.core.process.Trust;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.plugin.JarInspector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Checks a JAR as a whole, and then each plugin in it. */
public final class JarCheck {
    private JarCheck() {}

    public static void run(Path jar, Host host, Report report) throws IOException, InterruptedException {
        GameLauncher launcher = host.launcher();
        Optional<String> unfit = JarInspector.whyNoPlugin(jar);
        // Trust belongs to the content, so all is done on a copy that cannot change meanwhile.
        String digest = unfit.isPresent() ? "" : host.catalog().addNamed(jar);
        Path copy = host.catalog().archive().path(digest);
        Inspection inspection = unfit.map(Inspection::refused).orElseGet(() -> inspect(copy, launcher));
        report.heading(String.valueOf(jar.getFileName()));
        inspection.refusals().forEach(reason -> report.fail("header", "The cabinet refuses it: " + reason));
        if (inspection.plugins().isEmpty()) {
            return;
        }
        Contents contents;
        Map<String, CodeScan> scans = new LinkedHashMap<>();
        try {
            contents = Contents.of(copy);
            for (Inspection.Found found : inspection.plugins()) {
                scans.put(found.className(), CodeScan.of(Headers.inPlace(found, copy)));
            }
        } catch (IOException e) {
            report.fail("contents", "The JAR is damaged: " + Disk.why(e));
            return;
        }
        contents.check(
                scans.values().stream()
                        .flatMap(scan -> scan.missingClasses().stream())
                        .distinct()
                        .toList(),
                report);
        Set<String> ids = new HashSet<>();
        for (Inspection.Found found : inspection.plugins()) {
            InstalledPlugin plugin = Headers.inPlace(found, copy);
            Header header = plugin.header();
            String kind = header.type().name().toLowerCase(Locale.ROOT);
            report.heading(plugin.name() + " (" + plugin.id() + ")");
            if (ids.add(kind + plugin.id())) {
                report.pass("header", "A " + kind + ", with the magic number of API level " + (header.magic() & 0xFF));
            } else {
                report.fail("header", "Another " + kind + " in this JAR has the same id");
            }
            if (header.type() == Header.Type.GAME) {
                contents.noteRefusals(plugin.className(), report);
                reportCalls(
                        Objects.requireNonNull(scans.get(plugin.className())).unrepeatableCalls(), report);
                new GameCheck(plugin, launcher, report).run(contents.assetFaults(launcher));
            } else if (holdsOnlyDisplays(inspection)
                    || launcher.trust().level(digest).includes(Trust.Level.DISPLAYS)) {
                report.note("trust", "A display cannot be confined, so it now runs with all your rights");
                DisplayCheck.run(plugin, host.home(), report);
            } else {
                report.note("trust", "Not opened, as a display runs with all your rights and this JAR holds more");
                report.detail("To have it checked, first run `arcade trust " + jar + "`.");
            }
        }
    }

    /** A library's call is only noted, as the game may never take the branch that it is in. */
    private static void reportCalls(List<CodeScan.Finding> calls, Report report) {
        List<CodeScan.Finding> own =
                calls.stream().filter(call -> call.library().isEmpty()).toList();
        report.list(own, call -> report.fail("calls", call + ", which breaks replays. " + call.advice()));
        calls.stream()
                .filter(call -> own.stream().noneMatch(failed -> failed.place().equals(call.place())))
                .forEach(call -> report.note("calls", call.toString()));
        if (calls.isEmpty()) {
            report.pass("calls", "None reads a clock or takes random numbers from outside the run");
        }
    }

    private static boolean holdsOnlyDisplays(Inspection inspection) {
        return inspection.refusals().isEmpty()
                && inspection.plugins().stream()
                        .allMatch(found -> found.header().type() == Header.Type.DISPLAY);
    }

    private static Inspection inspect(Path jar, GameLauncher launcher) {
        try (GameChannel reader = launcher.open()) {
            return HeaderReader.inspect(reader, jar);
        }
    }
}
