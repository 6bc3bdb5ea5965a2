package arcade.display.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Event;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The display as a job of a real shell in a real terminal. */
class LifeCycleTest {
    private static final String MODES =
            "#{alternate_on} #{cursor_flag} #{wrap_flag} #{mouse_any_flag} #{mouse_sgr_flag}";

    @TempDir
    Path folder;

    private Tmux tmux;
    private String found;
    private int looks;

    @BeforeEach
    void startShell() throws Exception {
        // This shell, unlike bash, does not mend the terminal's settings after a job.
        tmux = new Tmux(folder, 80, 24, "env -u NO_COLOR sh -i");
        type("stty intr ^G");
        found = terminalState();
    }

    @AfterEach
    void stopShell() throws Exception {
        if (tmux != null) {
            tmux.close();
        }
    }

    @Test
    void ctrlCLeavesTheTerminalAsItWasFound() throws Exception {
        play();
        assertThat(tmux.run("display", "-p", MODES)).isEqualTo("1 0 0 1 1\n");
        tmux.run("send-keys", "C-c");
        tmux.awaitText("status 0");
        assertThat(terminalState()).isEqualTo(found);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "HUP"})
    void aSignalLeavesTheTerminalAsItWasFound(String signal) throws Exception {
        play();
        signal(signal);
        tmux.awaitText("status 1");
        assertThat(terminalState()).isEqualTo(found);
    }

    @Test
    void anSttyThatRejectsItsSavedSettingsStillLeavesASaneTerminal() throws Exception {
        Path stty = Files.createDirectory(folder.resolve("bin")).resolve("stty");
        Files.writeString(stty, "#!/bin/sh\ncase $1 in *[:=]*) exit 1;; esac\nPATH=${PATH#*:} exec stty \"$@\"\n");
        assertThat(stty.toFile().setExecutable(true)).isTrue();
        type("PATH='" + stty.getParent() + "':$PATH");
        type(Cabinet.command(folder) + "; stty -a; echo status $?");
        tmux.awaitText("READY");
        tmux.run("send-keys", "C-c");
        assertThat(tmux.awaitText("status 0").split("\\s+")).contains("opost", "isig", "icanon", "echo");
    }

    @Test
    void tmuxKeepsItsTitleWhateverTermSays() throws Exception {
        String title = tmux.run("display", "-p", "#{pane_title}");
        type("export TERM=xterm-256color");
        play();
        assertThat(tmux.run("display", "-p", "#{pane_title}")).isEqualTo(title);
    }

    @Test
    void anErrorIsPrintedOnTheRestoredTerminal() throws Exception {
        play();
        tmux.run("send-keys", "F1");
        assertThat(tmux.awaitText("status 1")).contains("The cabinet failed").doesNotContain("READY");
        assertThat(terminalState()).isEqualTo(found);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStoppedGameGivesTheShellASaneTerminalAndComesBackPaused(boolean byKey) throws Exception {
        play();
        Cabinet.awaitLog(folder, "tick");
        if (byKey) {
            tmux.run("send-keys", "C-z");
        } else {
            signal("TSTP");
        }
        tmux.awaitText("Stopped");
        assertThat(terminalState()).isEqualTo(found);
        type("fg");
        tmux.awaitText("COUNT 0");
        Cabinet.awaitLog(folder, Event.focus(false).toString());
    }

    @Test
    void aGameThatWasStoppedWithoutWarningIsRedrawn() throws Exception {
        play();
        Cabinet.awaitLog(folder, "tick");
        String whole = tmux.awaitText("COUNT 0");
        signal("STOP");
        Tools.await(() -> tmux.run("capture-pane", "-p", "-J"), screen -> !screen.equals(whole));
        type("fg\n");
        Cabinet.awaitLog(folder, Event.focus(false).toString());
        Tools.await(() -> tmux.awaitText("COUNT 0"), whole::equals);
    }

    @Test
    void aTerminalThatIsTooSmallPausesAndSaysWhatItNeeds() throws Exception {
        play();
        String whole = tmux.awaitText("COUNT 0");
        tmux.run("resize-window", "-x", "40", "-y", "10");
        tmux.awaitText("Needs 80x23");
        Cabinet.awaitLog(folder, Event.focus(false).toString());
        tmux.run("resize-window", "-x", "1", "-y", "1");
        Tools.await(() -> tmux.run("capture-pane", "-p"), "8\n"::equals);
        tmux.run("resize-window", "-x", "80", "-y", "24");
        assertThat(tmux.awaitText("COUNT 0")).isEqualTo(whole);
    }

    @Test
    void keysTheMouseAndAChangedOptionTakeEffect() throws Exception {
        play();
        tmux.run("send-keys", "Left", "é", "\033[<0;11;3M", "Escape");
        assertThat(Cabinet.awaitLog(folder, "ESCAPE"))
                .containsSubsequence("PRESS key LEFT\n", "text \"é\"", "mouse PRESS LEFT at 84,40");
        assertThat(tmux.run("capture-pane", "-p", "-e")).contains("\033[38;");
        tmux.run("send-keys", "F3");
        Tools.await(() -> tmux.run("capture-pane", "-p", "-e"), screen -> screen.startsWith("READY"));
    }

    @Test
    void openingItManyTimesLeaksNothing() throws Exception {
        play();
        tmux.run("send-keys", "F2");
        Cabinet.awaitLog(folder, "nothing leaked");
        tmux.awaitText("READY");
        tmux.run("send-keys", "C-c");
        tmux.awaitText("status 0");
        assertThat(terminalState()).isEqualTo(found);
    }

    @Test
    void aTerminalThatIsGoneClosesTheCabinet() throws Exception {
        type("exec sh -c \"trap '' HUP; " + Cabinet.command(folder) + "\"");
        tmux.awaitText("READY");
        tmux.close();
        tmux = null;
        assertThat(Cabinet.awaitLog(folder, "ended")).contains("close");
    }

    @ParameterizedTest
    @ValueSource(strings = {" </dev/null", " >/dev/null"})
    void withoutATerminalItSaysSoInOneLine(String redirection) throws Exception {
        type(Cabinet.command(folder) + redirection + " 2>'" + folder.resolve("error") + "'; echo status $?");
        tmux.awaitText("status 1");
        assertThat(Files.readAllLines(folder.resolve("error")))
                .containsExactly("The terminal display needs a terminal: standard input and output are not a terminal");
        assertThat(terminalState()).isEqualTo(found);
    }

    @Test
    void onWindowsItPointsToWsl() throws Exception {
        type("JDK_JAVA_OPTIONS=-Dos.name=Windows " + Cabinet.command(folder));
        tmux.awaitText("needs a terminal: on Windows, run Arcade in WSL");
    }

    private void play() throws Exception {
        type(Cabinet.command(folder) + "; echo status $?");
        tmux.awaitText("READY");
    }

    private void type(String line) throws Exception {
        tmux.run("send-keys", line, "Enter");
    }

    private void signal(String name) throws Exception {
        String pid = Files.readAllLines(folder.resolve("log")).get(0);
        Tools.run(List.of("sh", "-c", "kill -s " + name + " " + pid));
    }

    /** Also shows that no stray answer was left for the shell to read, since that would spoil the command. */
    private String terminalState() throws Exception {
        Path file = Files.createFile(folder.resolve("stty" + looks++));
        type("stty -g >'" + file + "'");
        return Tools.await(() -> Files.readString(file), text -> text.endsWith("\n"))
                + tmux.run("display", "-p", MODES);
    }
}
