package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.api.Key;
import arcade.core.base.Home;
import arcade.core.base.StaleFiles;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Order(1)
class StorageIT extends UserTest {
    private Path database;

    @BeforeEach
    void installCounter() throws IOException {
        install(PluginJar.counter());
        Remote.installDisplay(user, false);
        database = user.home.resolve("arcade.db");
    }

    private void playOnce() {
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE, Key.X).await("RANK");
        }
    }

    private void sql(String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database.toUri());
                Statement sql = connection.createStatement()) {
            sql.execute("PRAGMA ignore_check_constraints = ON");
            sql.execute(statement);
        }
    }

    private List<Path> setAside() {
        return user.files(".").stream()
                .filter(file -> file.getFileName().toString().matches("damaged-\\w+\\.db"))
                .toList();
    }

    @Test
    void twoCabinetsShareANewHomeAndAKillJustAfterGameOverLosesNothing() throws IOException {
        try (Remote first = new Remote(user, "counter");
                Remote second = new Remote(user, "counter")) {
            first.await("POINTS 0");
            second.await("POINTS 0");
            first.send("SPACE", "SPACE", "X").await("RANK 1");
            second.send("SPACE", "X").await("RANK 2");
        }
        assertThat(user.stored("counter")).extracting(RunRecord::score).containsExactly(2L, 1L);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void cabinetsThatOpenANewOrDamagedDatabaseAtOnceAllGetTheSameGoodOne(boolean damaged) throws IOException {
        for (int round = 0; round < 10; round++) {
            Home home = Home.under(Files.createDirectories(folder.resolve("home" + round)));
            Home sharing = new Home(home.config(), home.data(), user.home.resolve("cache"));
            if (damaged) {
                Files.writeString(home.data().resolve("arcade.db"), "no database ".repeat(99));
            }
            List<String> notices = new CopyOnWriteArrayList<>();
            List<Store> stores = Stream.generate(() -> new Store(sharing, notices::add))
                    .limit(4)
                    .toList();
            assertThat(stores.stream().map(Store::check).toList()).allMatch(CompletableFuture::join);
            stores.forEach(Store::close);
            assertThat(notices).hasSize(damaged ? 1 : 0);
        }
    }

    @Test
    void dataIsPrivateEvenInAHomeThatOthersCanRead() throws IOException {
        user = new Arcade(folder.resolve("open home"));
        install(PluginJar.counter());
        Files.setPosixFilePermissions(user.home, PosixFilePermissions.fromString("rwxr-xr-x"));
        try (Player player = user.player().play("counter")) {
            player.host.settings().update(now -> now.withPlayer("Zoé"));
            player.tap(Key.F8, Key.X).await("RANK 1");
            Await.until("the settings", () -> Files.exists(user.home.resolve("settings.toml")));
            assertThat(user.files("."))
                    .filteredOn(file -> !file.endsWith("lib"))
                    .hasSizeGreaterThan(6)
                    .allSatisfy(file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                            .as("%s", file)
                            .endsWith("------"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UPDATE runs SET state = 'OVEN'", "UPDATE progress SET data = x'FFFF'"})
    void damageThatShowsInTheMiddleOfARunCostsNeitherCabinetItsScore(String damage) throws SQLException {
        playOnce();
        try (Player first = user.player().play("counter");
                Player second = user.player().play("counter")) {
            user.awaitBest("counter", RunRecord::verified);
            sql(damage);
            first.tap(Key.SPACE, Key.SPACE, Key.SPACE, Key.X).await("RANK 1");
            second.tap(Key.SPACE, Key.SPACE, Key.X).await("RANK 2");
        }

        assertThat(user.json("scores").findValuesAsText("score")).containsExactly("3", "2", "1");
        assertThat(setAside()).hasSize(1);
    }

    @Test
    void aDatabaseFromANewerVersionIsLeftUntouched() throws IOException, SQLException {
        playOnce();
        sql("PRAGMA user_version = 99");
        byte[] before = Files.readAllBytes(database);

        try (Player player = user.player().play("counter")) {
            player.await("newer");
            player.tap(Key.SPACE, Key.X).await("could not be saved");
        }

        Tool.Result scores = user.run("scores");
        assertThat(scores.err()).contains("from a newer Arcade (format 99)").hasLineCount(1);
        assertThat(scores.status()).isOne();
        assertThat(database).hasBinaryContent(before);
        assertThat(setAside()).isEmpty();
    }

    /** Runs a cabinet that alone sees a small disk at its home, prepared by a script. Root cannot override that. */
    private Remote onSmallDisk(String game, String script) throws IOException {
        requireConfinedSystem();
        Tool.require("unshare");
        String mount = "mount -t tmpfs -o size=8m disk \"$ARCADE_HOME\"";
        assumeTrue(
                Tool.run(user.prepare("unshare", "-Urm", "sh", "-c", mount)).status() == 0,
                "this system allows no private mounts");
        user.environment.put(
                "LIB", Files.move(user.lib(), folder.resolve("lib")).toString());
        return new Remote(
                user,
                game,
                "unshare",
                "-Urm",
                "sh",
                "-c",
                mount + "; cd \"$ARCADE_HOME\"; " + script + "; cd /; exec \"$@\" --lib \"$LIB\"",
                "sh");
    }

    private Path insideHomeOf(Remote cabinet, String name) {
        return Path.of("/proc/" + cabinet.process.pid() + "/root" + user.home.resolve(name));
    }

    @Test
    void aHomeThatIsMountedNoexecSavesScores() throws IOException {
        try (Remote cabinet = onSmallDisk("counter", "mount -o remount,noexec,size=64m \"$PWD\"")) {
            cabinet.await("POINTS 0");
            assertThat(cabinet.send("SPACE", "X")
                            .await("RANK 1|could not be saved")
                            .group())
                    .isEqualTo("RANK 1");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mount -o remount,ro \"$PWD\"", "cat /dev/zero >ballast 2>/dev/null"})
    void aReadOnlyOrFullHomeShowsWhatIsStoredAndPlayGoesOn(String spoil) throws IOException {
        playOnce();
        user.environment.put(
                "DB", Files.copy(database, folder.resolve("copy.db")).toString());
        try (Remote cabinet = onSmallDisk("counter", "cp \"$DB\" arcade.db; " + spoil)) {
            assertThat(cabinet.await("VISIT (\\d).*Scores \\w+( not)? be saved").group(1))
                    .isEqualTo("2");
            cabinet.send("SPACE", "SPACE", "X").await("SCORE 2 This score could not be saved");
            cabinet.send("ESCAPE").await("BEST SCORES 1 \\S+ +2 2 \\S+ +1 ");
            cabinet.send("ENTER").await("VISIT 3");
            cabinet.send("SPACE").await("POINTS 1");
            cabinet.send("ESCAPE", "UP", "ENTER").await("►CONTINUE");
            cabinet.send("ENTER").await("POINTS 1 LUCK \\d+ VISIT 3.*PAUSED");
            assertThat(cabinet.send("close").awaitExit()).isZero();
            assertThat(cabinet.errors())
                    .contains("The latest scores and progress could not be saved")
                    .hasLineCount(1);
        }
    }

    @Test
    void aDiskThatIsFullFromTheStartSaysSoAndIsUsedOnceItHasRoom() throws IOException {
        try (Remote cabinet = onSmallDisk("counter", "cat /dev/zero >ballast 2>/dev/null")) {
            cabinet.await("POINTS 0.*Scores \\w+( not)? be saved");
            cabinet.send("SPACE", "X").await("SCORE 1 This score could not be saved");

            Files.delete(insideHomeOf(cabinet, "ballast"));

            cabinet.await("SCORE 1 ★ RANK 1");
            assertThat(cabinet.send("close").awaitExit()).isZero();
            assertThat(cabinet.errors()).isEmpty();
        }
    }

    @Test
    void aDiskThatFillsDuringPlayClaimsNothingAsSavedAndSpoilsNoEarlierScore() throws IOException {
        install(PluginJar.counter("context.setTextEntry(true)", "throw new Error()"));
        try (Remote cabinet = onSmallDisk("counter", "true")) {
            cabinet.await("POINTS 0");
            cabinet.send("SPACE", "SPACE", "X").await("RANK 1");
            cabinet.send("F5").await("VISIT 2");
            Path ballast = insideHomeOf(cabinet, "ballast");
            // It also takes the room that SQLite frees as it gives up.
            String fill = "exec 3>>\"$0\"; while [ -e \"$0\" ]; do cat /dev/zero >&3 2>&-; sleep 0.02; done";
            Process filler = new ProcessBuilder("sh", "-c", fill, ballast.toString()).start();

            cabinet.send("SPACE").await("POINTS 1.*disk is full");
            Await.until("a full disk", () -> ballast.toFile().getUsableSpace() == 0);
            cabinet.send("C").await("Your score of 1 could not be saved.*No replay was saved");

            Files.delete(ballast);
            filler.onExit().join();
            cabinet.send("DOWN", "ENTER").await("POINTS 0");
            cabinet.send("SPACE", "X").await("RANK 3");
        }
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
        StaleFiles.delete(user.home.resolve("backups"));
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database.toUri());
                Statement sql = connection.createStatement()) {
            page = sql.executeQuery("SELECT rootpage FROM sqlite_schema WHERE name = 'runs_by_score'")
                    .getInt(1);
        }
        byte[] bytes = Files.readAllBytes(database);
        Arrays.fill(bytes, 4096 * (page - 1), 4096 * page, (byte) 0);
        Files.write(database, bytes);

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
        try (Player player = user.player().play("counter")) {
            player.await("VISIT 2");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"\"Counter\") | \"Counter\").withLowestScoreWins()", "steps++; | steps++; score += 1000;"})
    void aJarThatIsNamedByItsPathChangesNothingOfTheInstalledGame(String old, String changed) throws IOException {
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE, Key.X).await("RANK");
            user.awaitVerified("counter", 1);
        }
        JsonNode before = user.json("scores");
        Path trial = PluginJar.counter(old, changed).writeTo(folder.resolve("try.jar"));

        try (Remote cabinet = new Remote(user, trial.toString())) {
            String visit = cabinet.await("VISIT \\d+").group();
            String verdict =
                    cabinet.send("SPACE", "X").await("RANK \\d|Not ranked").group();
            cabinet.send("close").awaitExit();
            assertThat(List.of(visit, verdict)).containsExactly("VISIT 1", "Not ranked");
        }

        assertThat(user.json("scores")).isEqualTo(before);
        try (Player player = user.player().play("counter")) {
            assertThat(player.await("VISIT \\d+").group()).isEqualTo("VISIT 2");
        }
    }

    @Test
    void aCopyOfTheInstalledJarIsRanked() throws IOException {
        try (Remote cabinet = new Remote(
                user,
                Files.copy(user.lib().resolve("counter.jar"), folder.resolve("same.jar"))
                        .toString())) {
            cabinet.await("POINTS 0");
            cabinet.send("SPACE", "X").await("RANK 1");
        }
    }
}
