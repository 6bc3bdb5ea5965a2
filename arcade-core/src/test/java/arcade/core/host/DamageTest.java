package arcade.core.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.core.base.StaleFiles;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.store.RunRecord;
import arcade.runtime.wire.Out;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Damage to the database costs only what is damaged. */
class DamageTest extends InProcessTest {
    private Path database;

    @BeforeEach
    void installCounter() throws IOException {
        install(PluginJar.counter());
        database = user.home.resolve("arcade.db");
    }

    private void playOnce() {
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE, Key.X).await("RANK");
        }
    }

    private void deleteBackups() {
        StaleFiles.delete(user.home.resolve("backups"));
    }

    private List<Path> kept() {
        return user.files(".").stream()
                .filter(file -> file.getFileName().toString().matches("damaged-\\w+\\.db"))
                .toList();
    }

    private byte[] damage(int from, int to, int value) throws IOException {
        byte[] bytes = Files.readAllBytes(database);
        Arrays.fill(bytes, from, Math.min(to, bytes.length), (byte) value);
        Files.write(database, bytes);
        return bytes;
    }

    @ParameterizedTest
    @CsvSource({"false, is lost, LEVEL 0", "true, is from a backup, LEVEL 1"})
    void aChangedByteOfOneGamesProgressAffectsOnlyThatAndIsReported(boolean backup, String fate, String level)
            throws IOException {
        installSaver();
        playOnce();
        try (Player player = user.player().play("saver")) {
            player.tap(Key.SPACE, Key.X).await("RANK");
        }
        if (!backup) {
            deleteBackups();
        }
        // The stored form of the key "level". Changing its first letter leaves the value well-formed.
        String key = new String(new Out().text("level").toByteArray(), ISO_8859_1);
        int at = new String(Files.readAllBytes(database), ISO_8859_1).indexOf(key) + 1;
        damage(at, at + 1, key.charAt(2));

        try (Player player = user.player().play("saver")) {
            player.await("(?s)" + level + ".*progress\\sin\\ssaver\\s" + fate.replace(" ", "\\s"));
            player.load("counter").await("VISIT 2");
        }
        assertThat(List.of(user.stored("counter"), user.stored("saver"))).allMatch(runs -> runs.size() == 1);
    }

    @ParameterizedTest
    @CsvSource({"its header, 0, 100, false", "its first page, 0, 4096, false", "all other pages, 4096, 999999, true"})
    void aDamagedFileIsKeptAsItIsAndItsScoresAreCarriedOver(String part, int from, int to, boolean backup)
            throws IOException {
        playOnce();
        if (!backup) {
            deleteBackups();
        }
        byte[] damaged = damage(from, to, 0x55);

        try (Player player = user.player().play("counter")) {
            player.await("was damaged");
            player.tap(Key.SPACE, Key.SPACE, Key.X).await("RANK 1");
        }

        assertThat(kept())
                .as(part)
                .singleElement()
                .satisfies(file -> assertThat(file).hasBinaryContent(damaged));
        assertThat(user.stored("counter")).extracting(RunRecord::score).containsExactly(2L, 1L);
    }

    @Test
    void aSuspendedRunsOldJarOutlastsDamageSoThatAGoodCopyCanBePutBack() throws IOException {
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE).await("POINTS 1");
        }
        byte[] good = Files.readAllBytes(database);
        install(PluginJar.counter("\" LUCK \"", "\" FATE \""));
        user.host().close();
        FileTime longAgo = FileTime.from(Instant.now().minus(Duration.ofDays(30)));
        for (Path copy : user.files("jars")) {
            Files.setLastModifiedTime(copy, longAgo);
        }
        deleteBackups();
        damage(0, Integer.MAX_VALUE, 0x55);

        try (Player player = user.player()) {
            player.await("was damaged");
            player.maintenance.join();
        }
        Files.write(database, good);

        try (Player player = user.player()) {
            player.await("►CONTINUE");
            assertThat(player.tap(Key.ENTER)
                            .await("POINTS 1 LUCK|needs the earlier JAR")
                            .group())
                    .isEqualTo("POINTS 1 LUCK");
        }
    }

    @Test
    void aScoreThatALockedDatabaseRefusedIsSavedOnceItIsFreeOrAtQuitting() throws SQLException {
        playOnce();
        try (Player player = user.player().play("counter");
                Connection other = DriverManager.getConnection("jdbc:sqlite:" + database.toUri());
                Statement sql = other.createStatement()) {
            sql.execute("BEGIN IMMEDIATE");
            player.tap(Key.SPACE, Key.SPACE, Key.X).await("could not be saved");
            sql.execute("ROLLBACK");
            player.await("RANK 1");

            sql.execute("BEGIN IMMEDIATE");
            player.tap(Key.F5).await("VISIT 3");
            player.tap(Key.SPACE, Key.SPACE, Key.SPACE, Key.X).await("could not be saved");
            sql.execute("ROLLBACK");
        }
        assertThat(user.stored("counter")).extracting(RunRecord::score).containsExactly(3L, 2L, 1L);
    }
}
