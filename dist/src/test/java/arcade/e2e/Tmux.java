package arcade.e2e;

import arcade.api.Pixels;
import arcade.core.base.Disk;
import arcade.core.fixtures.Await;
import java.io.File;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A shell in a real 80×24 terminal. */
final class Tmux implements AutoCloseable {
    private final Arcade user;
    private final String socket = "arcade-test-" + Disk.uniqueName();

    Tmux(Arcade user) {
        Tool.require("tmux");
        this.user = user;
        tmux(
                "-f",
                "/dev/null",
                "new-session",
                "-d",
                "-x",
                "80",
                "-y",
                "24",
                "env PS1='prompt> ' bash --norc --noprofile --noediting");
        tmux("set", "-s", "escape-time", "0");
        await("prompt>");
    }

    private String tmux(String... arguments) {
        return Tool.output(user.prepare(Stream.concat(Stream.of("tmux", "-u", "-L", socket), Stream.of(arguments))
                .toArray()));
    }

    /** Types a line into the shell. */
    Tmux enter(String line) {
        tmux("send-keys", "-l", line);
        return keys("Enter");
    }

    /** Starts the cabinet. The shell prints EXIT and its status afterwards. */
    Tmux start(String arguments) {
        return enter("clear; '" + Arcade.SCRIPT + "' " + arguments + "; echo EXIT $?");
    }

    /** Presses keys, by tmux's names for them. */
    Tmux keys(String... keys) {
        for (String key : keys) {
            tmux("send-keys", key);
        }
        return this;
    }

    /** Moves down a dialog to an item, and chooses it. */
    Tmux choose(String label) {
        await("│ (► |  )" + label);
        for (String at = await("│ ► (\\S+ ?\\S*)").group(1);
                !at.startsWith(label);
                at = await("│ ► (\\S+ ?\\S*)").group(1)) {
            keys("Down").await("│ ► (?!" + Pattern.quote(at) + ")");
        }
        return keys("Enter");
    }

    String screen() {
        return tmux("capture-pane", "-p", "-J");
    }

    MatchResult await(String regex) {
        // Each look starts a process.
        return Await.match(regex, this::screen, Duration.ofMillis(80));
    }

    private Optional<ProcessHandle> shell() {
        return ProcessHandle.of(
                Long.parseLong(tmux("display", "-p", "#{pane_pid}").strip()));
    }

    /** Returns the cabinet's own process. */
    ProcessHandle cabinet() {
        return shell().orElseThrow().children().findFirst().orElseThrow();
    }

    /** Returns the modes that a program must leave as it found them. */
    String modes() {
        String tty = tmux("display", "-p", "#{pane_tty}").strip();
        return tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{wrap_flag}")
                + Tool.output(new ProcessBuilder("stty", "-g").redirectInput(new File(tty)));
    }

    @Override
    public void close() {
        shell().stream().flatMap(ProcessHandle::descendants).forEach(ProcessHandle::destroyForcibly);
        tmux("kill-server");
    }

    Tmux resize(int columns, int rows) {
        tmux("resize-window", "-x", String.valueOf(columns), "-y", String.valueOf(rows));
        return this;
    }

    /** Returns the screen in black and white, as far as it is made of quadrant blocks, with cells of 8 by 16 pixels. */
    Pixels picture() {
        String[] size =
                tmux("display", "-p", "#{pane_width} #{pane_height}").strip().split(" ", -1);
        return AnsiPicture.of(
                tmux("capture-pane", "-p", "-e", "-N"), Integer.parseInt(size[0]), Integer.parseInt(size[1]));
    }
}
