package arcade.display.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real terminal emulator, with one pane on a server of its own. */
public final class Tmux {
    private final Path socket;

    public Tmux(Path folder, int columns, int rows, String command) throws IOException, InterruptedException {
        Tools.require("tmux");
        socket = folder.resolve("tmux");
        Path settings =
                Files.writeString(folder.resolve("tmux.conf"), "set -g status off\nset -g default-shell /bin/sh\n");
        run("-f", settings.toString(), "new-session", "-d", "-x", "" + columns, "-y", "" + rows, command);
    }

    public String run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-S", socket.toString()));
        command.addAll(List.of(arguments));
        return Tools.run(command);
    }

    String awaitText(String text) throws Exception {
        return Tools.await(() -> run("capture-pane", "-p", "-J"), screen -> screen.contains(text));
    }

    public void close() throws IOException, InterruptedException {
        run("kill-server");
    }
}
