package arcade.core.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.api.Button;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.Option;
import arcade.api.PadButton;
import arcade.api.Plugin;
import arcade.core.input.Command;
import arcade.core.input.Hotkey;
import com.electronwill.nightconfig.toml.TomlParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsFileTest {
    private static final String SAMPLE = """
            # Mine.
            volume = 30 # the neighbours
            display = "terminal"
            hidden_games = [
                "pong", # too hard ]
                'tally',
            ]

            [keys.player1]
            a = ["Left Ctrl", "K"]

            [hotkeys]
            restart = "ctrl+r"

            [displays]
            sdl = { fullscreen = "on", rotation = 90 }
            """;

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("settings.toml");
    }

    private SettingsFile open(String text) throws IOException {
        return SettingsFile.open(Files.writeString(file, text));
    }

    private static SettingsFile save(SettingsFile settings, UnaryOperator<Settings> change) {
        settings.update(change);
        settings.close();
        return settings;
    }

    private Settings reread() {
        SettingsFile again = SettingsFile.open(file);
        assertThat(again.problem()).isEmpty();
        return again.current();
    }

    @Test
    void withNoFileTheDefaultsApplyAndNothingIsWritten() {
        SettingsFile settings = save(SettingsFile.open(file), same -> same.withVolume(same.volume()));
        assertThat(settings.current()).isEqualTo(Settings.defaults());
        assertThat(settings.problem()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aTypedFileIsRead() throws IOException {
        Settings settings = open(SAMPLE).current();
        assertThat(settings.volume()).isEqualTo(30);
        assertThat(settings.display()).contains("terminal");
        assertThat(settings.hiddenGames()).containsExactly("pong", "tally");
        assertThat(settings.bindings().keys(1, Button.A)).containsExactly(Key.LEFT_CONTROL, Key.K);
        assertThat(settings.bindings().hotkeys(Command.RESTART)).containsExactly(new Hotkey(Key.R, false, true, false));
        assertThat(settings.options("sdl")).containsEntry("fullscreen", "on").containsEntry("rotation", "90");
    }

    @Test
    void lineEndsMarksTabsAndCaseChangeNothing() throws IOException {
        Settings clean = open(SAMPLE).current();
        for (String variant : List.of(
                SAMPLE.replace("\n", "\r\n"),
                "\uFEFF" + SAMPLE,
                SAMPLE.replace(" = ", "\t=\t").replace("\n", " \t\n\n\t"),
                SAMPLE.toUpperCase(Locale.ROOT),
                SAMPLE.replace("\"on\"", "true"),
                SAMPLE.replace("\"on\"", "True"),
                SAMPLE.replace("30", "\"30\""),
                SAMPLE.strip())) {
            save(open(variant), settings -> settings.withPlayer("Zoë").withOption("other", "a", "b"));
            assertThat(reread()).as(variant).isEqualTo(clean.withPlayer("Zoë").withOption("other", "a", "b"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    volume = 101                       | 2 | volume: must be a whole number from 0 to 100, not 101
                    volume = 4294967346                | 2 | not 4294967346
                    volume = "loud"                    | 2 | not loud
                    volum = 3                          | 2 | volum: no such setting
                    player = "Bartholomew III"         | 2 | 1 to 12 printable characters
                    [keys.player1];a = "Spcae"         | 3 | keys.player1.a: there is no key "Spcae"
                    [keys.player1];a = "\\u001b[2J"    | 3 | there is no key "[2J"
                    [keys.player5];a = "K"             | 3 | player1 to player4
                    [keys.player1];a = "Esc"           | 3 | always opens the pause menu
                    [keys.player1];a = "K";b = "k"     | 4 | K is already used on line 3
                    [pad];a = "Triangle"               | 3 | there is no pad button "Triangle"
                    [hotkeys];volume = 3               | 3 | above every section
                    hidden_games = [;"a",;];volume = x | 5 | cannot read x
                    display = terminal                 | 2 | "text in quotes"
                    volume: 3                          | 2 | expected name = value
                    volume =                           | 2 | the value is missing
                    volume = 3;Volume = 4              | 3 | volume is already set on line 2
                    [pad;a = "South"                   | 2 | must end with ]
                    """)
    void aMistakeIsNamedWithItsLineAndTheRestIsRead(String lines, int line, String cause) throws IOException {
        SettingsFile settings = open("game_heap_mb = 64\n" + lines.replace(';', '\n') + "\n");
        assertThat(settings.problem().orElseThrow())
                .startsWith(file + ", line " + line + ": ")
                .contains(cause);
        assertThat(settings.current().gameHeapMb()).isEqualTo(64);
    }

    @Test
    void aDisplaysEntriesAreCheckedAgainstItsHeader() throws IOException {
        Header display = Header.display(Plugin.MAGIC, "sdl", "Window").withOption(Option.FULLSCREEN);
        SettingsFile settings = open(SAMPLE);
        assertThat(settings.problemWith(display).orElseThrow()).contains("line 16", "rotation: no such option");
        assertThat(settings.problemWith(display.withOption(Option.of("rotation", "Turn", "0", "180")))
                        .orElseThrow())
                .endsWith("must be one of 0, 180");
        assertThat(settings.problemWith(display.withOption(Option.of("rotation", "Turn", "0", "90"))))
                .isEmpty();
    }

    @Test
    void savingChangesOnlyTheValuesThatChanged() throws IOException {
        String unknown = "[[future]]\nnote = '''\nvolume = 1\n'''\n[[future]]\nnote = 2\n";
        save(
                open(("\uFEFF" + SAMPLE + unknown).replace("\n", "\r\n")),
                settings -> settings.withVolume(45)
                        .withOption("sdl", "rotation", "180")
                        .withOption("sdl", "look", "crt")
                        .withBindings(settings.bindings().withKey(1, Button.B, Key.J)));
        String expected = SAMPLE.replace("30", "45")
                .replace("90", "\"180\"")
                .replace("{ ", "{ look = \"crt\", ")
                .replace("\"K\"]\n", "\"K\"]\nb = [\"J\"]\n");
        assertThat(Files.readString(file)).isEqualTo(("\uFEFF" + expected + unknown).replace("\n", "\r\n"));
    }

    @Test
    void theFirstSaveWritesACommentedFileWhoseExamplesAreTheDefaults() throws IOException {
        file = folder.resolve("new/folder/settings.toml");
        save(SettingsFile.open(file), settings -> settings.withVolume(5));
        String text = Files.readString(file);
        assertThat(text).contains("# From 0 to 100.\n# volume = 80\nvolume = 5\n");
        Files.writeString(file, text.replace("volume = 5\n", "").replaceAll("(?m)^# (\\w+ = )", "$1"));
        assertThat(reread()).isEqualTo(Settings.defaults());
    }

    @Test
    void anyChangesAreReadBackAndLeaveValidToml() throws IOException {
        List<String> starts = List.of(
                "",
                SAMPLE,
                Template.text(false),
                "keys.player1.a = 'W'\ndisplays.sdl.o0 = 1",
                "keys = {}\ndisplays = { sdl.o0 = 1, other = {} }",
                "[keys]\nplayer2.up = 'Up'\n[keys.player3]");
        for (int seed = 0; seed < 24; seed++) {
            Random random = new Random(seed);
            SettingsFile settings = open(starts.get(seed % starts.size()));
            for (int i = 0; i < 12; i++) {
                settings.update(before -> anyChange(before, random));
            }
            settings.close();
            assertThat(settings.problem()).as("seed %d", seed).isEmpty();
            assertThat(reread()).as("seed %d", seed).isEqualTo(settings.current());
            assertThat(new TomlParser().parse(Files.readString(file)).isEmpty()).isFalse();
            save(settings, any -> Settings.defaults());
            assertThat(reread()).as("seed %d", seed).isEqualTo(Settings.defaults());
        }
    }

    private static Settings anyChange(Settings settings, Random random) {
        Key key = pick(random, Key.values());
        Button button = pick(random, Button.values());
        PadButton padButton = pick(random, PadButton.values());
        return switch (random.nextInt(8)) {
            case 0 -> settings.withPlayer("\"#\\' é]" + random.nextInt(9));
            case 1 -> settings.withHiddenGames(Set.of("a", "b" + random.nextInt(9)));
            case 2 -> settings.withOption(random.nextBoolean() ? "sdl" : "other", "o" + random.nextInt(2), "x");
            case 3 -> settings.withDisplay("sdl").withVolume(random.nextInt(101));
            case 4 -> settings.withBindings(settings.bindings().withPadButton(button, padButton));
            case 5 ->
                settings.withBindings(settings.bindings()
                        .withHotkey(Command.GIF, new Hotkey(key, random.nextBoolean(), false, false)));
            default -> settings.withBindings(settings.bindings().withKey(1 + random.nextInt(4), button, key));
        };
    }

    private static <T> T pick(Random random, T[] items) {
        return items[random.nextInt(items.length)];
    }

    @Test
    void damageAnywhereNeverThrows() {
        Random random = new Random(1);
        String pieces = "[]{}\"'=.,#\\\n\r\t -+0eTx:";
        int broken = 0;
        for (int round = 0; round < 3000; round++) {
            StringBuilder text = new StringBuilder(SAMPLE);
            for (int i = random.nextInt(4); i >= 0; i--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), "" + pieces.charAt(random.nextInt(pieces.length())));
            }
            TomlText document = new TomlText(text.substring(0, text.length() - random.nextInt(2) * random.nextInt(99)));
            List<Problem> problems = new ArrayList<>(document.errors());
            assertThat(SettingsSchema.read(document, problems).volume()).isBetween(0, 100);
            broken += problems.isEmpty() ? 0 : 1;
        }
        assertThat(broken).isGreaterThan(1500);
    }

    @Test
    void editsMadeOnDiskMeanwhileStay() throws IOException {
        SettingsFile settings = open(SAMPLE);
        Files.writeString(file, "# New.\n" + SAMPLE.replace("30", "31") + "[keys.player3]\nup = ['I', 'O']\n");
        save(settings, before -> before.withBindings(before.bindings().withKey(1, Button.B, Key.I)));
        assertThat(Files.readString(file)).startsWith("# New.\n");
        assertThat(reread().volume()).isEqualTo(31);
        assertThat(reread().bindings().keys(1, Button.B)).containsExactly(Key.I);
        assertThat(reread().bindings().keys(3, Button.UP)).containsExactly(Key.O);
    }

    @Test
    void twoCabinetsKeepEachOthersChanges() {
        try (SettingsFile one = SettingsFile.open(file);
                SettingsFile two = SettingsFile.open(file)) {
            for (int i = 0; i < 20; i++) {
                String option = "o" + i;
                one.update(settings -> settings.withOption("one", option, "x"));
                two.update(settings -> settings.withOption("two", option, "x"));
            }
        }
        assertThat(reread().options("one")).hasSize(20);
        assertThat(reread().options("two")).hasSize(20);
    }

    @Test
    void aBrokenFileIsLeftAloneAndGetsTheChangesOnceMended() throws IOException {
        String broken = "hidden_games = [\"pong\"\nvolume = 30\n";
        SettingsFile settings = save(open(broken), before -> before.withPlayer("Ada"));
        assertThat(settings.current())
                .isEqualTo(Settings.defaults().withVolume(30).withPlayer("Ada"));
        assertThat(settings.problem().orElseThrow()).contains("line 1", "not saved");
        assertThat(Files.readString(file)).isEqualTo(broken);

        Files.writeString(file, "volume = 30\n");
        settings.close();
        assertThat(settings.problem()).isEmpty();
        assertThat(reread()).isEqualTo(settings.current());
    }

    @Test
    void aFileInAnotherEncodingIsLeftAlone() throws IOException {
        byte[] latin = "volume = 30\nhidden_games = [\n# Zoë\n]\n".getBytes(ISO_8859_1);
        SettingsFile settings = save(SettingsFile.open(Files.write(file, latin)), before -> before.withVolume(1));
        assertThat(settings.problem().orElseThrow()).contains("line 3", "not UTF-8");
        assertThat(file).hasBinaryContent(latin);
    }

    @Test
    void bareCarriageReturnsAreNamed() throws IOException {
        assertThat(open(SAMPLE.replace('\n', '\r')).problem().orElseThrow()).contains("line 1", "CR alone");
    }

    @Test
    void aHugeOrEndlesslyNestedFileIsRefused() throws IOException {
        assertThat(open("#".repeat(300_000)).problem().orElseThrow()).endsWith("limit of 256 KB");
        assertThat(open("a = " + "[".repeat(100_000)).problem().orElseThrow()).contains("16 deep");
    }

    @Test
    void aPlaceThatCannotBeWrittenIsNamedAndTheChangeStillApplies() throws IOException {
        Path blocked = Files.createFile(file).resolve("settings.toml");
        SettingsFile settings = save(SettingsFile.open(blocked), before -> before.withVolume(1));
        assertThat(settings.current().volume()).isEqualTo(1);
        assertThat(settings.problem()).contains(blocked + " cannot be saved: " + file + ": a file is in the way");
    }

    @Test
    void aLinkStaysALinkAndItsTargetKeepsItsPermissions() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "needs POSIX files");
        Path target = folder.resolve("dotfiles/arcade.toml");
        Files.createSymbolicLink(file, folder.relativize(target));
        save(SettingsFile.open(file), settings -> settings.withVolume(1));
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-------"));
        save(SettingsFile.open(file), settings -> settings.withVolume(2));
        assertThat(file).isSymbolicLink();
        assertThat(Files.readString(target)).contains("\nvolume = 2\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
                .isEqualTo("rw-------");
    }
}
