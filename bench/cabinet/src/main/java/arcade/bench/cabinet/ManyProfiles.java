package arcade.bench.cabinet;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.bench.Samples;
import arcade.core.settings.Players;
import arcade.core.settings.SettingsFile;
import arcade.core.store.Store;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cabinet with many players of its own, and as many visitors who have a profile. It needs OpenSSH's client. */
final class ManyProfiles {
    private static final int TRIES = 5;

    private ManyProfiles() {}

    static void measure(Rig rig) throws IOException, SQLException {
        for (int count : new int[] {10, 1000}) {
            String with = String.format(Locale.ROOT, " with %,d players and profiles", count);
            Player owner = rig.player();
            fill(owner, count);
            Samples launches = new Samples();
            for (int i = 0; i < TRIES; i++) {
                launches.add(Starting.firstFrame(rig.screen, owner.arcade()));
            }
            rig.report.note("Launch" + with, "ms", launches.median());
            playerList(rig, owner, with);
            rig.report.note("From entering a new name over SSH to the menu" + with, "ms", signIn(rig, owner));
        }
    }

    private static void fill(Player owner, int count) throws SQLException {
        try (SettingsFile cabinet = SettingsFile.open(owner.home.settingsFile());
                Players players = new Players(cabinet, owner.home.players());
                Store store = owner.store()) {
            for (int i = 1; i <= count; i++) {
                players.of(players.add("Local " + i)).close();
            }
            cabinet.update(now -> now.withPlayer("Local 1"));
            store.tables().join();
        }
        Sql.run(
                owner.home.database(),
                Sql.numbers(count) + "INSERT INTO profiles SELECT 'Remote ' || i, 'Remote ' || i, '', NULL FROM n",
                "INSERT INTO identities SELECT 'device:' || hex(randomblob(32)), id, NULL FROM profiles");
    }

    private static void playerList(Rig rig, Player owner, String with) throws IOException {
        try (Terminal terminal = new Terminal(owner.arcade("--display", "terminal"), 80, 24, Map.of())) {
            terminal.expect("LIBRARY");
            terminal.await();
            Clock.pass(1000);
            terminal.expect("playing:");
            double pressed = terminal.type("\t");
            rig.report.note("Opening the player list" + with, "ms", terminal.await() - pressed);
            Clock.pass(2000);
            rig.report.note("CPU while it is open" + with, "% of a core", terminal.program.load(2000));
        }
    }

    private static double signIn(Rig rig, Player owner) throws IOException {
        ProcessBuilder serve = owner.arcade("serve", "--open", "--json", "--port", "web=0", "--port", "ssh=0");
        try (Program server = new Program(serve.redirectOutput(ProcessBuilder.Redirect.PIPE))) {
            int port = sshPort(
                    Objects.requireNonNull(server.process.inputReader(UTF_8).readLine()));
            Samples times = new Samples();
            for (int i = 0; i < TRIES; i++) {
                try (Terminal terminal = new Terminal(ssh(rig, port), 80, 24, Map.of())) {
                    terminal.expect("Choose");
                    terminal.await();
                    terminal.expect("SPC");
                    terminal.type("\r");
                    terminal.await();
                    terminal.type("New" + i);
                    Clock.pass(300);
                    terminal.expect("LIBRARY");
                    double pressed = terminal.type("\r");
                    times.add(terminal.await() - pressed);
                }
            }
            return times.median();
        }
    }

    private static int sshPort(String addresses) {
        Matcher address = Pattern.compile("ssh://[^\"]+").matcher(addresses);
        if (!address.find()) {
            throw new IllegalStateException("the server has no SSH address: " + addresses);
        }
        return URI.create(address.group()).getPort();
    }

    /** Returns a command that connects with a new key, and uses none of the user's own files. */
    private static ProcessBuilder ssh(Rig rig, int port) throws IOException {
        Path folder = rig.newFolder();
        Path key = folder.resolve("key");
        new Program(new ProcessBuilder("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key.toString())).finish();
        Path config = Files.write(
                folder.resolve("config"),
                List.of(
                        "Port " + port,
                        "IdentityFile " + key,
                        "IdentityAgent none",
                        "StrictHostKeyChecking no",
                        "UserKnownHostsFile /dev/null"));
        return new ProcessBuilder("ssh", "-F", config.toString(), "visitor@127.0.0.1");
    }
}
