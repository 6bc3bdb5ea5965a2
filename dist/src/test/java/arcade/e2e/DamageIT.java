package arcade.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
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
import org.junit.jupiter.params.provider.ValueSource;

/** Damage to the database costs only what is damaged. */
class DamageIT extends UserTest {
    private Path database;

    @BeforeEach
    void installCounter() throws IOException {
        install(PluginJar.counter());
        database = user.home.resolve("arcade.db");
    }

    private void playOnce() {
        try (Seat seat = new Seat(user).play("counter")) {
            seat.tap(Key.SPACE, Key.X).await("RANK");
        }
    }

    private void deleteBackups() {
        Tool.output(new ProcessBuilder("rm", "-rf", user.home.resolve("backups").toString()));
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
        PluginJar.of("Saver", PluginJar.source("Saver")).writeTo(user.lib().resolve("saver.jar"));
        playOnce();
        try (Seat seat = new Seat(user).play("saver")) {
            seat.tap(Key.SPACE, Key.X).await("RANK");
        }
        if (!backup) {
            deleteBackups();
        }
        // The stored form of the key "level". Changing its first letter leaves the value well-formed.
        String key = new String(new Out().text("level").toByteArray(), ISO_8859_1);
        int at = new String(Files.readAllBytes(database), ISO_8859_1).indexOf(key) + 1;
        damage(at, at + 1, key.charAt(2));

        try (Seat seat = new Seat(user).play("saver")) {
            seat.await("(?s)" + level + ".*progress\\sin\\ssaver\\s" + fate.replace(" ", "\\s"));
            seat.load("counter").await("VISIT 2");
        }
        assertThat(user.json("scores").findValuesAsText("game")).containsExactly("counter", "saver");
    }

    @Test
    void aZeroedIndexPageCostsNoRow() throws IOException, SQLException {
        Files.copy(Arcade.CHECKOUT.resolve("dist/src/test/resources/format-1/arcade.db"), database);
        int page;
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database.toUri());
                Statement sql = connection.createStatement()) {
            sql.execute("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 998)"
                    + " INSERT INTO runs SELECT i, 'counter', 'P', i, 9, i, 'OVER', 1, 1, 0, 1 FROM n");
        }
        assertThat(user.json("scores")).hasSize(1000);
        deleteBackups();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database.toUri());
                Statement sql = connection.createStatement()) {
            page = sql.executeQuery("SELECT rootpage FROM sqlite_schema WHERE name = 'runs_by_score'")
                    .getInt(1);
        }
        damage(4096 * (page - 1), 4096 * page, 0);

        Tool.Result result = user.run("scores", "--json");

        assertThat(result.json()).hasSize(1000);
        assertThat(result.err())
                .contains("was damaged. 1000 scores are recovered")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theBackupTakesThePlaceOfAnEmptiedOrDeletedFile(boolean deleted) throws IOException {
        playOnce();
        Files.write(database, new byte[0]);
        if (deleted) {
            Files.delete(database);
        }

        Tool.Result result = user.run("scores", "--json");

        assertThat(result.json().findValuesAsText("score")).containsExactly("1");
        assertThat(result.err()).contains("1 from a backup");
        try (Seat seat = new Seat(user).play("counter")) {
            seat.await("VISIT 2");
        }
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

        try (Seat seat = new Seat(user).play("counter")) {
            seat.await("was damaged");
            seat.tap(Key.SPACE, Key.SPACE, Key.X).await("RANK 1");
        }

        assertThat(kept())
                .as(part)
                .singleElement()
                .satisfies(file -> assertThat(file).hasBinaryContent(damaged));
        assertThat(user.json("scores").findValuesAsText("score")).containsExactly("2", "1");
    }

    @Test
    void aSuspendedRunsOldJarOutlastsDamageSoThatAGoodCopyCanBePutBack() throws IOException {
        try (Seat seat = new Seat(user).play("counter")) {
            seat.tap(Key.SPACE).await("POINTS 1");
        }
        byte[] good = Files.readAllBytes(database);
        install(PluginJar.counter("\" LUCK \"", "\" FATE \""));
        user.json("list");
        FileTime longAgo = FileTime.from(Instant.now().minus(Duration.ofDays(30)));
        for (Path copy : user.files("jars")) {
            Files.setLastModifiedTime(copy, longAgo);
        }
        deleteBackups();
        damage(0, Integer.MAX_VALUE, 0x55);

        try (Seat seat = new Seat(user)) {
            seat.await("was damaged");
            seat.play("counter").tap(Key.X).await("RANK 1");
        }
        Files.write(database, good);

        try (Seat seat = new Seat(user)) {
            seat.await("►CONTINUE");
            assertThat(seat.tap(Key.ENTER)
                            .await("POINTS 1 LUCK|needs the earlier JAR")
                            .group())
                    .isEqualTo("POINTS 1 LUCK");
        }
    }

    @Test
    void aScoreThatALockedDatabaseRefusedIsSavedOnceItIsFreeOrAtQuitting() throws SQLException {
        playOnce();
        try (Seat seat = new Seat(user).play("counter");
                Connection other = DriverManager.getConnection("jdbc:sqlite:" + database.toUri());
                Statement sql = other.createStatement()) {
            sql.execute("BEGIN IMMEDIATE");
            seat.tap(Key.SPACE, Key.SPACE, Key.X).await("could not be saved");
            sql.execute("ROLLBACK");
            seat.await("RANK 1");

            sql.execute("BEGIN IMMEDIATE");
            seat.tap(Key.F5).await("VISIT 3");
            seat.tap(Key.SPACE, Key.SPACE, Key.SPACE, Key.X).await("could not be saved");
            sql.execute("ROLLBACK");
        }
        assertThat(user.json("scores").findValuesAsText("score")).containsExactly("3", "2", "1");
    }
}
