package arcade.display.ssh;

import arcade.api.ArcadeModule;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.display.terminal.TerminalPlugin;

/** The display that shows the cabinet in the terminal of whoever connects with ssh. */
public final class SshPlugin implements Plugin {
    @Override
    public Header getHeader() {
        return Header.display(MAGIC, "ssh", "SSH")
                .withVersion("0.1.0")
                .withDescription("A terminal at another machine, with plain ssh.")
                .withTerminal()
                .withListening()
                .withOption(TerminalPlugin.REMOTE_PICTURE)
                .withOption(TerminalPlugin.COLOURS);
    }

    @Override
    public ArcadeModule getModule() {
        return new SshListener();
    }
}
