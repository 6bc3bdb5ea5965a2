package arcade.bench.web;

import arcade.bench.Report;
import arcade.bench.web.chromium.Chromium;
import arcade.bench.web.chromium.Tab;
import arcade.core.base.StaleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Exports every game and example, and has each page compare two browsers with the JVM. */
final class Exports {
    /** Firefox prints the page's console, and stays off the network. */
    private static final String FIREFOX_SETTINGS = """
            user_pref("devtools.console.stdout.content", true);
            user_pref("network.dns.disabled", true);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            user_pref("datareporting.policy.dataSubmissionEnabled", false);
            """;

    private Exports() {}

    static void measure(Report report) throws Exception {
        List<Path> pages = new ArrayList<>();
        for (Path jar : Rig.jarsIn("games")) {
            long began = System.nanoTime();
            Path page = export(jar);
            report.atMost("Exporting " + Rig.nameOf(jar), "s", (System.nanoTime() - began) / 1e9, 15);
            report.atMost("Its page", "kB", Files.size(page) / 1000.0, 600);
            pages.add(page);
        }
        for (Path jar : Rig.jarsIn("examples")) {
            pages.add(export(jar));
        }
        int inChromium = 0;
        int inFirefox = 0;
        try (Chromium chromium = new Chromium(Rig.WORK.resolve("chromium"))) {
            for (Path page : pages) {
                inChromium += count(page, checkInChromium(chromium, page));
            }
        }
        for (Path page : pages) {
            inFirefox += count(page, checkInFirefox(page));
        }
        report.atLeast("Games and examples with the JVM's hashes in Chromium", "pages", inChromium, pages.size());
        report.atLeast("The same in Firefox", "pages", inFirefox, pages.size());
    }

    private static Path export(Path jar) throws Exception {
        Path page = Rig.WORK.resolve(Rig.nameOf(jar) + ".html");
        Rig.run(Rig.arcade("export", jar, "--out", page));
        return page;
    }

    private static int count(Path page, String verdict) {
        if (!verdict.equals("passed")) {
            System.err.println(page + ": " + verdict);
        }
        return verdict.equals("passed") ? 1 : 0;
    }

    private static String checkInChromium(Chromium browser, Path page) throws InterruptedException {
        try (Tab tab = browser.newTab().open(page.toUri())) {
            for (int tries = 0; tries < 1200; tries++) {
                String verdict = tab.evaluate("document.body.dataset.check").asText();
                if (!verdict.isEmpty()) {
                    return verdict;
                }
                Thread.sleep(100);
            }
            return tab.evaluate("document.body.innerText").asText();
        }
    }

    private static String checkInFirefox(Path page) throws IOException {
        Path profile = Files.createTempDirectory(Rig.WORK, "firefox");
        Files.writeString(profile.resolve("user.js"), FIREFOX_SETTINGS);
        Process firefox = Rig.command("firefox-esr", "--headless", "--no-remote", "--profile", profile, page.toUri())
                .start();
        try {
            return Rig.await(firefox, "self-check (passed|failed.*)").group(1);
        } finally {
            Rig.stop(firefox);
            StaleFiles.delete(profile);
        }
    }
}
